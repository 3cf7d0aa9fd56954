import * as z from 'zod/mini';
import { CONTEST_KINDS } from '../contest/contest';
import { runView } from '../duel/schemas';
import { sitter } from '../game/schemas';
import { count, id, time } from '../kernel/schemas';
import { dailyResult, dailyTable } from './daily';
import { familyHeading, feed, member } from './families';
import { gameListQuery, gameSummary } from './games';
import { pastWeek, treasures } from './nest';
import { unread } from './notes';
import type { Routes } from './route';
import { tournamentSummary } from './tournaments';

const room = z.extend(familyHeading, {
  /** How many are in it. `faces` holds the player and a few others: those with the fullest nests, and recent opponents. */
  size: count,
  faces: z.array(z.extend(member, { today: z.nullable(dailyResult), treasures })),
  isKeeper: z.boolean(),
  streak: count,
  week: z.iso.date(),
  hoard: count,
  /** Null if it had no treasure. */
  lastWeek: z.nullable(pastWeek),
  /** Someone to play with, once the daily table is done. */
  suggested: z.optional(id),
  feed,
});
export type Room = z.infer<typeof room>;

const home = z.object({
  /** Games and duels: the most pressing of the unfinished, then the latest that have ended. */
  games: z.array(gameSummary),
  /** Whether there are unfinished ones beyond these. */
  hasMore: z.boolean(),
  /** The unfinished ones, and those that ended in the last three days. */
  tournaments: z.array(tournamentSummary),
  /** With `isCut` there may be more than it counts. */
  unread: z.extend(unread, { isCut: z.boolean() }),
  daily: dailyTable,
  /** Of the grown-ups whom the player helps, the one whose turn has waited longest, if that is two days or more. */
  silent: z.optional(z.object({ relative: sitter, kind: z.enum(CONTEST_KINDS), id })),
  families: z.array(familyHeading),
  room: z.nullable(room),
});
export type HomeView = z.infer<typeof home>;

const ended = { id, endedAt: time };
const historyItem = z.discriminatedUnion('kind', [
  z.object({ ...ended, kind: z.enum(CONTEST_KINDS), summary: gameSummary }),
  /** Its `id` is that of its run. */
  z.object({ ...ended, kind: z.literal('daily'), date: z.iso.date(), run: runView }),
  z.object({ ...ended, kind: z.literal('tournament'), summary: tournamentSummary }),
]);
export type HistoryItem = z.infer<typeof historyItem>;

export const HOME_ROUTES = {
  'GET /api/me/history': {
    summary:
      'A page of all that the player has finished, the newest first. With a filter, only games and duels',
    query: z.extend(z.pick(gameListQuery, { game: true, opponent: true, outcome: true }), {
      next: z.optional(z.string().check(z.regex(/^\d{14}\.[\w-]{1,64}$/))),
    }),
    answer: z.object({ items: z.array(historyItem), next: z.optional(z.string()) }),
  },
  'GET /api/me/home': {
    summary: "All that Home shows. The room is that of `family`, or else of the player's largest",
    query: z.object({ family: z.optional(id) }),
    answer: home,
  },
} satisfies Routes;
