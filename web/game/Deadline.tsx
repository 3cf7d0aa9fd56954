import { Show, type JSX } from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { deadlineLine } from '../lib/phrases';
import { me } from '../lib/session';
import { t } from '../lib/words';
import { Icon } from '../ui/Icon';

/** When the turn passes, and for the player whose last chance it is, what that would cost. */
export function Deadline(props: {
  view: GameView;
  /** One who is learning, or in the middle of a move, is told of a last chance only. */
  isBusy: boolean;
}): JSX.Element {
  const isLastChance = (): boolean | undefined =>
    props.view.turn === props.view.you && props.view.seats[props.view.you ?? -1]?.isLastChance;
  return (
    <Show when={!me()?.child && (!props.isBusy || isLastChance()) && props.view.deadline}>
      {(deadline) => (
        <small classList={{ notice: isLastChance() }}>
          <Icon name="waiting" /> {deadlineLine(deadline())}{' '}
          {isLastChance() && t('turn.lastChance')}
        </small>
      )}
    </Show>
  );
}
