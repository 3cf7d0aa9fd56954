import { botId } from '../game/bot-ids';
import type { GameCommand } from '../game/commands';
import type { Dealer } from '../game/dealer';
import type { GameEvent } from '../game/events';
import { knowsRules, optionsFault, rulesOf } from '../game/rules';
import type { Game } from '../game/state';
import { SYSTEM } from '../kernel/decision';
import { dealFault } from './deals';
import { faulty, type Faulty, type RecordFault } from './faults';
import { moveBehind } from './moves';
import { applied, decideAgain } from './rerun';
import type { GameRecord, RecordedMove, RecordedRound } from './schema';

export interface Replayed {
  ok: true;
  record: GameRecord;
  /** The game as the engine played it from the record. Null if no round is finished. */
  game: Game | null;
}

/** A replay under way. */
interface Checking {
  record: GameRecord;
  sha256: Dealer['sha256'];
  /** By seat. The engine needs only to tell seats apart, and bots from people. */
  ids: string[];
  game: Game | null;
  seq: number;
}

/** Gives the engine every recorded move, and holds each deal, outcome and result against what it says. */
export function replayRecord(record: GameRecord, sha256: Dealer['sha256']): Replayed | Faulty {
  const { rulesVersion, options, players } = record;
  if (!knowsRules(rulesVersion)) return faulty({ cause: 'newer-rules', version: rulesVersion });
  if (optionsFault(options, rulesVersion) || players.length !== options.seats)
    return faulty({ cause: 'options' });

  const ids = players.map(({ bot }, seat) => (bot ? botId(bot, seat + 1) : `seat-${seat}`));
  const checking: Checking = { record, sha256, ids, game: null, seq: 0 };
  const fault = begin(checking) ?? playRounds(checking) ?? endingFault(checking);
  return fault ? faulty(fault) : { ok: true, record, game: checking.game };
}

function begin(checking: Checking): RecordFault | null {
  const { id, rulesVersion, options, rounds } = checking.record;
  const [first] = rounds;
  if (!first) return null;
  // A starter drawn by lot may be any seat.
  const seating = { ...options, starter: options.starter ?? first.starter };
  const create: GameCommand = {
    type: 'create',
    id,
    rulesVersion,
    options: seating,
    seated: checking.ids,
  };
  const decision = decideAgain(null, create, SYSTEM, first.dealtAt);
  if (!decision.ok) return { cause: 'deal', round: 1 };

  const events = withRecordedDeal(checking, decision.events);
  if ('cause' in events) return events;
  checking.game = applied(null, events, first.dealtAt).game;
  return null;
}

function playRounds(checking: Checking): RecordFault | null {
  for (const [index, recorded] of checking.record.rounds.entries()) {
    const round = index + 1;
    if (checking.game?.status !== 'playing') return { cause: 'deal', round };
    for (const [before, move] of recorded.moves.entries()) {
      const place = { round, move: before + 1 };
      if (checking.game.results.length === round) return { cause: 'move-after-end', ...place };
      const fault = play(checking, move, place);
      if (fault) return fault;
    }

    const result = checking.game.results[index];
    if (!result) return { cause: 'moves-missing', round };
    if (outline(result) !== outline(recorded.result)) return { cause: 'result', round };
  }
  return null;
}

function play(
  checking: Checking,
  move: RecordedMove,
  place: { round: number; move: number },
): RecordFault | null {
  if (move.seq <= checking.seq) return { cause: 'order', ...place };
  checking.seq = move.seq;

  const by = 'seat' in move ? (checking.ids[move.seat] ?? SYSTEM) : SYSTEM;
  const decision = decideAgain(checking.game, commandOf(move), by, move.at);
  if (!decision.ok) return { cause: 'against-rules', rule: decision.code, ...place };

  const events = withRecordedDeal(checking, decision.events);
  if ('cause' in events) return events;
  const { game, moments } = applied(checking.game, events, move.at);
  checking.game = game;
  const made = moveBehind(moments);
  return made && isSameMove(made, move) ? null : { cause: 'outcome', ...place };
}

function commandOf(move: RecordedMove): GameCommand {
  switch (move.type) {
    case 'flip':
      return { type: 'flip', position: move.position };
    case 'ask':
      return { type: 'ask', seat: move.from, picture: move.picture };
    case 'resign':
      return { type: 'resign', cause: move.cause };
    // A record leaves out who was away, which can only have made a deadline later.
    case 'missDeadline':
      return { type: 'enforceDeadline' };
    default:
      return { type: move.type };
  }
}

/** A deal is the last event of its command. One that the record does not hold is never played. */
function withRecordedDeal(
  { record, sha256 }: Checking,
  events: readonly GameEvent[],
): readonly GameEvent[] | RecordFault {
  const due = events.at(-1);
  const round = due?.type === 'roundDealt' && record.rounds[due.number - 1];
  if (!round) return events;
  const cause = dealFault(rulesOf(record), round, due, sha256);
  if (cause) return { cause, round: due.number };
  const { layout, salt, commitment } = round;
  return events.with(-1, { ...due, layout, salt, commitment });
}

function endingFault({ record: { end }, game }: Checking): RecordFault | null {
  // Only a game that was cancelled ends without a round.
  const due = game ? game.end : end && { winners: [], reason: 'cancelled' };
  const isRight = end?.reason === due?.reason && end?.winners.join() === due?.winners.join();
  return isRight ? null : { cause: 'ending' };
}

function outline({ winner, leaders, reason, cards }: Omit<RecordedRound['result'], 'seq'>): string {
  return JSON.stringify([winner, leaders, reason, cards]);
}

/** A replay has no joins or pauses among its events, so it counts `seq` differently. */
function isSameMove(made: RecordedMove, recorded: RecordedMove): boolean {
  const one: Record<string, unknown> = made;
  const other: Record<string, unknown> = recorded;
  const isSame = (field: string): boolean =>
    field === 'seq' || one[field] === other[field] || String(one[field]) === String(other[field]);
  return Object.keys(one).every(isSame) && Object.keys(other).every(isSame);
}
