import type { Face, Photo, Picture } from '../kernel/pictures';
import type { Span } from '../kernel/time';
import type { Back, Options } from './modes/options';

/** From least help to most. */
export const RECALLS = ['standard', 'refresher', 'open'] as const;

export type Recall = (typeof RECALLS)[number];

export const RESIGNATIONS = ['choice', 'deadline', 'forfeit'] as const;
export type Resignation = (typeof RESIGNATIONS)[number];

export const ROUND_ENDINGS = ['cleared', 'attempt-limit', 'resignations', 'game-ended'] as const;
export type RoundEnding = (typeof ROUND_ENDINGS)[number];

export const ENDINGS = ['played', 'resignations', 'agreement', 'cancelled', 'called-off'] as const;
export type Ending = (typeof ENDINGS)[number];

/** `abandoned` is three rounds of a duel in a row in which neither finished a run. */
export const CONTEST_ENDINGS = [...ENDINGS, 'abandoned'] as const;
export type ContestEnding = (typeof CONTEST_ENDINGS)[number];

export const RUN_KINDS = ['warm-up', 'round', 'even', 'practice', 'daily'] as const;

/** What a run is for. It is fixed, par and all, before the first flip. */
export interface RunSetup {
  kind: (typeof RUN_KINDS)[number];
  par: number | null;
  duelId: string | null;
  /** Its round in the duel. */
  round: number | null;
  /** Of a daily table, a warm-up too. */
  date?: string;
}

export interface GameCreated {
  type: 'gameCreated';
  id: string;
  rulesVersion: number;
  options: Options;
  maker: string;
  /** Players for whom a seat is kept. They need no link. */
  invited: readonly string[];
  /** The seat that is kept for each of them. Without it, the lowest free seats are. */
  kept?: readonly number[];
  /** Players who had reason to watch without a seat, when it was made. */
  watchers: readonly string[];
  tournamentId: string | null;
  rematchOf: string | null;
  run?: RunSetup;
  /** What its rounds take from the album, in that order. */
  photos?: readonly Photo[];
}

export interface RoundDealt {
  type: 'roundDealt';
  number: number;
  back: Back;
  layout: readonly Face[];
  salt: string;
  commitment: string;
  starter: number;
  /** The tied leaders who alone play a deciding round; null in any other. */
  contenders: readonly number[] | null;
}

export interface RoundEnded {
  type: 'roundEnded';
  winner: number | null;
  leaders: readonly number[];
  reason: RoundEnding;
}

/** What happens at the table. Every one of these can stand in a recap. */
export type TableEvent =
  | { type: 'flipped'; seat: number; position: number; face: Face }
  | { type: 'paired'; seat: number; positions: readonly [number, number] }
  | { type: 'mismatched'; seat: number; positions: readonly [number, number] }
  | {
      type: 'stolen';
      seat: number;
      from: number;
      position: number;
      picture: Picture;
      face: Face;
      pileIndex: number;
    }
  | { type: 'askFailed'; seat: number; from: number; position: number; picture: Picture }
  | { type: 'turnedBack'; seat: number; position: number }
  | { type: 'deadlineMissed'; seat: number };

/** What the logs of games and of duels record alike. */
export type LifeEvent =
  | { type: 'seatTaken'; seat: number; playerId: string }
  | { type: 'invitationDeclined'; playerId: string }
  | { type: 'awaySet'; seat: number; until: number | null }
  | { type: 'endOffered'; seat: number }
  | { type: 'endDeclined'; seat: number }
  | { type: 'resigned'; seat: number; cause: Resignation };

/** These are stored for ever: add to them, and never change what one means. */
export type GameEvent =
  | GameCreated
  | RoundDealt
  | RoundEnded
  | TableEvent
  | LifeEvent
  | { type: 'seatLeft'; seat: number }
  | { type: 'turnPassed'; seat: number }
  | { type: 'recallSet'; seat: number; recall: Recall; by: string }
  | { type: 'timeGivenBack'; outage: Span }
  | { type: 'gameEnded'; winners: readonly number[]; reason: Ending }
  | { type: 'rematchOffered'; seat: number; gameId: string };

/** Whether it is the first event of a flip or an ask. */
export function isMove<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: 'flipped' | 'stolen' | 'askFailed' }> {
  return event.type === 'flipped' || event.type === 'stolen' || event.type === 'askFailed';
}
