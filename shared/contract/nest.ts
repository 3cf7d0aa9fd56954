import * as z from 'zod/mini';
import { sitter } from '../game/schemas';
import { dayOf, mondayOf } from '../kernel/calendar';
import { count, id, picture, time } from '../kernel/schemas';
import type { Routes } from './route';

const monday = z.iso.date();
export const treasures = z.readonly(z.array(picture));

const weekView = z.object({
  week: monday,
  isClosed: z.boolean(),
  /** One for each member, its treasures oldest first. */
  nests: z.array(z.object({ playerId: id, treasures })),
  steals: z.array(z.object({ by: id, from: id, treasure: picture })),
  crowned: z.readonly(z.array(id)),
  /** The treasures of all closed weeks, as it stands today. */
  hoard: count,
});
export type WeekView = z.infer<typeof weekView>;

/** Of its people it names only those who are members today. */
export const pastWeek = z.object({
  week: monday,
  count,
  /** The first few of them. */
  treasures,
  steals: count,
  crowned: z.array(sitter),
});
export type PastWeek = z.infer<typeof pastWeek>;

const loot = z.object({
  /** What the caller's daily table put into their nest. */
  found: treasures,
  steal: z.nullable(z.object({ by: sitter, from: sitter, treasure: picture })),
});
export type Loot = z.infer<typeof loot>;

export const NEST_ROUTES = {
  'GET /api/families/{id}/nest': {
    summary: "The family's nests in the week of a Monday, by default this week",
    query: z.object({
      week: z.optional(
        monday.check(
          z.refine(
            (date) => dayOf(date) > 0 && date < '3000' && mondayOf(date) === date,
            'must be a Monday',
          ),
        ),
      ),
    }),
    answer: weekView,
  },
  'GET /api/families/{id}/hoard': {
    summary: 'All that the family has gathered, with a page of its closed weeks, the newest first',
    query: z.object({ next: z.optional(monday) }),
    answer: z.object({
      hoard: count,
      /** The dates on which two members finished the daily table, and the most of them in a row. */
      daysTogether: count,
      longestStreak: count,
      /** The latest tournaments that were played within the family. */
      cups: z.array(z.object({ id, at: time, winners: z.array(sitter) })),
      weeks: z.array(pastWeek),
      next: z.optional(monday),
    }),
  },
  'GET /api/me/loot/{id}': {
    summary: "What one of the caller's daily tables, games or duels has brought or cost their nest",
    answer: loot,
  },
} satisfies Routes;
