import * as z from 'zod/mini';
import { duelView } from '../duel/schemas';
import { GAMES } from '../game/modes/options';
import { gameView, sitter } from '../game/schemas';
import { count, id, time } from '../kernel/schemas';
import { gameRecord } from '../record/schema';
import type { Routes } from './route';

/** Null if the player has none for this game. */
export const watchLink = z.object({ link: z.nullable(z.string()) });
export type WatchLink = z.infer<typeof watchLink>;

const results = z.object({ won: count, drawn: count, lost: count });
export type Results = z.infer<typeof results>;

/** From 0, no better than guessing, to 100. Null if there is too little to tell. */
const score = z.nullable(count);

export const playerScores = z.object({
  player: sitter,
  /** Each from 1, or null before the warm-up. */
  levels: z.record(z.enum(GAMES), z.nullable(count)),
  /** Finished games of any kind, solo ones and those with no winner included. */
  games: count,
  /** Of games against others. */
  results: z.record(z.enum(GAMES), results),
  /** Left out, with `trend` empty, for a fellow member who has not played with them. */
  memory: z.optional(z.object({ score, remembered: count, chances: count })),
  /** Most played first. Bots of one level count as one opponent, as do all former players. */
  opponents: z.array(z.extend(results, { opponent: sitter })),
  /** The latest games that have a score, oldest first. `gameId` is given where the caller can open it. */
  trend: z.array(
    z.object({
      at: time,
      game: z.enum(GAMES),
      score: count,
      helped: z.boolean(),
      gameId: z.optional(id),
    }),
  ),
});
export type PlayerScores = z.infer<typeof playerScores>;

/** A duel and, by their ids, the records of the finished runs of its rounds. */
const duelReview = z.object({ duel: duelView, records: z.record(id, gameRecord) });
export type DuelReview = z.infer<typeof duelReview>;

/** A header, since a URL ends up in logs and histories. */
const headers = { 'Magpie-Watch': 'What follows the # in a watch link' };

export const REVIEW_ROUTES = {
  'GET /api/games/{id}/record': {
    summary: 'The finished rounds, with all that is needed to replay and verify them',
    answer: gameRecord,
    isFile: true,
  },
  'GET /api/games/{id}/watch-link': {
    summary: "The player's own link for watching the game",
    answer: watchLink,
  },
  'POST /api/games/{id}/watch-link': {
    summary: 'Make a link for watching the game, unless the player has one',
    answer: watchLink,
  },
  'DELETE /api/games/{id}/watch-link': {
    summary: "Revoke the player's link for watching the game",
    answer: watchLink,
  },
  'GET /api/duels/{id}/review': {
    summary: 'Both sides of each round, to replay',
    answer: duelReview,
  },
  'GET /api/duels/{id}/watch-link': {
    summary: "The player's own link for watching the duel",
    answer: watchLink,
  },
  'POST /api/duels/{id}/watch-link': {
    summary: 'Make a link for watching the duel, unless the player has one',
    answer: watchLink,
  },
  'DELETE /api/duels/{id}/watch-link': {
    summary: "Revoke the player's link for watching the duel",
    answer: watchLink,
  },
  'GET /api/watch/duel': {
    summary: 'The review of the duel that a watch link opens',
    forAnyone: true,
    headers,
    answer: duelReview,
  },
  'GET /api/watch': {
    summary: "A spectator's view of the game that a watch link opens",
    forAnyone: true,
    headers,
    answer: gameView,
  },
  'GET /api/watch/record': {
    summary: 'The record of the game that a watch link opens',
    forAnyone: true,
    headers,
    answer: gameRecord,
    isFile: true,
  },
  'GET /api/players/{id}/scores': {
    summary: "A player's results, head-to-head records and memory score",
    answer: playerScores,
  },
} satisfies Routes;
