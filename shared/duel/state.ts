import type { ContestSeat, Life, Link } from '../game/seats';
import type { Turn } from '../game/state';
import { itemAt } from '../kernel/lists';
import type { DuelCreated, DuelEvent, RunBegun } from './events';

export interface Run extends Omit<RunBegun, 'type'> {
  isOver: boolean;
  /** Null until it is finished, and if it was resigned or came too late. */
  score: number | null;
}

export interface DuelRound {
  number: number;
  /** The seats whose time ran out. */
  late: readonly number[];
  /** A run of it was lost to damage, so it counts for nobody. */
  isVoid: boolean;
  isDecided: boolean;
  winner: number | null;
}

export interface Duellist extends ContestSeat {
  /** Its time for this round's run. */
  clock: Turn;
}

export interface Duel extends Life<Duellist> {
  kind: 'duel';
  setup: DuelCreated;
  rounds: readonly DuelRound[];
  /** Oldest first, warm-ups among them. */
  runs: readonly Run[];

  latest: Link<DuelEvent>;
}

export const DUEL_SEATS = [0, 1] as const;

export function rivalOf(seat: number): number {
  return 1 - seat;
}

export function latestRound({ rounds }: Duel): DuelRound {
  return itemAt(rounds, rounds.length - 1);
}

export function runIn({ runs }: Duel, round: number, seat: number): Run | null {
  return runs.find((run) => run.round === round && run.seat === seat) ?? null;
}

export function runUnderWay({ runs }: Duel, seat: number): Run | null {
  return runs.find((run) => run.seat === seat && !run.isOver) ?? null;
}

/** Whether a seat has a run to begin or to finish. */
export function hasRunToPlay(duel: Duel, seat: number): boolean {
  const { number, late } = latestRound(duel);
  const isSeated = itemAt(duel.seats, seat).playerId !== null;
  // Once an invitation is turned down there is nobody to play against, until someone comes by the link.
  const isTurnedDown = duel.status === 'waiting' && duel.left.length > 0;
  return (
    duel.status !== 'finished' &&
    !isTurnedDown &&
    isSeated &&
    !late.includes(seat) &&
    !runIn(duel, number, seat)?.isOver
  );
}

/** The clocks of the seats that the duel waits for, once it has both. */
export function runClocks(duel: Duel): Turn[] {
  return duel.seats.flatMap(({ clock }, seat) =>
    duel.status === 'playing' && hasRunToPlay(duel, seat) ? clock : [],
  );
}
