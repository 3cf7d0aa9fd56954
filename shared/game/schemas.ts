import * as z from 'zod/mini';
import { avatar } from '../kernel/person';
import { count, face, id, numbers, photo, picture, time } from '../kernel/schemas';
import { BOT_LEVELS } from './bot-ids';
import {
  CONTEST_ENDINGS,
  ENDINGS,
  RECALLS,
  RESIGNATIONS,
  ROUND_ENDINGS,
  RUN_KINDS,
} from './events';
import { BACKS, GAMES } from './modes/options';
import { options } from './modes/schemas';

const seat = count;
const back = z.enum(BACKS);
export const status = z.enum(['waiting', 'playing', 'finished']);
export const ending = z.enum(ENDINGS);

/** `seq` is stable and rises through a game, with gaps. */
const entry = { seq: count, round: count };
const action = { ...entry, seat };
const asked = { ...action, from: seat, position: count, picture };
const recapEntry = z.discriminatedUnion('type', [
  z.object({ type: z.literal('dealt'), ...action, back, size: count, deciding: z.boolean() }),
  z.object({ type: z.literal('flipped'), ...action, position: count, face }),
  z.object({ type: z.enum(['paired', 'mismatched']), ...action, positions: numbers }),
  z.object({ type: z.literal('stolen'), ...asked, face }),
  z.object({ type: z.literal('askFailed'), ...asked }),
  z.object({ type: z.literal('turnedBack'), ...action, position: count }),
  z.object({ type: z.enum(['deadlineMissed', 'endDeclined']), ...action }),
  z.object({ type: z.literal('resigned'), ...action, cause: z.enum(RESIGNATIONS) }),
  z.object({ type: z.literal('roundEnded'), ...entry, back, size: count, left: numbers }),
]);
export type RecapEntry = z.infer<typeof recapEntry>;

const cell = z.union([z.enum(['down', 'gone']), face]);
export type Cell = z.infer<typeof cell>;

/** Who sits somewhere. A name is null for a free seat, a bot and a former player. */
export const sitter = z.object({
  playerId: z.nullable(z.string()),
  name: z.nullable(z.string()),
  avatar: z.nullable(avatar),
  bot: z.nullable(z.enum(BOT_LEVELS)),
});
export type Sitter = z.infer<typeof sitter>;

export const contestSeatView = z.extend(sitter, {
  roundsWon: count,
  wantsEnd: z.boolean(),
  /** Its player's level in this game, once they have one. */
  level: z.optional(count),
  timeZone: z.optional(z.string()),
  awayUntil: z.optional(time),
});

const seatView = z.extend(contestSeatView, {
  cards: count,
  recall: z.enum(RECALLS),
  resigned: z.boolean(),
  here: z.boolean(),
  /** One more missed deadline puts it out. */
  isLastChance: z.optional(z.boolean()),
  pile: z.optional(z.readonly(z.array(face))),
});
export type SeatView = z.infer<typeof seatView>;

const resultView = z.object({
  number: count,
  deciding: z.boolean(),
  winner: z.nullable(seat),
  leaders: numbers,
  reason: z.enum(ROUND_ENDINGS),
  cards: numbers,
});
export type ResultView = z.infer<typeof resultView>;

export const REMATCH_STATES = ['offered', 'declined', 'cancelled', 'playing', 'finished'] as const;
export type RematchState = (typeof REMATCH_STATES)[number];

/** Something that happened in a game or a duel. `who` did it, or is meant; in `roundEnded` and `ended`, they won. */
export const happening = z.object({
  type: z.enum([
    'invited',
    'declined',
    'joined',
    'started',
    'played',
    'lost',
    'timedOut',
    'resigned',
    'stopOffered',
    'stopDeclined',
    'stopLapsed',
    'roundEnded',
    'ended',
    'rematchOffered',
    'rematchCancelled',
    'rematchTaken',
  ]),
  who: z.readonly(z.array(z.string())),
  why: z.optional(z.enum([...RESIGNATIONS, ...CONTEST_ENDINGS])),
  round: z.optional(count),
  /** Of a run that was played. */
  result: z.optional(
    z.object({
      game: z.enum(GAMES),
      score: z.nullable(count),
      margin: z.nullable(z.int()),
      against: z.nullable(z.string()),
    }),
  ),
});
export type Happening = z.infer<typeof happening>;

/** What the views of a game and of a duel have in common. */
export const contestView = z.object({
  id,
  kind: z.enum(['game', 'duel']),
  version: count,
  status,
  options,
  /** Null in a tournament. */
  makerId: z.nullable(id),
  tournamentId: z.nullable(id),
  invite: z.optional(z.string()),
  invited: z.array(z.extend(sitter, { seat })),
  /** Those who said no to it or to its rematch, or gave up their seat. */
  left: z.optional(z.array(sitter)),
  you: z.nullable(seat),
  /** The seats that can play now. */
  awaited: numbers,
  winners: numbers,
  ending: z.nullable(z.enum(CONTEST_ENDINGS)),
  /** What the viewer has yet to act on or may not have seen, oldest first. */
  news: z.array(happening),
  /** Once it is over: whether the viewer can offer a rematch, take one up, or go to it. */
  mayRematch: z.optional(z.boolean()),

  seats: z.array(contestSeatView),
  notesStamp: count,
});
export type ContestView = z.infer<typeof contestView>;

export const gameView = z.extend(contestView, {
  kind: z.literal('game'),
  /** With an album: every photo that its rounds can hold. Their order tells nothing of the table. */
  photos: z.optional(z.readonly(z.array(photo))),
  turn: z.nullable(seat),
  turnSince: z.nullable(time),
  deadline: z.nullable(time),
  rematch: z.nullable(z.object({ seat, gameId: id, state: z.enum(REMATCH_STATES) })),
  seats: z.array(seatView),
  round: z.nullable(
    z.object({
      number: count,
      back,
      commitment: z.string(),
      contenders: z.nullable(numbers),
      faceUp: z.nullable(count),
      table: z.array(cell),
    }),
  ),
  results: z.array(resultView),
  recap: z.array(recapEntry),
  run: z.optional(
    z.object({
      kind: z.enum(RUN_KINDS),
      /** Of a daily table. */
      date: z.optional(z.string()),
      duelId: z.nullable(id),
      round: z.nullable(count),
      par: z.nullable(count),
      /** Attempts so far in Memory Match, and cards won in Memo Steal. */
      count,
      score: z.nullable(count),
      margin: z.nullable(z.int()),
    }),
  ),
});
export type GameView = z.infer<typeof gameView>;
