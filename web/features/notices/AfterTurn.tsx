import { onMount, Show, type JSX } from 'solid-js';
import type { ContestView, SeatView, Sitter } from '../../../shared/game/schemas';
import { nameOf } from '../../lib/names';
import { playsHere } from '../../lib/session';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Offer } from './Offer';
import { Remind } from './Remind';
import { tidyNotices } from './tidy';

const t = wordsOf('lobby', 'notices');

type AwaitedSeat = Sitter & Partial<Pick<SeatView, 'here' | 'timeZone' | 'awayUntil'>>;

interface Subject {
  of: Pick<ContestView, 'kind' | 'id' | 'status'>;
}

/** Under the table, for a signed-in player or helper, while it is someone else's turn. */
export function AfterTurn(
  props: Subject & { hasPlayed: boolean; awaited: AwaitedSeat | undefined },
): JSX.Element {
  onMount(() => void tidyNotices().catch(() => {}));

  function awaited(): AwaitedSeat | undefined {
    const seat = props.awaited;
    return seat?.name && !seat.here && !playsHere(seat.playerId) ? seat : undefined;
  }

  return (
    <>
      {/* Nothing may scroll a duel's result out of sight. */}
      <Show when={props.hasPlayed}>
        <Offer mayScroll={awaited() !== undefined && props.of.kind === 'game'} />
      </Show>
      <Show when={awaited()}>
        {(seat) => (
          <div class="stack tight">
            <Night seat={seat()} />
            <Remind of={props.of} whom={seat()} />
          </div>
        )}
      </Show>
    </>
  );
}

function Night(props: { seat: AwaitedSeat }): JSX.Element {
  function theirTime(): string | undefined {
    const clock = clockOf(props.seat.timeZone);
    return clock?.isNight ? clock.time : undefined;
  }
  return (
    <Show when={theirTime()}>
      {(time) => (
        <p class="notice">
          <Icon name="night" /> {t('after.night', { name: nameOf(props.seat), time: time() })}
        </p>
      )}
    </Show>
  );
}
