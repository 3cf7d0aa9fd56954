import type { Ending, Recall } from '../game/events';
import type { Options } from '../game/modes/options';
import type { Format } from './options';

export const WITHDRAWALS = ['choice', 'removed', 'deadline', 'deleted'] as const;
export type Withdrawal = (typeof WITHDRAWALS)[number];

export const DECIDERS = ['play', 'resignation', 'forfeit', 'lot', 'bye'] as const;

export const TOURNAMENT_ENDINGS = ['played', 'cancelled', 'called-off'] as const;
export type TournamentEnding = (typeof TOURNAMENT_ENDINGS)[number];

/** One of a pairing's two places. It is also that player's seat in the pairing's games. */
export type Side = 0 | 1;
export type BySide<Value> = readonly [Value, Value];

export interface TournamentCreated {
  type: 'tournamentCreated';
  id: string;
  format: Format;
  size: number;
  options: Options;
  gamesAtOnce: number;
  organiser: string;
  /** Left out for games by turns. */
  duels?: { even: boolean };
}

export interface DrawnPairing {
  /** Counts from 1. In a knockout the last is the final; in a round robin it orders the pairings. */
  stage: number;
  /** Null is a bye in a knockout's first stage, and a winner still to come in a later one. */
  players: BySide<string | null>;
  /** Null leaves it until the players are known. */
  starter: Side | null;
  /** Where the winner goes. A pairing's number is its place in the draw, from 0. */
  next: { pairing: number; side: Side } | null;
}

export interface GameResult {
  winner: Side | null;
  ending: Ending;
  rounds: BySide<number>;
  /** Over the rounds that were played out. */
  cards: BySide<number>;
}

export interface PairingResult {
  /** Null is a draw. */
  winner: Side | null;
  by: (typeof DECIDERS)[number];
  /** As they count in the standings. */
  rounds: BySide<number>;
  cards: BySide<number>;
}

/** These are stored for ever: add to them, and never change what one means. */
export type TournamentEvent =
  | TournamentCreated
  | { type: 'invited'; playerId: string }
  | { type: 'entered'; playerId: string }
  | { type: 'left'; playerId: string; cause: Withdrawal }
  | { type: 'recallSet'; playerId: string; recall: Recall }
  | { type: 'organiserChanged'; playerId: string }
  | { type: 'drawn'; pairings: readonly DrawnPairing[] }
  | { type: 'gameBegun'; pairing: number; gameId: string; starter: Side }
  | { type: 'gameFinished'; pairing: number; gameId: string; result: GameResult }
  | { type: 'pairingDecided'; pairing: number; outcome: PairingResult }
  | { type: 'withdrawn'; playerId: string; cause: Withdrawal }
  | { type: 'awayGranted'; playerId: string; until: number | null }
  | { type: 'tournamentEnded'; winners: readonly string[]; reason: TournamentEnding };
