import * as z from 'zod/mini';
import { runView } from '../duel/schemas';
import { gameView, sitter } from '../game/schemas';
import { command, count, id } from '../kernel/schemas';
import type { Routes } from './route';

const date = z.iso.date();

export const dailyTable = z.object({
  date,
  /** That of the table which the player began last. */
  latestDate: z.optional(date),
  run: z.nullable(runView),
  /** The run of the date before, if it was left unfinished. */
  leftOver: z.optional(id),
});
export type DailyTable = z.infer<typeof dailyTable>;

/** A warm-up has no margin. */
export const dailyResult = z.object({ score: count, margin: z.nullable(z.int()) });
export type DailyResult = z.infer<typeof dailyResult>;

const dailyBoard = z.object({
  date,
  /** As it stands today, whichever date is asked for. */
  streak: count,
  /** The best margin first. */
  results: z.array(z.extend(sitter, { ...dailyResult.shape, playerId: id })),
});
export type DailyBoard = z.infer<typeof dailyBoard>;

export const DAILY_ROUTES = {
  'POST /api/daily': {
    summary: "The caller's run for their date: the same however often it is asked for",
    body: command,
    answer: gameView,
  },
  'GET /api/daily': {
    summary: "The caller's date, and their run if they have begun it",
    answer: dailyTable,
  },
  'GET /api/families/{id}/daily': {
    summary: "The family's results for a date, by default the caller's today",
    query: z.object({ date: z.optional(date) }),
    answer: dailyBoard,
  },
} satisfies Routes;
