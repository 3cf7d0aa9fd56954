import * as z from 'zod/mini';
import { LANGUAGES } from '../kernel/languages';
import { LIMITS } from '../kernel/limits';
import { avatar, person, portrait } from '../kernel/person';
import { commandId, id, line, time, token } from '../kernel/schemas';
import { zoneName } from '../kernel/typed';
import type { Routes } from './route';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const name = line(LIMITS.nameLength);
export const language = z.enum(LANGUAGES);
export const timeZone = z
  .string()
  .check(
    z.maxLength(64),
    z.overwrite(zoneName),
    z.refine(isTimeZone, 'must be a time zone, such as Europe/Rome'),
  );

/** What a player and their helper see. */
export const profile = z.extend(person, {
  language,
  portrait,
  child: z.boolean(),
  /** Large, spoken and never timed, for a grown-up. */
  comfort: z.boolean(),
  helperId: z.nullable(id),
  /** Only where there are two. */
  secondHelperId: z.optional(z.nullable(id)),
});
export type Profile = z.infer<typeof profile>;

export const account = z.extend(profile, { createdAt: time });

export type Account = z.infer<typeof account>;

export const profileChange = z.partial(
  z.object({ name, avatar, language, timeZone, child: z.boolean(), comfort: z.boolean() }),
);
export type ProfileChange = z.infer<typeof profileChange>;

export const signUpRequest = z.object({
  name,
  invite: z.optional(token),
  commandId: z.optional(commandId),
  avatar: z.optional(avatar),
  language: z.optional(language),
  /** A device detects it, so one that the server does not know is left out, and blocks nothing. */
  timeZone: z.optional(z.string()),
});
export type SignUpRequest = z.infer<typeof signUpRequest>;

export const tokenRequest = z.object({ token });

export const session = z.object({
  /** The players signed in on this device, in the order that they came. */
  players: z.array(z.extend(profile, { owner: z.boolean() })),
  /** Those whom the device's players help, and so may play for. */
  relatives: z.array(profile),
  /** Whether a newcomer may sign up with no invitation. */
  openSignUp: z.boolean(),
  /** Whether only this computer can reach the server. */
  loopbackOnly: z.boolean(),
  /** The address to put in links, if the operator gave one or the server is on a network. */
  publicUrl: z.nullable(z.string()),
  /** About how long backups keep what is deleted. */
  backupDays: z.int(),
  /** Only where the owner is signed in. */
  isBackupFailing: z.optional(z.literal(true)),
  /** The public VAPID key, with which a browser subscribes to push. */
  pushKey: z.string(),
});
export type Session = z.infer<typeof session>;

export const PLAYER_ROUTES = {
  'POST /api/players': {
    summary: 'Sign up, and sign in on this device',
    forAnyone: true,
    body: signUpRequest,
    status: 201,
    answer: profile,
  },
  'POST /api/sign-in': {
    summary: "Redeem a sign-in link, or the owner's link, on this device",
    forAnyone: true,
    body: tokenRequest,
    answer: profile,
  },
  'GET /api/session': {
    summary: 'Who is signed in on this device. Renews its cookie',
    forAnyone: true,
    answer: session,
  },
  'POST /api/sign-out': { summary: 'Take the acting player off this device' },
  'GET /api/me': { summary: "The acting player's profile", answer: profile },
  'PATCH /api/me': {
    summary: "Change the acting player's profile",
    body: profileChange,
    answer: profile,
  },
  'PUT /api/me/away': {
    summary: "Stop the player's clocks and reminders until a time, or with null start them again",
    body: z.object({ until: z.nullable(time) }),
    answer: profile,
  },
} satisfies Routes;
