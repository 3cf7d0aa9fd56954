// The life of a contest: people are invited, it starts, it ends, and there may be a rematch. A game and a duel differ
// only in how a round is played, which each says in its `Play`.
import { accept, refuse, type Decision, type Refused } from '../kernel/decision';
import { itemAt, range } from '../kernel/lists';
import type { Span } from '../kernel/time';
import { isPerson } from './bot-ids';
import { deadlineOn, ranDuring } from './clock';
import type { LifeEvent, Resignation } from './events';
import { hasStarted, keptSeats, seatOf, withSeat, type ContestSeat, type Life } from './seats';
import type { Turn } from './state';

export type LifeCommand =
  | { type: 'join' }
  | { type: 'leave' }
  | { type: 'cancel' }
  | { type: 'resign'; cause: Resignation }
  | { type: 'offerEnd' }
  | { type: 'declineEnd' }
  | { type: 'offerRematch'; id: string }
  // No route gives these four. The worker may give them late or twice, and they then do nothing.
  | { type: 'setAway'; seat: number; until: number | null }
  | { type: 'giveTimeBack'; outage: Span }
  | { type: 'enforceDeadline' }
  | { type: 'callOff' };

/** The events of each step whose effect depends on what is played. */
export interface Play<Event> {
  /** Those of the seats that it waits for. */
  clocks: readonly Turn[];
  sit: (seat: number, playerId: string) => Event[];
  /** Before the start. */
  standUp: (seat: number) => Event[];
  resign: (seat: number, cause: Resignation) => Event[];
  runOutOfTime: (seats: number[]) => Event[];
  end: (reason: 'agreement' | 'cancelled' | 'called-off') => Event[];
  timeGivenBack: (seat: number, outage: Span) => Event;
  rematchOffered: (seat: number, id: string) => Event;
}

export function decideLife<Event>(
  life: Life,
  command: LifeCommand,
  { by, now }: { by: string; now: number },
  play: Play<Event>,
): Decision<Event | LifeEvent> {
  const isPlaying = life.status === 'playing';
  switch (command.type) {
    case 'join':
      return seatOf(life, by) === null ? (tooLate(life) ?? join(life, by, play)) : accept();
    case 'leave':
      return tooLate(life) ?? leave(life, by, play);
    case 'cancel':
      if (life.setup.maker !== by) return refuse('not-the-maker');
      return tooLate(life) ?? accept(...play.end('cancelled'));
    case 'offerRematch':
      return offerRematch(life, by, command.id, play);
    case 'setAway': {
      const { seat, until } = command;
      const isNews = isPlaying && seat in life.seats && life.seats[seat]?.awayUntil !== until;
      return isNews ? accept({ type: 'awaySet', seat, until }) : accept();
    }
    case 'giveTimeBack': {
      const robbed = play.clocks.filter((clock) => ranDuring(clock, command.outage));
      return accept(...robbed.map(({ seat }) => play.timeGivenBack(seat, command.outage)));
    }
    case 'enforceDeadline': {
      const late = play.clocks.filter((clock) => now >= deadlineOn(life, clock));
      return late.length > 0
        ? accept(...play.runOutOfTime(late.map(({ seat }) => seat)))
        : accept();
    }
    case 'callOff':
      return isPlaying ? accept(...play.end('called-off')) : accept();
  }

  const seat = activeSeat(life, by);
  if (typeof seat !== 'number') return seat;
  switch (command.type) {
    case 'resign':
      return accept(...play.resign(seat, command.cause));
    case 'offerEnd':
      return offerEnd(life, seat, play);
    case 'declineEnd':
      return life.seats.some((it) => it.wantsEnd)
        ? accept({ type: 'endDeclined', seat })
        : accept();
  }
}

/** The seat of one who is still playing. */
export function activeSeat(life: Life, playerId: string): number | Refused {
  const seat = seatOf(life, playerId);
  if (seat === null) return refuse('not-a-player');
  if (life.status !== 'playing') return refuse(life.end ? 'game-over' : 'not-started');
  return itemAt(life.seats, seat).resigned ? refuse('already-resigned') : seat;
}

/** Bots go along with whatever the people want. */
export function allWantEnd(seats: readonly ContestSeat[]): boolean {
  const people = seats.filter((seat) => !seat.resigned && isPerson(seat.playerId));
  return people.length > 0 && people.every((seat) => seat.wantsEnd);
}

export function isAskedToEnd({ status, seats }: Life, seat: number): boolean {
  const { wantsEnd, resigned } = itemAt(seats, seat);
  return status === 'playing' && !resigned && !wantsEnd && seats.some((it) => it.wantsEnd);
}

function tooLate(life: Life): Refused | null {
  if (life.status === 'waiting') return null;
  return refuse(hasStarted(life) ? 'already-started' : 'game-over');
}

function join<Event>(life: Life, playerId: string, play: Play<Event>): Decision<Event> {
  const kept = keptSeats(life);
  const isOpen = (seat: number): boolean =>
    !itemAt(life.seats, seat).playerId && ![...kept.values()].includes(seat);
  // In a rematch each has their old seat, and its help. Otherwise the first to answer gets the first.
  const own =
    life.setup.rematchOf || !kept.has(playerId) ? kept.get(playerId) : Math.min(...kept.values());
  const seat = own ?? range(life.seats.length).find(isOpen);
  return seat === undefined ? refuse('seats-reserved') : accept(...play.sit(seat, playerId));
}

function leave<Event>(
  life: Life,
  playerId: string,
  play: Play<Event>,
): Decision<Event | LifeEvent> {
  if (life.setup.maker === playerId) return refuse('maker-cannot-leave');
  if (life.invited.includes(playerId)) return accept({ type: 'invitationDeclined', playerId });
  const seat = seatOf(life, playerId);
  return seat === null ? refuse('not-a-player') : accept(...play.standUp(seat));
}

function offerEnd<Event>(life: Life, seat: number, play: Play<Event>): Decision<Event | LifeEvent> {
  if (life.setup.tournamentId) return refuse('not-in-a-tournament-game');
  if (itemAt(life.seats, seat).wantsEnd) return accept();
  const isAgreed = allWantEnd(withSeat(life, seat, { wantsEnd: true }));
  return accept<Event | LifeEvent>(
    { type: 'endOffered', seat },
    ...(isAgreed ? play.end('agreement') : []),
  );
}

function offerRematch<Event>(
  life: Life,
  playerId: string,
  id: string,
  play: Play<Event>,
): Decision<Event> {
  const seat = seatOf(life, playerId);
  if (seat === null) return refuse('not-a-player');
  if (!life.end) return refuse('not-over');
  if (!hasStarted(life)) return refuse('not-started');
  // A new offer takes the place of one that was cancelled.
  return life.rematch?.id === id ? accept() : accept(play.rematchOffered(seat, id));
}

/** What an event does to who sits and what they want. Time away is left to each kind's clocks. */
export function evolveLife<Seat extends ContestSeat>(
  life: Life<Seat>,
  event: Exclude<LifeEvent, { type: 'awaySet' }>,
): Partial<Pick<Life<Seat>, 'seats' | 'invited' | 'left'>> {
  const but = (playerId: string, ids: readonly string[]): string[] =>
    ids.filter((id) => id !== playerId);
  const changed = (seat: number, change: Partial<ContestSeat>): Seat[] =>
    withSeat(life, seat, change as Partial<Seat>);
  switch (event.type) {
    case 'seatTaken': {
      const { seat, playerId } = event;
      return {
        seats: changed(seat, { playerId }),
        invited: but(playerId, life.invited),
        left: but(playerId, life.left),
      };
    }
    case 'invitationDeclined':
      return { invited: but(event.playerId, life.invited), left: [...life.left, event.playerId] };
    case 'endOffered':
      return { seats: changed(event.seat, { wantsEnd: true }) };
    case 'endDeclined':
      return { seats: life.seats.map((seat) => ({ ...seat, wantsEnd: false })) };
    case 'resigned':
      return { seats: changed(event.seat, { resigned: event.cause, wantsEnd: false }) };
  }
}
