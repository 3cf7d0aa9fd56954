import { Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import type { LiveContest } from '../../game/live';
import { me, publicLink } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { GrownUp } from '../../ui/GrownUp';
import { ShareLink } from '../../ui/ShareLink';
import { Lineup } from './Lineup';
import { WaysOut } from './WaysOut';

const t = wordsOf('lobby');

/** A game or duel that has not started: the link for its free seats, and for one who is invited the way to their own. */
export function WaitingRoom(props: {
  view: GameView | DuelView;
  live: LiveContest;
  children?: JSX.Element;
}): JSX.Element {
  const free = (): number =>
    props.view.seats.filter((seat) => !seat.playerId).length - props.view.invited.length;
  const game = (): string => t(`game.${props.view.options.game}`);
  return (
    <>
      <Show when={free() > 0 && props.view.invite}>
        {(invite) => (
          <GrownUp>
            <div>
              <h2>{t('waiting.invite', { count: free() })}</h2>
              <p class="muted">{t('waiting.explain')}</p>
            </div>
            <ShareLink
              link={publicLink(`${props.view.kind === 'duel' ? '/duels' : ''}/join#${invite()}`)}
              message={t('waiting.message', { game: game() })}
              qr={props.view.kind === 'game'}
            />
          </GrownUp>
        )}
      </Show>
      {props.children}
      <Lineup of={props.view} />
      <Show when={!me()?.child}>
        <WaysOut view={props.view} live={props.live} />
      </Show>
    </>
  );
}
