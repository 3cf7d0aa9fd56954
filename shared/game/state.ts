import type { Stamp } from '../kernel/decision';
import { itemAt } from '../kernel/lists';
import type { Face } from '../kernel/pictures';
import type { Ending, GameCreated, GameEvent, Recall, RoundDealt, RoundEnding } from './events';
import type { Back } from './modes/options';
import type { ContestSeat, Life, Link } from './seats';

export interface Seat extends ContestSeat {
  recall: Recall;
  recallGivenBy: string | null;
  /** In a row. */
  missedDeadlines: number;
}

export interface Round {
  deal: RoundDealt;
  /** By position. */
  taken: readonly boolean[];
  /** By seat, oldest card first. */
  piles: readonly (readonly Face[])[];
  /** The position of the first card of the attempt in progress. */
  faceUp: number | null;
  attempts: number;
}

export interface RoundResult {
  number: number;
  back: Back;
  starter: number;
  deciding: boolean;
  winner: number | null;
  leaders: readonly number[];
  reason: RoundEnding;
  /** The size of each pile. */
  cards: readonly number[];
  /** How many cards were dealt, and the positions of those that nobody took. */
  size: number;
  left: readonly number[];
}

export interface Turn {
  seat: number;
  /** When the turn was passed. */
  since: Stamp;
  /** The turn's clock had run for `spent` when it last stopped, and runs again from `clockFrom`. */
  spent: number;
  clockFrom: number;
}

export interface Moment extends Link<GameEvent> {
  /** Counts the game's events from 1. */
  seq: number;
  /** The number of the round, or 0 before the first. */
  round: number;
  /** Whether this is the first flip of an attempt. */
  opensAttempt: boolean;
}

interface AnyGame extends Life<Seat> {
  kind: 'game';
  setup: GameCreated;
  results: readonly RoundResult[];
  latest: Moment;
}

export interface WaitingGame extends AnyGame {
  status: 'waiting';
  round: null;
  turn: null;
  end: null;
}

export interface PlayingGame extends AnyGame {
  status: 'playing';
  round: Round;
  turn: Turn;
  end: null;
}

export interface FinishedGame extends AnyGame {
  status: 'finished';
  /** Null if the game was cancelled. */
  round: Round | null;
  turn: null;
  end: Stamp & { winners: readonly number[]; reason: Ending };
}

/** Holds the secret layout. Only `viewOf` may make something of it for a player. */
export type Game = WaitingGame | PlayingGame | FinishedGame;

export function activeSeats(game: Game): number[] {
  return game.seats.flatMap((seat, number) => (seat.resigned ? [] : [number]));
}

/** The seats that take turns in this round, and are ranked at its end. */
export function contenders(game: PlayingGame): number[] {
  const only = game.round.deal.contenders;
  return activeSeats(game).filter((seat) => only?.includes(seat) ?? true);
}

/** The first of `seats` after `seat`, going round the table. */
export function nextSeat(seats: readonly number[], seat: number): number {
  return seats.find((other) => other > seat) ?? itemAt(seats, 0);
}

export function faceAt(round: Round, position: number): Face {
  return itemAt(round.deal.layout, position);
}

/** Whether a seat takes no more turns: it has resigned, or is not in the deciding round. */
export function isOut(game: Game, seat: number): boolean {
  return game.status === 'playing' && !contenders(game).includes(seat);
}
