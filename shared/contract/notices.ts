import * as z from 'zod/mini';
import { because, between, command, count, id, time } from '../kernel/schemas';
import { addressIn } from '../kernel/typed';
import { profile, tokenRequest } from './players';
import type { Routes } from './route';

export const channel = z.enum(['push', 'mail']);
export type Channel = z.infer<typeof channel>;

export const failure = z.enum([
  /** The push service or mail server did not answer, or had a fault. It is tried again. */
  'unreachable',
  /** It asked Magpie to slow down. It is tried again. */
  'busy',
  /** The mail server refused Magpie's own user name or password. It is tried again. */
  'login-refused',
  /** The browser has given up its subscription. */
  'gone',
  /** The mail server knows no such address. */
  'address-refused',
  /** SES is in its sandbox, or has not verified the sender. */
  'not-verified',
  'refused',
]);
export type Failure = z.infer<typeof failure>;

const minuteOfDay = between(0, 24 * 60 - 1);
/** Minutes after midnight, on the player's own clock. */
export const quietHours = z
  .object({ from: minuteOfDay, to: minuteOfDay })
  .check(z.refine(({ from, to }) => from !== to, 'must not begin and end at the same time'));
export type QuietHours = z.infer<typeof quietHours>;

const lastDelivery = z.object({ at: time, failure: z.nullable(failure) });
export type LastDelivery = z.infer<typeof lastDelivery>;

const channelStatus = {
  /** It is set up, and its last attempt did not fail. */
  works: z.boolean(),
  last: z.nullable(lastDelivery),
  /** When its reader last opened or confirmed a test, or confirmed the address. */
  testReceivedAt: z.nullable(time),
};

/** On the player's own clock, or UTC's if they have no zone. Null for never. */
const ownHour = z.nullable(between(0, 23));
const ownHours = {
  /** Of the one message a day that takes the place of all others but a deadline's warning. */
  digestHour: ownHour,
  /** Of the daily table's reminder. */
  dailyHour: ownHour,
};

export const noticeStatus = z.object({
  push: z.object({
    ...channelStatus,
    devices: count,
    publicKey: z.string(),
    /** The last delivery to the device that asks. */
    lastHere: z.nullable(lastDelivery),
  }),
  mail: z.object({
    ...channelStatus,
    /** Whether this server can send mail at all. */
    available: z.boolean(),
    address: z.nullable(z.string()),
    /** An address that has not been confirmed yet. */
    pendingAddress: z.nullable(z.string()),
    /** How the request to confirm it fared. */
    pendingLast: z.nullable(lastDelivery),
    /** False until the player says that it was they who confirmed the address, on another device. */
    signsIn: z.boolean(),
    subscribed: z.boolean(),
  }),
  /** They apply once the player's time zone is known. */
  quietHours: z.nullable(quietHours),
  ...ownHours,
  /** True for a child, whose notices go to their helper instead. */
  goToHelper: z.boolean(),
});
export type NoticeStatus = z.infer<typeof noticeStatus>;

export const noticeChange = z.partial(
  z.object({
    quietHours: z.nullable(quietHours),
    ...ownHours,
    mailSubscribed: z.boolean(),
    mailSignsIn: z.literal(true),
  }),
);
export type NoticeChange = z.infer<typeof noticeChange>;

const base64 = z.string().check(z.regex(/^[\w+/-]{1,200}={0,2}$/));
export const pushEndpoint = z.object({ endpoint: z.string().check(z.maxLength(2048)) });
export const pushSubscription = z.extend(pushEndpoint, {
  keys: z.object({ p256dh: base64, auth: base64 }),
});
export type PushSubscriptionJson = z.infer<typeof pushSubscription>;

/** Before the @, all that RFC 5322 allows unquoted. Letters of any script count, as in RFC 6531. */
const WORD = /[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]+/u.source;
const LABEL = /(?!-)[\p{L}\p{M}\p{N}-]+(?<!-)/u.source;
const ADDRESS = new RegExp(`^${WORD}(\\.${WORD})*@${LABEL}(\\.${LABEL})*$`, 'u');

export const address = z.string().check(
  z.maxLength(254, { abort: true }),
  z.overwrite(addressIn),
  z.refine((text) => ADDRESS.test(text), because('address', 'must be an e-mail address')),
  z.refine((text) => /@.*\./.test(text), because('address-domain', 'must have a dot after the @')),
);
export const addressRequest = z.object({
  address,
  /** For a helper: whether confirming it also signs its reader in. By default it does. */
  signsIn: z.optional(z.boolean()),
});

/** For a device that is lost: `remove` stops the e-mail address too, since that device can read its mail. */
export const lossQuery = z.object({ address: z.optional(z.literal('remove')) });
export const channelRequest = z.object({ channel });
/** Without a channel, the test goes by every one that is set up. */
export const testRequest = z.partial(channelRequest);

export const nudgeStatus = z.object({
  /** When the caller may next nudge in this game, or null if they may now. */
  nextAt: z.nullable(time),
});
export type NudgeStatus = z.infer<typeof nudgeStatus>;

/** What a push holds: a declarative Web Push message, which the service worker shows where the browser does not. */
export interface PushPayload {
  web_push: 8030;
  /** So that Safari wakes the service worker, which takes down what this one replaces. */
  mutable: true;
  notification: {
    title: string;
    body: string;
    navigate: string;
    /** The page's path, by which it finds and closes a notice that the browser showed by itself. */
    data: string;
    lang: string;
    tag: string;
    /** Where WebKit's first releases look for it. */
    app_badge?: number;
  };
  /** How many turns wait. Left out by news that does not change that. */
  app_badge?: number;
}

export const nudgeRequest = z.extend(command, {
  /** Whom to nudge. It is refused unless they are awaited. By default the first who is. */
  playerId: z.optional(id),
});
const nudged = z.extend(nudgeStatus, { reaches: z.enum(['player', 'digest', 'helper', 'nobody']) });

export const NOTICE_ROUTES = {
  'GET /api/me/notices': {
    summary: 'How notices reach the player, and how the last one fared on each channel',
    answer: noticeStatus,
  },
  'PATCH /api/me/notices': {
    summary: 'Change the quiet hours or the daily messages, or turn notices by e-mail on or off',
    body: noticeChange,
    answer: noticeStatus,
  },
  'POST /api/me/notices/test': { summary: 'Send a test notice', body: testRequest },
  'POST /api/me/notices/received': {
    summary: 'Say that a test notice arrived',
    body: channelRequest,
    answer: noticeStatus,
  },
  'POST /api/me/push-subscriptions': {
    summary: "Send notices to this browser's push subscription",
    body: pushSubscription,
    status: 201,
    /** `works` is false if the push service has turned this subscription down. */
    answer: z.object({ works: z.boolean() }),
  },
  'POST /api/me/push-subscriptions/remove': {
    summary: 'Stop sending notices to a push subscription',
    body: pushEndpoint,
  },
  'PUT /api/me/address': {
    summary: 'Give an e-mail address, which is sent a request to confirm it',
    body: addressRequest,
    answer: noticeStatus,
  },
  'DELETE /api/me/address': { summary: "Forget the player's e-mail address", answer: noticeStatus },
  'DELETE /api/me/address/pending': {
    summary: 'Forget an address that has not been confirmed',
    answer: noticeStatus,
  },
  'POST /api/confirm-address': {
    summary:
      'Confirm an e-mail address by the link sent to it. Signs in only if a helper gave it for that',
    forAnyone: true,
    body: tokenRequest,
    answer: profile,
  },
  'POST /api/unsubscribe/{token}': {
    summary: 'Stop notices by e-mail, in one click (RFC 8058)',
    forAnyone: true,
    params: tokenRequest,
  },
  'GET /api/unsubscribe/{token}': {
    summary: 'Redirects to the page that asks first, for mail programs that open the link',
    forAnyone: true,
    params: tokenRequest,
    status: 303,
  },
  'GET /api/games/{id}/nudge': { summary: 'When the caller may next nudge', answer: nudgeStatus },
  'POST /api/games/{id}/nudge': {
    summary: 'Nudge the player who is on turn, once a day',
    body: nudgeRequest,
    answer: nudged,
  },
  'POST /api/duels/{id}/nudge': {
    summary: 'Nudge the player who has a run to play, once a day',
    body: nudgeRequest,
    answer: nudged,
  },
} satisfies Routes;
