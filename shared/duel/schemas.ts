import * as z from 'zod/mini';
import { BOT_LEVELS } from '../game/bot-ids';
import { RESIGNATIONS } from '../game/events';
import { DECKS } from '../game/modes/options';
import { contestSeatView, contestView, REMATCH_STATES } from '../game/schemas';
import { count, id, numbers, time } from '../kernel/schemas';

export const runView = z.object({
  gameId: id,
  pairs: z.optional(count),
  deck: z.optional(z.enum(DECKS)),
  magpie: z.optional(z.enum(BOT_LEVELS)),
  par: z.nullable(count),
  score: z.nullable(count),
  margin: z.nullable(z.int()),
  isOver: z.boolean(),
});
export type RunView = z.infer<typeof runView>;

export const duelView = z.extend(contestView, {
  kind: z.literal('duel'),
  even: z.boolean(),
  /** The caller has a run to play. */
  yourTurn: z.boolean(),
  seats: z.array(
    z.extend(contestSeatView, {
      /** The run that it has begun, a warm-up too. */
      runUnderWay: z.nullable(id),
      deadline: z.nullable(time),
      resigned: z.nullable(z.enum(RESIGNATIONS)),
    }),
  ),
  /** Warm-ups are not among them. `runs` is by seat, and `late` the seats whose time ran out. */
  rounds: z.array(
    z.object({
      number: count,
      isDecided: z.boolean(),
      /** A run of it was lost to damage, so it counts for nobody. */
      isVoid: z.boolean(),
      winner: z.nullable(count),
      late: numbers,
      runs: z.array(z.nullable(runView)),
    }),
  ),
  rematch: z.nullable(z.object({ seat: count, duelId: id, state: z.enum(REMATCH_STATES) })),
});
export type DuelView = z.infer<typeof duelView>;
