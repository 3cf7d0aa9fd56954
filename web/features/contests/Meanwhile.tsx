import { For, Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { isSidelined } from '../../game/captions';
import { actingId } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { dateText } from '../../lib/phrases';
import { actAs, me, session } from '../../lib/session';
import { awaitedIds, isInvited } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { AfterTurn } from '../notices';

const t = wordsOf('lobby');

/** While others are awaited: who is away, the means to reach them or to play for them, and the tournament. */
export function Meanwhile(props: { view: GameView | DuelView; hasPlayed: boolean }): JSX.Element {
  const waits = (): boolean =>
    props.view.status !== 'finished' &&
    !awaitedIds(props.view).includes(actingId()) &&
    !isInvited(props.view);
  const awaited = () => props.view.seats[props.view.awaited[0] ?? -1] ?? props.view.invited[0];
  const isOut = (): boolean => props.view.kind === 'game' && isSidelined(props.view);
  const relative = () =>
    session().relatives.find((it) => it.id === awaited()?.playerId && isHelpedBy(it, me()?.id));

  return (
    <>
      <For
        each={
          props.view.status === 'playing' ? props.view.seats.filter((seat) => seat.awayUntil) : []
        }
      >
        {(seat) => (
          <p class="notice">
            <Icon name="holiday" />{' '}
            {t('table.away', { name: nameOf(seat), date: dateText(seat.awayUntil ?? 0) })}
          </p>
        )}
      </For>
      <Show when={waits() && !awaited()?.bot && !me()?.child && !isOut()}>
        <AfterTurn of={props.view} hasPlayed={props.hasPlayed} awaited={awaited()} />
      </Show>
      <Show when={waits() && props.view.status === 'playing' && relative()}>
        {(it) => (
          <button class="button" onClick={() => actAs(it().id)}>
            <Avatar of={it()} size="small" /> {t('table.playFor', { name: it().name })}
          </button>
        )}
      </Show>
      <Show when={props.view.tournamentId}>
        <a class="button" href={`/tournaments/${props.view.tournamentId}`}>
          <Icon name="flags" /> {t('table.tournament')}
        </a>
      </Show>
    </>
  );
}
