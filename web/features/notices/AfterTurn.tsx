import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { ContestView, SeatView, Sitter } from '../../../shared/game/schemas';
import { createAction } from '../../lib/action';
import { actingId, command } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { playsHere, publicLink } from '../../lib/session';
import { remember, remembered } from '../../lib/storage';
import { pathOf } from '../../lib/story';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { ShareButton } from '../../ui/ShareButton';
import { Offer } from './Offer';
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
            <Reach of={props.of} seat={seat()} />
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

function Reach(props: Subject & { seat: AwaitedSeat }): JSX.Element {
  // This saves a request on every turn. On another device the button stays, and the server says why not.
  const nextNudge = (): string => `nextNudge.${actingId()}.${props.of.id}`;
  const [nudged, setNudged] = createSignal<{ text: string; isWarning: boolean }>();
  const name = (): { name: string } => ({ name: nameOf(props.seat) });
  const nudge = createAction(async () => {
    const named = name();
    const { nextAt, reaches } = await command(`POST /api/${props.of.kind}s/{id}/nudge`, {
      params: { id: props.of.id },
      body: { playerId: props.seat.playerId ?? undefined },
    });
    remember(nextNudge(), String(nextAt));
    setNudged({ text: t(`nudged.${reaches}`, named), isWarning: reaches === 'nobody' });
  });
  const mayNudge = (): boolean =>
    props.of.status === 'playing' &&
    !nudged() &&
    !props.seat.awayUntil &&
    now() >= Number(remembered(nextNudge()));

  return (
    <>
      <div class="row notices-reach">
        <ShareButton
          link={publicLink(pathOf(props.of))}
          message={t('after.message', name())}
          label={t('after.tell', name())}
        />
        <Show when={mayNudge()}>
          <button class="button" aria-busy={nudge.busy()} onClick={() => nudge.run()}>
            <Icon name="wave" /> {t('after.nudge')}
          </button>
        </Show>
      </div>
      <Problem error={nudge.error()} />
      <Said text={nudged()?.text} isWarning={nudged()?.isWarning} />
    </>
  );
}
