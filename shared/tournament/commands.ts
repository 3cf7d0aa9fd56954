import type { BotLevel } from '../game/bot-ids';
import type { Recall } from '../game/events';
import type { Decision } from '../kernel/decision';
import type { GameResult, Side, TournamentEvent } from './events';
import type { Format, WantedRules } from './options';

export interface Create {
  type: 'create';
  id: string;
  format: Format;
  size: number;
  rules: WantedRules;
  gamesAtOnce: number;
  duels?: { even: boolean };
  /** The people who are entered from the start. */
  players: readonly { playerId: string; recall?: Recall }[];
  /** Those for whom a place is kept. */
  invited?: readonly string[];
  bots: readonly BotLevel[];
}

export interface GameReport {
  gameId: string;
  result: GameResult;
  /** The side that was resigned for missing deadlines. */
  timedOut: Side | null;
}

/** What the worker has seen outside the tournament's log. It may come late, twice or in part. */
export interface CatchUp {
  type: 'catchUp';
  finished: readonly GameReport[];
  /** Members who have been deleted, and those whose invitation has lapsed. */
  deleted: readonly string[];
  /** "Away until", by player. Those whom it leaves out stay as they are. */
  away: ReadonlyMap<string, number | null>;
}

export type TournamentCommand =
  | Create
  | CatchUp
  | { type: 'join' }
  | { type: 'withdraw' }
  | { type: 'setRecall'; playerId: string; recall: Recall }
  | { type: 'enter' | 'invite'; playerId: string }
  | { type: 'addBot'; level: BotLevel }
  | { type: 'remove'; playerId: string }
  | { type: 'start' }
  | { type: 'end' };

export type TournamentDecision = Decision<TournamentEvent>;
