import type { ContestEnding, LifeEvent } from '../game/events';
import type { Options } from '../game/modes/options';
import type { Span } from '../kernel/time';
import type { RunSize } from '../par/run';

export interface DuelCreated {
  type: 'duelCreated';
  id: string;
  /** As for a game of two. Its size counts only with `even`. */
  options: Options;
  even: boolean;
  maker: string;
  /** Who sits from the start. */
  seated: readonly (string | null)[];
  invited: readonly string[];
  watchers: readonly string[];
  tournamentId: string | null;
  rematchOf: string | null;
}

export interface RunBegun {
  type: 'runBegun';
  seat: number;
  /** Null for a warm-up. */
  round: number | null;
  gameId: string;
  size: RunSize;
  par: number | null;
}

/** These are stored for ever: add to them, and never change what one means. */
export type DuelEvent =
  | DuelCreated
  | RunBegun
  | LifeEvent
  | { type: 'started' }
  | { type: 'roundOpened' }
  | { type: 'runEnded'; seat: number; gameId: string; score: number | null }
  /** Its log is damaged. */
  | { type: 'runLost'; seat: number; gameId: string }
  | { type: 'deadlineMissed'; seat: number }
  | { type: 'roundDecided'; winner: number | null }
  | { type: 'timeGivenBack'; seat: number; outage: Span }
  | { type: 'duelEnded'; winners: readonly number[]; reason: ContestEnding }
  | { type: 'rematchOffered'; seat: number; duelId: string };
