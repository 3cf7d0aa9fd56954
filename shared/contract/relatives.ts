import * as z from 'zod/mini';
import { LIMITS } from '../kernel/limits';
import { person } from '../kernel/person';
import { commandId, id, time } from '../kernel/schemas';
import { lossQuery } from './notices';
import { account, name, profile, profileChange } from './players';
import type { Routes } from './route';

export const relativeRequest = z.extend(profileChange, {
  commandId,
  name,
  /** One of the helper's families. By default the oldest that they keep, or else that lets them bring someone in. */
  familyId: z.optional(id),
});
export type RelativeRequest = z.infer<typeof relativeRequest>;

const relative = z.extend(profile, {
  /** When they last opened Magpie on a device that is still signed in. */
  seenAt: z.nullable(time),
});
export type Relative = z.infer<typeof relative>;

export const linkRequest = z.object({
  /** The game or duel to open, once signed in. */
  gameId: z.optional(id),
  duelId: z.optional(id),
});

const personalLink = z.object({ link: z.string() });

export const RELATIVE_ROUTES = {
  'GET /api/me/relatives': {
    summary: 'Those whom the player helps',
    answer: z.object({ relatives: z.array(relative) }),
  },
  'POST /api/me/relatives': {
    summary: "Add a relative, by default with the helper's language and time zone",
    body: relativeRequest,
    status: 201,
    answer: profile,
  },
  'GET /api/me/helper': {
    summary: "The player's helper",
    answer: z.object({
      helper: z.nullable(person),
      secondHelper: z.optional(person),
      /** Whether either owns the server, and if so their name. */
      isOwner: z.boolean(),
      ownerName: z.optional(z.string()),
    }),
  },
  'DELETE /api/me/helper': {
    summary: "Dismiss the helpers. Kills the player's links and signs out their other devices",
  },
  'GET /api/players': {
    summary: 'Everyone on the server. For its owner',
    answer: z.object({ players: z.array(account) }),
  },
  'POST /api/players/{id}/link': {
    summary: 'Make a sign-in link for a relative or, as the owner, for anyone. Older links live on',
    body: linkRequest,
    answer: personalLink,
  },
  'POST /api/players/{id}/lost-phone': {
    summary: "Sign out a player's devices, kill their links and make a new one",
    query: lossQuery,
    answer: personalLink,
  },
  'PUT /api/players/{id}/helpers': {
    summary:
      "Set a relative's helpers, from their families: to add a second, hand over or step down",
    body: z.object({
      helperIds: z.array(id).check(z.minLength(1), z.maxLength(LIMITS.helpersPerPlayer)),
    }),
  },
  'DELETE /api/players/{id}': {
    summary: 'Delete yourself, a child in your care or, as the owner, anyone',
  },
} satisfies Routes;
