// Who has which place in a contest: a game or a duel.
import type { Stamp } from '../kernel/decision';
import { itemAt, range } from '../kernel/lists';
import type { ContestEnding, GameCreated, Resignation } from './events';

export interface ContestSeat {
  playerId: string | null;
  roundsWon: number;
  resigned: Resignation | null;
  awayUntil: number | null;
  wantsEnd: boolean;
}

/** An event in its place in a log. The chain runs backwards, so that adding to it copies nothing. */
export interface Link<Event> extends Stamp {
  event: Event;
  previous: this | null;
}

/** What the state of a game and that of a duel have in common. */
export interface Life<Seat extends ContestSeat = ContestSeat> {
  status: 'waiting' | 'playing' | 'finished';
  setup: Pick<
    GameCreated,
    'id' | 'options' | 'maker' | 'invited' | 'kept' | 'watchers' | 'tournamentId' | 'rematchOf'
  >;
  createdAt: number;
  seats: readonly Seat[];
  /** Those of `setup.invited` who have not answered. */
  invited: readonly string[];
  /** Those who turned an invitation down or gave up their seat before the start, and did not come back. */
  left: readonly string[];
  end: (Stamp & { winners: readonly number[]; reason: ContestEnding }) | null;
  rematch: { seat: number; id: string } | null;
}

export function hasStarted({ status, end }: Life): boolean {
  return status !== 'waiting' && end?.reason !== 'cancelled';
}

export function seatOf({ seats }: Life, playerId: string | null): number | null {
  const seat = playerId === null ? -1 : seats.findIndex((it) => it.playerId === playerId);
  return seat < 0 ? null : seat;
}

export function sittersOf({ seats }: { seats: readonly { playerId: string | null }[] }): string[] {
  return seats.flatMap((seat) => seat.playerId ?? []);
}

/** Those who sit or have a seat kept, or did when it was cancelled. */
export function guestsOf(life: Life): string[] {
  return [...sittersOf(life), ...life.invited];
}

/** Everyone whom it concerns: its guests and its maker. Bots are among them. */
export function membersOf(life: Life): string[] {
  return [...new Set([...guestsOf(life), life.setup.maker])];
}

/** The seat that is kept for each of those who have not answered. */
export function keptSeats({ status, setup, seats, invited }: Life): Map<string, number> {
  const free = range(seats.length).filter((seat) => !itemAt(seats, seat).playerId);
  const kept = new Map<string, number>();
  for (const playerId of status === 'waiting' ? invited : []) {
    const seat = setup.kept?.[setup.invited.indexOf(playerId)] ?? free.shift();
    if (seat !== undefined) kept.set(playerId, seat);
  }
  return kept;
}

/** A log's events, newest first. */
export function* backwards<Some extends Link<unknown>>({
  latest,
}: {
  latest: Some;
}): Generator<Some> {
  for (let link: Some | null = latest; link; link = link.previous) yield link;
}

/** A log's events, oldest first. */
export function historyOf<Some extends Link<unknown>>(state: { latest: Some }): Some[] {
  return [...backwards(state)].reverse();
}

export function withSeat<Seat extends ContestSeat>(
  { seats }: Life<Seat>,
  seat: number,
  change: Partial<Seat>,
): Seat[] {
  return seats.with(seat, { ...itemAt(seats, seat), ...change });
}

/** An offer to stop was made about one round's standing, so it lapses with the round. */
export function seatsAfterRound<Seat extends ContestSeat>(
  { seats }: Life<Seat>,
  winner: number | null,
): Seat[] {
  return seats.map((seat, number) => ({
    ...seat,
    roundsWon: seat.roundsWon + (number === winner ? 1 : 0),
    wantsEnd: false,
  }));
}
