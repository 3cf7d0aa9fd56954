import { useSearchParams } from '@solidjs/router';
import {
  batch,
  createComputed,
  createEffect,
  createSignal,
  on,
  onCleanup,
  type Accessor,
} from 'solid-js';
import { itemAt } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import type { RoundReview } from '../../../shared/review/review';

export const LOOKS = ['played', 'shown', 'all'] as const;
export type Look = (typeof LOOKS)[number];

/** A place in a row of steps, which can play by itself. */
export interface Scrubber {
  /** How many steps have been made. */
  move: Accessor<number>;
  last: Accessor<number>;
  isPlaying: Accessor<boolean>;
  /** Pauses. A step that is not there gives the nearest that is. */
  go: (move: number) => void;
  togglePlay: () => void;
}

/** Where a replay stands, and how it is looked at. */
export interface Cursor extends Scrubber {
  round: Accessor<RoundReview>;
  look: Accessor<Look>;
  speed: Accessor<number>;
  /** The query string that leads back here. */
  search: Accessor<string>;

  go: (move: number, round?: number) => void;
  setLook: (look: Look) => void;
  setSpeed: (speed: number) => void;
}

const PACE = { opening: SECOND, settling: 2.4 * SECOND };
/** Safari refuses more than a few changes of address a second, and a scrubber makes dozens. */
const ADDRESS_DELAY = 150;

function within(value: number, min: number, max: number): number {
  return Math.min(Math.max(Math.trunc(value) || min, min), max);
}

/** `stay` is how long a step is shown while it plays. */
export function createScrubber(last: Accessor<number>, stay: (move: number) => number): Scrubber {
  const [move, setMove] = createSignal(0);
  const [isPlaying, setPlaying] = createSignal(false);

  function go(wanted: number): void {
    batch(() => {
      setPlaying(false);
      setMove(within(wanted, 0, last()));
    });
  }

  function togglePlay(): void {
    if (isPlaying()) return void setPlaying(false);
    go(move() === last() ? 0 : move() + 1);
    setPlaying(true);
  }

  createEffect(() => {
    if (!isPlaying()) return;
    if (move() === last()) return void setPlaying(false);
    const timer = setTimeout(() => setMove((made) => made + 1), stay(move()));
    onCleanup(() => clearTimeout(timer));
  });
  return { move, last, isPlaying, go, togglePlay };
}

export function createCursor(rounds: readonly RoundReview[], firstRound: number): Cursor {
  const [number, setNumber] = createSignal(firstRound);
  const [look, setLook] = createSignal<Look>('played');
  const [speed, setSpeed] = createSignal(1);
  const round = (): RoundReview => itemAt(rounds, number() - 1);
  const scrubber = createScrubber(
    () => round().played.moves.length,
    (move) =>
      (round().attempts.some(({ settled }) => settled === move) ? PACE.settling : PACE.opening) /
      speed(),
  );

  function go(wanted: number, inRound = number()): void {
    batch(() => {
      setNumber(within(inRound, 1, rounds.length));
      scrubber.go(wanted);
    });
  }

  const search = (): string =>
    `?round=${number()}&move=${scrubber.move()}${look() === 'played' ? '' : `&look=${look()}`}`;
  return { ...scrubber, round, look, speed, search, go, setLook, setSpeed };
}

/** Starts the cursor where the address says, and keeps the address in step with it. */
export function keepInAddress(cursor: Cursor): void {
  const [query] = useSearchParams<{ round: string; move: string; look: string }>();
  createComputed(
    on(
      () => [query.round, query.move, query.look],
      ([round, move, look]) => {
        cursor.go(Number(move), round ? Number(round) : undefined);
        cursor.setLook(LOOKS.find((known) => known === look) ?? 'played');
      },
    ),
  );

  // Not through the router, whose late echo of one step would undo the next.
  const write = (search: string): void =>
    history.replaceState(history.state, '', search + location.hash);
  createEffect(
    on(
      cursor.search,
      (search) => {
        const timer = setTimeout(() => write(search), ADDRESS_DELAY);
        onCleanup(() => clearTimeout(timer));
      },
      { defer: true },
    ),
  );
}
