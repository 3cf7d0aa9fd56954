import { deadlineOn } from '../game/clock';
import type { ContestEnding } from '../game/events';
import { decideLife, type LifeCommand, type Play } from '../game/life';
import { seatOf } from '../game/seats';
import { accept, refuse, type Decision } from '../kernel/decision';
import { evenSize, type RunSize } from '../par/run';
import type { DuelCreated, DuelEvent } from './events';
import { evolveDuel } from './evolve';
import { nextDuelEvent } from './rounds';
import { hasRunToPlay, latestRound, rivalOf, runClocks, runUnderWay, type Duel } from './state';

export type CreateDuel = { type: 'create' } & Omit<DuelCreated, 'type' | 'maker'>;

export type DuelCommand =
  | CreateDuel
  | LifeCommand
  /** `next` is what the player's past runs call for. */
  | { type: 'beginRun'; next: { size: RunSize; par: number | null } }
  // No route gives these. They may come late or twice, and then do nothing.
  | { type: 'recordRun'; gameId: string; score: number | null; endedAt: number }
  | { type: 'loseRun'; gameId: string };

interface Circumstances {
  by: string;
  now: number;
  /** The same numbers must give the same id. */
  runId: (seat: number, runsBefore: number) => string;
}

/** A command's events, and all that follows from them: the start, a round's result, the next round, the end. */
export function decideDuel(
  before: Duel | null,
  command: DuelCommand,
  circumstances: Circumstances,
): Decision<DuelEvent> {
  const decision = commanded(before, command, circumstances);
  if (!decision.ok) return decision;
  const stamp = { at: circumstances.now, version: (before?.latest.version ?? 0) + 1 };
  const events = [...decision.events];
  let duel = events.reduce<Duel | null>((state, event) => evolveDuel(state, event, stamp), before);
  for (let event; duel && (event = nextDuelEvent(duel)); duel = evolveDuel(duel, event, stamp))
    events.push(event);
  return accept(...events);
}

function commanded(
  duel: Duel | null,
  command: DuelCommand,
  circumstances: Circumstances,
): Decision<DuelEvent> {
  const { by } = circumstances;
  if (command.type === 'create')
    return duel ? accept() : accept({ ...command, type: 'duelCreated', maker: by });
  if (!duel) return refuse('no-such-duel');

  switch (command.type) {
    case 'beginRun':
      return beginRun(duel, command.next, circumstances);
    case 'recordRun':
    case 'loseRun': {
      const { gameId } = command;
      const seat = duel.runs.find((run) => run.gameId === gameId && !run.isOver)?.seat;
      if (seat === undefined) return accept();
      if (command.type === 'loseRun') return accept({ type: 'runLost', seat, gameId });
      // One that ended too late is left to the deadline, which an outage or time away may yet move.
      const isLate = runClocks(duel).some(
        (clock) => clock.seat === seat && command.endedAt >= deadlineOn(duel, clock),
      );
      return isLate ? accept() : accept({ type: 'runEnded', seat, gameId, score: command.score });
    }
    default:
      return decideLife(duel, command, circumstances, playOf(duel));
  }
}

function playOf(duel: Duel): Play<DuelEvent> {
  const end = (reason: ContestEnding, ...winners: number[]): DuelEvent[] => [
    { type: 'duelEnded', winners, reason },
  ];
  return {
    clocks: runClocks(duel),
    sit: (seat, playerId) => [{ type: 'seatTaken', seat, playerId }],
    // One who is seated may have played already.
    standUp: () => end('cancelled'),
    resign: (seat, cause) => [
      { type: 'resigned', seat, cause },
      ...end('resignations', rivalOf(seat)),
    ],
    runOutOfTime: (seats) => seats.map((seat) => ({ type: 'deadlineMissed', seat })),
    end,
    timeGivenBack: (seat, outage) => ({ type: 'timeGivenBack', seat, outage }),
    rematchOffered: (seat, duelId) => ({ type: 'rematchOffered', seat, duelId }),
  };
}

function beginRun(
  duel: Duel,
  next: { size: RunSize; par: number | null },
  { by, runId }: Circumstances,
): Decision<DuelEvent> {
  const seat = seatOf(duel, by);
  if (seat === null) return refuse('not-a-player');
  if (runUnderWay(duel, seat)) return accept();
  if (!hasRunToPlay(duel, seat)) return refuse('no-run-to-play');
  const { even, options } = duel.setup;
  const { size, par } = even ? { size: evenSize(options), par: null } : next;
  const round = even || par !== null ? latestRound(duel).number : null;
  const gameId = runId(seat, duel.runs.filter((run) => run.seat === seat).length);
  return accept({ type: 'runBegun', seat, round, gameId, size, par });
}
