import {
  batch,
  createComputed,
  createMemo,
  createSignal,
  on,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { MINUTE, SECOND } from '../../shared/kernel/time';
import { remember, remembered } from '../lib/storage';
import { createDwell, isManual } from './dwell';
import { isOwnRun, isOwnStep, isSameStep, openCard, stepsOf, winsCards, type Step } from './steps';

/** The player's place in their recap. */
export interface Recap {
  steps: Accessor<Step[]>;
  /** The step on the table, or nothing once the player has caught up. */
  step: Accessor<Step | undefined>;
  index: Accessor<number>;
  /** Whether the step happened before the player looked, or is being watched again. */
  isPast: Accessor<boolean>;
  /** Whether the step will give way by itself. */
  isPlaying: Accessor<boolean>;
  /** Whether it is the last step, watched as it happened, so that the player need not wait for its end. */
  isLatest: Accessor<boolean>;
  togglePlay: () => void;
  goTo: (index: number) => void;
}

/** A table that has been still for this long may be open in an empty room. */
const DESERTED = 5 * MINUTE;
/** What comes this soon after the page is back in sight happened while it was not. */
const WAKING = 3 * SECOND;

const lastSeq = (view: GameView): number => view.recap.at(-1)?.seq ?? 0;

/** When a device was last handed from one player to the next. */
export const handOver = { gameId: '', at: 0 };

export function wasHandedOver(gameId: string, within: number): boolean {
  return handOver.gameId === gameId && Date.now() - handOver.at < within;
}

/** For one who has watched over the player's shoulder. */
export function markSeen(view: GameView, viewer: string): void {
  remember(`seen.${view.id}.${viewer}`, String(lastSeq(view)));
}

/**
 * What each viewer has been shown is remembered under their name. In a run of their own nothing happens while they are away: its
 * attempts play by themselves, and a last miss stays up until the next flip.
 */
export function createRecap(view: Accessor<GameView>, gameId: string, viewer: string): Recap {
  const key = `seen.${gameId}.${viewer}`;
  const isRun = untrack(() => isOwnRun(view()));
  const steps = createMemo(() =>
    stepsOf(view().recap).filter(({ flips }) => !isRun || flips.length > 0),
  );
  // A run that is found again shows its last attempt only, unless it is over or the next has begun.
  const seenOfRun = (): number =>
    steps().at(view().status === 'playing' && !openCard(view()) ? -2 : -1)?.outcome.seq ?? 0;
  const [seen, setSeen] = createSignal(isRun ? untrack(seenOfRun) : Number(remembered(key)));
  const [liveFrom, setLiveFrom] = createSignal(Infinity);
  const [playsPast, setPlaysPast] = createSignal(wasHandedOver(gameId, MINUTE) && !isManual());
  const index = createMemo(() => steps().filter(({ outcome }) => outcome.seq <= seen()).length);
  const step = createMemo(() => steps()[index()], undefined, { equals: isSameStep });
  const isPast = (): boolean => !isRun && (step()?.outcome.seq ?? Infinity) <= liveFrom();
  const isLatest = (): boolean =>
    !isPast() &&
    index() === steps().length - 1 &&
    step()?.outcome.round === view().round?.number &&
    view().status === 'playing';
  const rests = (shown: Step): boolean => isRun && isLatest() && !winsCards(shown);
  const playing = createMemo(() => {
    const shown = step();
    return shown && (playsPast() || !(isPast() || isManual() || rests(shown))) ? shown : undefined;
  });

  function hold(): void {
    setPlaysPast(false);
    setLiveFrom(lastSeq(view()));
  }
  function goTo(wanted: number): void {
    const seq = steps()[wanted - 1]?.outcome.seq ?? 0;
    batch(() => {
      if (wanted < index()) hold();
      setSeen(seq);
    });
    if (!isRun && seq > Number(remembered(key))) remember(key, String(seq));
  }
  createDwell(
    () => playing(),
    () => !isPast() && (index() + 1 < steps().length || Boolean(openCard(view()))),
    () => goTo(index() + 1),
  );

  let wokeAt = 0;
  let stirredAt = Date.now();
  const wake = (): void => void (wokeAt = Date.now());
  const stir = (): void => void (stirredAt = Date.now());
  addEventListener('visibilitychange', wake);
  addEventListener('click', stir);
  onCleanup(() => {
    removeEventListener('visibilitychange', wake);
    removeEventListener('click', stir);
  });

  createComputed(
    on(view, (now, before) => {
      if (!before) return void setLiveFrom(lastSeq(now));
      const arrived = steps().find(({ outcome }) => outcome.seq > lastSeq(before));
      if (!arrived) return;
      const isOwn = isOwnStep(now, arrived);
      const isAway = Date.now() - wokeAt < WAKING || Date.now() - stirredAt > DESERTED;
      if (!isOwn && (isAway || (isPast() && !playsPast()))) hold();
      stir();
    }),
  );
  createComputed(() => step() ?? setPlaysPast(false));

  return {
    steps,
    step,
    index,
    goTo,
    isPast,
    isLatest,
    isPlaying: () => playing() !== undefined,
    togglePlay: () => (playing() ? hold() : void setPlaysPast(true)),
  };
}
