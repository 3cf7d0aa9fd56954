import { pausedTurn, startedTurn } from '../game/clock';
import { evolveLife } from '../game/life';
import { seatsAfterRound, withSeat, type Link } from '../game/seats';
import type { Turn } from '../game/state';
import type { Stamp } from '../kernel/decision';
import { itemAt } from '../kernel/lists';
import type { DuelCreated, DuelEvent } from './events';
import {
  DUEL_SEATS,
  latestRound,
  runUnderWay,
  type Duel,
  type Duellist,
  type DuelRound,
  type Run,
} from './state';

/** Applies one event. It consults no rule, so a log folds the same way under any later rules. */
export function evolveDuel(duel: Duel | null, event: DuelEvent, { at, version }: Stamp): Duel {
  const latest = { event, at, version, previous: duel?.latest ?? null };
  if (event.type === 'duelCreated') return created(event, latest);
  if (!duel) throw new Error(`A duel cannot begin with ${event.type}`);
  return { ...duel, ...changeOf(duel, event, { at, version }), latest };
}

function changeOf(duel: Duel, event: Exclude<DuelEvent, DuelCreated>, stamp: Stamp): Partial<Duel> {
  const { seats, rounds, runs } = duel;
  const roundChanged = (change: Partial<DuelRound>): DuelRound[] =>
    rounds.with(-1, { ...latestRound(duel), ...change });
  const freshClocks = (): Duellist[] =>
    seats.map((it, seat) => ({ ...it, clock: startedTurn(seats, seat, stamp) }));
  const paused = (seat: number, from: number, until: number | null): Turn =>
    pausedTurn(itemAt(seats, seat).clock, from, until);
  const closed = (gameId: string, score: number | null): Run[] =>
    runs.map((run) => (run.gameId === gameId ? { ...run, isOver: true, score } : run));

  switch (event.type) {
    case 'started':
      return { status: 'playing', seats: freshClocks() };
    case 'roundOpened':
      return { rounds: [...rounds, newRound(rounds.length + 1)], seats: freshClocks() };
    case 'runBegun': {
      const { type, ...run } = event;
      return { runs: [...runs, { ...run, isOver: false, score: null }] };
    }
    case 'runEnded':
      return { runs: closed(event.gameId, event.score) };
    case 'runLost': {
      const isWarmUp = runUnderWay(duel, event.seat)?.round === null;
      return {
        runs: closed(event.gameId, null),
        rounds: isWarmUp ? rounds : roundChanged({ isVoid: true }),
      };
    }
    case 'deadlineMissed':
      return {
        rounds: roundChanged({ late: [...latestRound(duel).late, event.seat] }),
        runs: runs.map((run) => (run.seat === event.seat ? { ...run, isOver: true } : run)),
      };
    case 'roundDecided':
      return {
        rounds: roundChanged({ isDecided: true, winner: event.winner }),
        seats: seatsAfterRound(duel, event.winner),
      };
    case 'awaySet': {
      const { seat, until } = event;
      return {
        seats: withSeat(duel, seat, { awayUntil: until, clock: paused(seat, stamp.at, until) }),
      };
    }
    case 'timeGivenBack': {
      const { seat, outage } = event;
      return { seats: withSeat(duel, seat, { clock: paused(seat, outage.from, outage.until) }) };
    }
    case 'duelEnded':
      return {
        status: 'finished',
        end: { ...stamp, winners: event.winners, reason: event.reason },
        runs: runs.map((run) => ({ ...run, isOver: true })),
      };
    case 'rematchOffered':
      return { rematch: { seat: event.seat, id: event.duelId } };
    default:
      return evolveLife(duel, event);
  }
}

function newRound(number: number): DuelRound {
  return { number, late: [], isVoid: false, isDecided: false, winner: null };
}

function created(setup: DuelCreated, latest: Link<DuelEvent>): Duel {
  const { at, version } = latest;
  return {
    kind: 'duel',
    status: 'waiting',
    setup,
    createdAt: at,
    seats: DUEL_SEATS.map((seat) => ({
      playerId: setup.seated[seat] ?? null,
      roundsWon: 0,
      resigned: null,
      awayUntil: null,
      wantsEnd: false,
      clock: startedTurn([], seat, { at, version }),
    })),
    invited: setup.invited,
    left: [],
    rounds: [newRound(1)],
    runs: [],
    end: null,
    rematch: null,
    latest,
  };
}
