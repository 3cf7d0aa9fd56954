import * as z from 'zod/mini';
import { AVATARS } from './pictures';
import { count, id, time } from './schemas';

export const avatar = z.enum(AVATARS);

/** What those who play with someone may know of them. */
export const person = z.object({
  id,
  name: z.string(),
  avatar,
  timeZone: z.nullable(z.string()),
  awayUntil: z.nullable(time),
  /** By game, the highest step of its ladder that they have reached, from 1. */
  levels: z.optional(z.record(z.string(), count)),
});

export type Person = z.infer<typeof person>;

/** The media id of the photo that is a player's face, for those who may see it. */
export const portrait = z.nullable(id);
