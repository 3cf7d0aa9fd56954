import * as z from 'zod/mini';
import { BOT_LEVELS } from '../game/bot-ids';
import { options, ruleOptions } from '../game/modes/schemas';
import { ending, sitter, status } from '../game/schemas';
import { LIMITS } from '../kernel/limits';
import { between, command, commandId, count, id, time } from '../kernel/schemas';
import { DECIDERS, TOURNAMENT_ENDINGS, WITHDRAWALS } from '../tournament/events';
import { FORMATS, PLAYS } from '../tournament/options';
import { TIEBREAKS } from '../tournament/standings';
import { bots, joinRequest, recall } from './games';
import { noteRequest, notes } from './notes';
import { name, tokenRequest } from './players';
import type { Routes } from './route';

const { mostEntrants, gamesAtOnce } = LIMITS;
const format = z.enum(FORMATS);
/** A player's id, or a bot's. */
const entrantId = z.string().check(z.minLength(1), z.maxLength(64));

// Anyone may be invited to a tournament, so it has no album.
const { album, ...openRuleOptions } = ruleOptions;

export const createTournamentRequest = z.object({
  commandId,
  name: z.optional(name),
  format,
  size: count,
  ...openRuleOptions,
  game: z.optional(ruleOptions.game),
  play: z.optional(z.enum(PLAYS)),
  /** With `duels`: no par. */
  even: z.optional(z.boolean()),
  gamesAtOnce: z.optional(between(1, gamesAtOnce)),
  bots: z.optional(bots.check(z.maxLength(mostEntrants))),
  /** False keeps the organiser out of play. */
  makerPlays: z.optional(z.boolean()),
  /** A relative in the organiser's care is entered at once. Anyone else within reach has a place kept, and is told. */
  players: z.optional(
    z
      .array(z.object({ playerId: id, recall: z.optional(recall) }))
      .check(z.maxLength(mostEntrants)),
  ),
});
export type CreateTournamentRequest = z.infer<typeof createTournamentRequest>;

export const entrantRequest = z.object({ commandId, playerId: entrantId });
export const entrantRecallRequest = z.extend(entrantRequest, { recall });
export const botRequest = z.object({ commandId, level: z.enum(BOT_LEVELS) });

const member = z.extend(sitter, { playerId: entrantId });
export type Member = z.infer<typeof member>;

/** One of a pairing's two places, which is also that player's seat in its games. */
const side = z.literal([0, 1]);
const scores = z.readonly(z.tuple([count, count]));

const entrantView = z.extend(member, {
  recall,
  withdrawn: z.nullable(z.enum(WITHDRAWALS)),
  /** Has a pairing still to play. */
  inPlay: z.boolean(),
  /** The time away that the tournament has granted, and the whole days left after it. */
  awayUntil: z.nullable(time),
  awayDaysLeft: count,
});
export type EntrantView = z.infer<typeof entrantView>;

const pairingView = z.object({
  number: count,
  stage: count,
  /** Null is a bye in a knockout's first stage, and a winner still to come in a later one. */
  players: z.readonly(z.tuple([z.nullable(entrantId), z.nullable(entrantId)])),
  outcome: z.nullable(
    z.object({ winner: z.nullable(side), by: z.enum(DECIDERS), rounds: scores, cards: scores }),
  ),
  /** Why its loser had left the tournament, if that is what decided it. */
  withdrawal: z.nullable(z.enum(WITHDRAWALS)),
});
export type PairingView = z.infer<typeof pairingView>;

const tournamentGame = z.object({
  id,
  kind: z.enum(['game', 'duel']),
  /** The sides that it waits for. In a duel that may be both. */
  awaited: z.array(side),
  pairing: count,
  players: z.readonly(z.tuple([entrantId, entrantId])),
  starter: side,
  status,
  rounds: scores,
  winner: z.nullable(side),
  ending: z.nullable(ending),
  turnSince: z.nullable(time),
  deadline: z.nullable(time),
});
export type TournamentGame = z.infer<typeof tournamentGame>;

const standingView = z.object({
  playerId: entrantId,
  place: count,
  shared: z.boolean(),
  decidedBy: z.nullable(z.enum(TIEBREAKS)),
  points: count,
  won: count,
  drawn: count,
  lost: count,
  roundDifference: z.int(),
  cardDifference: z.int(),
});
export type StandingView = z.infer<typeof standingView>;

const heading = {
  id,
  /** Left out if it was given none, or its maker has been deleted. */
  name: z.optional(z.string()),
  status,
  format,
  size: count,
  options,
  gamesAtOnce: count,
  organiser: member,
  /** Both are left out for games by turns. */
  play: z.optional(z.enum(PLAYS)),
  even: z.optional(z.boolean()),
};

/** What the holder of an invitation is shown before they join. */
export const tournamentInvitation = z.object({
  ...heading,
  entrants: z.array(z.extend(member, { recall })),
  /** Those for whom a place is kept. */
  invited: z.array(member),
});
export type TournamentInvitation = z.infer<typeof tournamentInvitation>;

export const tournamentView = z.object({
  ...heading,
  version: count,
  /** While it waits, to its organiser and entrants. */
  invite: z.optional(z.string()),
  entrants: z.array(entrantView),
  invited: z.array(member),
  pairings: z.array(pairingView),
  /** Those begun so far. */
  games: z.array(tournamentGame),
  /** Best first. Empty in a knockout, and before the start. */
  standings: z.array(standingView),
  winners: z.readonly(z.array(entrantId)),
  ending: z.nullable(z.enum(TOURNAMENT_ENDINGS)),
  startedAt: z.nullable(time),
  endedAt: z.nullable(time),
});
export type TournamentView = z.infer<typeof tournamentView>;

export const tournamentSummary = z.object({
  ...heading,
  entrants: z.array(entrantId),
  /** Those for whom a place is kept. Left out if there are none. */
  invited: z.optional(z.array(entrantId)),
  /** How many pairings there are, and how many are decided. Byes do not count. */
  pairings: count,
  decided: count,
  winners: z.array(member),
  ending: z.nullable(z.enum(TOURNAMENT_ENDINGS)),
  /** When it was made, started or ended. */
  since: time,
});
export type TournamentSummary = z.infer<typeof tournamentSummary>;

export const tournamentListQuery = z.object({
  next: z.optional(z.string().check(z.regex(/^[\w.]{1,64}$/))),
  /** Only those that this player entered or organises too. */
  player: z.optional(entrantId),
});
export type TournamentListQuery = z.infer<typeof tournamentListQuery>;

export const tournamentList = z.object({
  tournaments: z.array(tournamentSummary),
  next: z.optional(z.string()),
});
export type TournamentList = z.infer<typeof tournamentList>;

export const TOURNAMENT_ROUTES = {
  'POST /api/tournaments': {
    summary: 'Make a tournament. It starts when it is full',
    body: createTournamentRequest,
    status: 201,
    answer: tournamentView,
  },
  'GET /api/me/tournaments': {
    summary: "A page of the player's tournaments, the unfinished first",
    query: tournamentListQuery,
    answer: tournamentList,
  },
  'POST /api/invitations/tournament': {
    summary: 'Read an invitation to a tournament. Changes nothing',
    forAnyone: true,
    body: tokenRequest,
    answer: tournamentInvitation,
  },
  'GET /api/tournaments/{id}': {
    summary: 'The tournament, with its games and results so far',
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/join': {
    summary: 'Take a free place. The organiser, and one for whom it is kept, need no invite',
    body: joinRequest,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/withdraw': {
    summary: 'Give up a place before the start, or forfeit all remaining games after it',
    body: command,
  },
  'POST /api/tournaments/{id}/recall': {
    summary: "Set an entrant's recall help, in running games too",
    body: entrantRecallRequest,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/enter': {
    summary: "Enter a relative in the organiser's care, or keep a place for someone else",
    body: entrantRequest,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/bots': {
    summary: 'Fill a place with a bot',
    body: botRequest,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/remove': {
    summary: 'Remove an entrant',
    body: entrantRequest,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/start': {
    summary: 'Start with those who have entered',
    body: command,
    answer: tournamentView,
  },
  'POST /api/tournaments/{id}/rematch': {
    summary: 'The next tournament, the same one whoever asks, with a place kept for each entrant',
    body: z.object({ commandId, name: z.optional(name) }),
    answer: tournamentView,
  },
  'GET /api/tournaments/{id}/notes': {
    summary: "The tournament's stickers and notes",
    answer: notes,
  },
  'POST /api/tournaments/{id}/notes': {
    summary: 'Send a sticker or a note',
    body: noteRequest,
    status: 201,
    answer: notes,
  },
  'DELETE /api/tournaments/{id}/notes/{noteId}': {
    summary: 'Delete a note of your own',
    answer: notes,
  },
  'POST /api/tournaments/{id}/end': {
    summary: 'End the tournament with no champion',
    body: command,
    answer: tournamentView,
  },
} satisfies Routes;
