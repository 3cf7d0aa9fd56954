import * as z from 'zod/mini';
import { CONTEST_KINDS } from '../contest/contest';
import { runView } from '../duel/schemas';
import { BOT_LEVELS } from '../game/bot-ids';
import { RECALLS } from '../game/events';
import { GAMES, MOST_SEATS } from '../game/modes/options';
import { options, ruleOptions } from '../game/modes/schemas';
import { OUTCOMES } from '../game/outcome';
import { contestView, ending, gameView, sitter, status } from '../game/schemas';
import { person } from '../kernel/person';
import { command, commandId, count, id, numbers, time, token } from '../kernel/schemas';
import { tokenRequest } from './players';
import type { Routes } from './route';

export const recall = z.enum(RECALLS);
export const bots = z.array(z.enum(BOT_LEVELS));

export const createGameRequest = z.object({
  commandId,
  ...ruleOptions,
  seats: count,
  starter: z.nullish(count),
  bots: z.optional(bots.check(z.maxLength(MOST_SEATS))),
  /** False sets the game up for others. */
  makerPlays: z.optional(z.boolean()),
  /** A relative in the maker's care is seated at once; anyone else has a seat kept for them. */
  players: z.optional(
    z.array(z.object({ playerId: id, recall: z.optional(recall) })).check(z.maxLength(MOST_SEATS)),
  ),
});
export type CreateGameRequest = z.infer<typeof createGameRequest>;

export const joinRequest = z.object({ commandId, invite: z.optional(token) });
export const recallRequest = z.object({ commandId, seat: count, recall });
export const endRequest = z.object({ commandId, agree: z.boolean() });

export const moveRequest = z.object({
  commandId,
  expectedVersion: count,
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('flip'), position: count }),
    z.object({ type: z.literal('ask'), seat: count, picture: z.string().check(z.maxLength(64)) }),
  ]),
  /** A flip whose answer has yet to come. It is made first, unless it has been, and `expectedVersion` is the one before it. */
  after: z.optional(z.object({ commandId, position: count })),
});

/** What the holder of an invitation is shown before they join. */
export const invitation = z.extend(
  z.pick(contestView, { id: true, kind: true, status: true, options: true, invited: true }),
  {
    maker: sitter,
    seats: z.array(z.extend(sitter, { recall: z.optional(recall) })),
    /** Of a duel. */
    even: z.optional(z.boolean()),
    toBeat: z.optional(z.nullable(z.extend(runView, { by: sitter }))),
  },
);
export type Invitation = z.infer<typeof invitation>;

export const gameSummary = z.object({
  id,
  kind: z.enum(CONTEST_KINDS),
  status,
  options,
  tournamentId: z.nullable(id),
  you: z.nullable(count),
  yourTurn: z.boolean(),
  /** A seat is kept for the player, who has not answered. */
  invited: z.boolean(),
  turn: z.nullable(count),
  round: count,
  /** A seat that is kept for someone is listed under their name. */
  seats: z.array(z.extend(sitter, { roundsWon: count })),
  winners: numbers,
  ending: z.nullable(ending),
  news: contestView.shape.news,
  left: contestView.shape.left,
  /** For the player; `none` until the game is over, and if they did not play, played alone or nobody won. */
  outcome: z.enum(OUTCOMES),
  deadline: z.optional(time),
  /** One more missed deadline puts the player out. */
  isLastChance: z.optional(z.boolean()),
  /** The player has resigned, or sits a deciding round out. */
  isOut: z.optional(z.boolean()),
  /** Someone has suggested stopping, and the player has not answered. */
  isAskedToEnd: z.optional(z.boolean()),
  /** When the game was made, the turn passed or the game ended. */
  since: time,
});
export type GameSummary = z.infer<typeof gameSummary>;

export const gameListQuery = z.object({
  next: z.optional(z.string().check(z.regex(/^(open\.\d{1,6}|past\.[\w.-]{0,100})$/))),
  status: z.optional(z.enum(['unfinished', 'finished'])),
  game: z.optional(z.enum(GAMES)),
  opponent: z.optional(z.string().check(z.maxLength(64))),
  outcome: z.optional(z.enum(OUTCOMES)),
});
export type GameListQuery = z.infer<typeof gameListQuery>;

export const gameList = z.object({ games: z.array(gameSummary), next: z.optional(z.string()) });
export type GameList = z.infer<typeof gameList>;

export const GAME_ROUTES = {
  'POST /api/games': {
    summary: 'Make a game',
    body: createGameRequest,
    status: 201,
    answer: gameView,
  },
  'GET /api/me/games': {
    summary: "A page of the player's games, those that wait for them first",
    query: gameListQuery,
    answer: gameList,
  },
  'DELETE /api/me/games/{id}': {
    summary: "Take a game off the player's list, if its log is damaged or lost",
    answer: z.object({ removed: z.boolean() }),
  },
  'GET /api/me/people': {
    summary: 'Those whom the player has played with',
    answer: z.object({ people: z.array(person) }),
  },
  'POST /api/invitations/game': {
    summary: 'Read an invitation to a game. Changes nothing',
    forAnyone: true,
    body: tokenRequest,
    answer: invitation,
  },
  'GET /api/games/{id}': { summary: 'The game as the player may see it', answer: gameView },
  'POST /api/games/{id}/join': {
    summary:
      'Take the lowest free seat that is not kept for others. One for whom a seat is kept needs no invite',
    body: joinRequest,
    answer: gameView,
  },
  'POST /api/games/{id}/moves': {
    summary: 'Flip a card, or ask for one',
    body: moveRequest,
    answer: gameView,
  },
  'POST /api/games/{id}/recall': {
    summary: "Set a seat's recall help",
    body: recallRequest,
    answer: gameView,
  },
  'POST /api/games/{id}/resign': { summary: 'Resign', body: command, answer: gameView },
  'POST /api/games/{id}/end': {
    summary: 'Agree to end the game with no winner, or decline',
    body: endRequest,
    answer: gameView,
  },
  'POST /api/games/{id}/cancel': {
    summary: 'Cancel a game that has not started',
    body: command,
    answer: gameView,
  },
  'POST /api/games/{id}/leave': {
    summary: 'Give up a seat or an invitation before the start',
    body: command,
  },
  'POST /api/games/{id}/rematch': {
    summary: "Offer a rematch or take one up. Answers the new game's view",
    body: command,
    answer: gameView,
  },
  'POST /api/games/{id}/here': {
    summary: 'Say that the player has the table open, so that the others poll it often',
  },
} satisfies Routes;
