import * as z from 'zod/mini';
import { CONTEST_KINDS } from '../contest/contest';
import { id, time, token } from '../kernel/schemas';
import { address, lossQuery } from './notices';
import { profile } from './players';
import type { Routes } from './route';

/** A page of this site, to open after signing in. */
const path = z.string().check(z.maxLength(200), z.regex(/^\/(?!\/)[\w/-]*$/));

export const mailSignInRequest = z.object({ address, path: z.optional(path) });

export const renewRequest = z.object({ token, path: z.optional(path) });

export const renewal = z.object({ sentTo: z.enum(['mail', 'helper', 'nobody']) });

export type Renewal = z.infer<typeof renewal>;

export const codeRequest = z.object({ code: z.string().check(z.maxLength(64)) });

export const newDevice = z.object({ link: z.string(), code: z.string(), codeExpiresAt: time });

export type NewDevice = z.infer<typeof newDevice>;

export const devices = z.object({
  devices: z.array(
    z.object({
      id,
      userAgent: z.string(),
      addedAt: time,
      seenAt: time,
      current: z.boolean(),
      push: z.boolean(),
    }),
  ),
});

export type Devices = z.infer<typeof devices>;

export const SIGN_IN_ROUTES = {
  'GET /api/sign-in/ways': {
    summary: 'Whether this server can mail a sign-in link',
    forAnyone: true,
    answer: z.object({ mail: z.boolean() }),
  },
  'POST /api/sign-in/mail': {
    summary: 'Mail a sign-in link and code to a confirmed address. Any address gets this answer',
    forAnyone: true,
    body: mailSignInRequest,
  },
  'POST /api/sign-in/code': {
    summary: 'Sign in on this device with a short code',
    forAnyone: true,
    body: codeRequest,
    answer: profile,
  },
  'POST /api/sign-in/renew': {
    summary: 'For an expired link: mail a fresh one, or ask the helper for one',
    forAnyone: true,
    body: renewRequest,
    answer: renewal,
  },
  'POST /api/sign-in/ask': {
    summary:
      'From a plain link to a table that waits for a player: ask their helper for a sign-in link',
    forAnyone: true,
    body: z.object({ kind: z.enum(CONTEST_KINDS), id, playerId: id }),
    answer: renewal,
  },
  'GET /api/me/devices': {
    summary: 'The devices that the player is signed in on',
    answer: devices,
  },
  'POST /api/me/sign-in-codes': {
    summary: 'Make a link and a short code that sign the player in on another device',
    status: 201,
    answer: newDevice,
  },
  'DELETE /api/me/devices/{id}': {
    summary: 'Sign a device out, and kill every link and code made so far',
    query: lossQuery,
    answer: devices,
  },
} satisfies Routes;
