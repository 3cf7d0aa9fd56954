import * as z from 'zod/mini';
import { duelView, runView } from '../duel/schemas';
import { RUN_KINDS } from '../game/events';
import { ruleOptions } from '../game/modes/schemas';
import { gameView, sitter } from '../game/schemas';
import { command, commandId, count, id } from '../kernel/schemas';
import { gameRecord } from '../record/schema';
import { endRequest, gameListQuery, gameSummary, invitation, joinRequest } from './games';
import { noteRequest, notes } from './notes';
import { tokenRequest } from './players';
import type { Routes } from './route';

const { tiebreak, ...duelOptions } = ruleOptions;

export const createDuelRequest = z.object({
  commandId,
  ...duelOptions,
  /** No par and no warm-up: both play the same size, and the better score takes the round. */
  even: z.optional(z.boolean()),
  makerPlays: z.optional(z.boolean()),
  /** A relative in the maker's care is seated at once; anyone else has a seat kept for them. */
  players: z.optional(z.array(z.object({ playerId: id })).check(z.maxLength(2))),
});

/** What a run brought, for its own player and once it has been counted. A step down is never told. */
const runNews = z.object({
  isBest: z.boolean(),
  isNewLevel: z.boolean(),
  level: z.nullable(count),
  nextPar: z.nullable(count),
});
export type RunNews = z.infer<typeof runNews>;

const runStanding = z.extend(runNews, {
  /** The opponent's finished run in the same round. */
  rival: z.nullable(z.extend(runView, { by: sitter })),
  /** The worst score that still takes the round. Null while the opponent has none. */
  target: z.nullable(z.int()),
});
export type RunStanding = z.infer<typeof runStanding>;

const next = z.optional(z.string());
const ofDuel = { body: command, answer: duelView };
const page = z.pick(gameListQuery, { next: true });

export const DUEL_ROUTES = {
  'POST /api/duels': {
    summary: 'Make a duel',
    body: createDuelRequest,
    status: 201,
    answer: duelView,
  },
  'GET /api/me/duels': {
    summary: "A page of the player's duels, those that wait for them first",
    query: gameListQuery,
    answer: z.object({ duels: z.array(gameSummary), next }),
  },
  'DELETE /api/me/duels/{id}': {
    summary: "Take a duel off the player's list, if its log is damaged or lost",
    answer: z.object({ removed: z.boolean() }),
  },
  'POST /api/invitations/duel': {
    summary: 'Read an invitation to a duel. Changes nothing',
    forAnyone: true,
    body: tokenRequest,
    answer: invitation,
  },
  'GET /api/duels/{id}': { summary: 'The duel, with the results so far', answer: duelView },
  'POST /api/duels/{id}/join': {
    summary: 'Take the free seat. One for whom it is kept needs no invite',
    body: joinRequest,
    answer: duelView,
  },
  'POST /api/duels/{id}/runs': {
    summary:
      "The caller's run under way, or else their next, a warm-up included. With too many under way, the refusal's `detail` is the id of one to finish",
    body: command,
    answer: gameView,
  },
  'POST /api/duels/{id}/resign': { summary: 'Resign', ...ofDuel },
  'POST /api/duels/{id}/end': {
    summary: 'Agree to end the duel with no winner, or decline',
    body: endRequest,
    answer: duelView,
  },
  'POST /api/duels/{id}/cancel': { summary: 'Cancel a duel that has not started', ...ofDuel },
  'POST /api/duels/{id}/leave': { summary: 'Turn an invitation down', body: command },
  'POST /api/duels/{id}/rematch': {
    summary: 'Offer a rematch or take one up. Answers the new duel',
    ...ofDuel,
  },
  'GET /api/duels/{id}/notes': { summary: "The duel's stickers and notes", answer: notes },
  'POST /api/duels/{id}/notes': {
    summary: 'Send a sticker or a note',
    body: noteRequest,
    status: 201,
    answer: notes,
  },
  'DELETE /api/duels/{id}/notes/{noteId}': { summary: 'Delete a note of your own', answer: notes },
  'POST /api/practice': {
    summary: "Begin a run against the player's par that does not move it, or their warm-up",
    body: z.object({ commandId, game: ruleOptions.game }),
    status: 201,
    answer: gameView,
  },
  'GET /api/games/{id}/run': {
    summary: "How a run stands: beside the opponent, and beside its own player's past",
    answer: runStanding,
  },
  'GET /api/me/data/duels': {
    summary: "A page of the player's duels, each with its notes",
    query: page,
    answer: z.object({ duels: z.array(z.extend(duelView, notes.shape)), next }),
    isFile: true,
  },
  'GET /api/me/data/runs': {
    summary: "A page of the player's runs, each with its record",
    query: z.object({ next: z.optional(z.string().check(z.regex(/^[\w.-]{1,100}$/))) }),
    answer: z.object({
      runs: z.array(
        z.object({
          id,
          kind: z.enum(RUN_KINDS),
          par: z.nullable(count),
          score: z.nullable(count),
          record: z.nullable(gameRecord),
        }),
      ),
      next,
    }),
    isFile: true,
  },
} satisfies Routes;
