// What to send to one reader, what to drop, and when to look again. Quiet hours, bundles, the one message a day, notes that ride
// along and the flood after an outage are all cases of it.
import type { QuietHours } from '../../../shared/contract/notices';
import { LIMITS } from '../../../shared/kernel/limits';
import { HOUR, MINUTE } from '../../../shared/kernel/time';
import { afterQuietHours } from './quiet-hours';

/** In the order in which they lead a message. */
export const ROLES = [
  'asked',
  'digest',
  'timed',
  'plea',
  'warning',
  'nudge',
  'reminder',
  'turn',
  'invitation',
  'news',
  'note',
  'summary',
] as const;
export type Role = (typeof ROLES)[number];

/** The reader has asked for these, or chosen their hour. */
const AT_ANY_HOUR: Role[] = ['asked', 'digest', 'timed'];
/** Someone is waiting for each of these, or a game is at stake. */
const BESIDE_THE_DIGEST: Role[] = ['asked', 'digest', 'plea', 'warning'];
export const OF_A_TURN: Role[] = ['warning', 'nudge', 'reminder', 'turn'];

/** A note shares the notice of one that was told this recently in the same place, and is still unread. */
const SHARED_FOR = 10 * MINUTE;
/** Notices that come this late are rationed. */
const GRACE = 15 * MINUTE;

export interface Timing {
  /** Facts about one place go in one message. */
  place?: string;
  /** Facts about several places that have one occasion go in one message too. */
  occasion?: string;
  notBefore?: number;
  /** It goes by then, whatever the quiet hours. */
  notAfter?: number;
  /** A digest that has nothing of its own to say. */
  isEmpty?: boolean;
  /** It goes with another message about its place, or not at all. */
  isRider?: boolean;
}

export interface Entry extends Timing {
  role: Role;
  /** Only entries about one player share a message. */
  playerId: string;
  /** A helper is asked to pass it on, which they do place by place. */
  toHelper?: true;
  place: string;
  /** When it was to go, or is to be tried again. */
  at: number;
  /** It has been tried, and some channel is not done. */
  isBegun: boolean;
  /** It was tried as part of a bundle. */
  isBundled?: boolean;
}

export interface Reader {
  timeZone: string | null;
  quietHours: QuietHours | null;
  hasDigest: boolean;
  /** When late notices were sent in the last hour. */
  lateSent: readonly number[];
  /** The notes that were told lately, and are still unread. */
  toldNotes: readonly { place: string; at: number }[];
}

export interface Batch<Some> {
  /** The first leads it. */
  entries: [Some, ...Some[]];
  /** How many places it stands for, if it is a bundle. Otherwise 1. */
  places: number;
  isLate: boolean;
}

export interface Plan<Some> {
  send: Batch<Some>[];
  drop: Some[];
  /** Some of those dropped were crowded out, and one summary should stand for them. */
  isOverflowing: boolean;
  lookAgainAt: number | null;
}

export function planDelivery<Some extends Entry>(
  inbox: readonly Some[],
  reader: Reader,
  now: number,
): Plan<Some> {
  const morningAfter = (time: number): number =>
    afterQuietHours(time, reader.timeZone, reader.quietHours);
  const readyAt = ({ role, at, notBefore = 0, notAfter = Infinity }: Entry, from = at): number => {
    const earliest = Math.max(from, notBefore, now);
    return AT_ANY_HOUR.includes(role)
      ? earliest
      : Math.max(earliest, Math.min(morningAfter(earliest), notAfter));
  };
  const isLate = ({ role, at }: Entry): boolean =>
    role !== 'asked' &&
    role !== 'summary' &&
    now > at + 2 * GRACE &&
    now > morningAfter(at + GRACE) + GRACE;
  const isShared = ({ role, place, at, isBegun }: Entry): boolean =>
    role === 'note' &&
    !isBegun &&
    reader.toldNotes.some((told) => told.place === place && at - told.at < SHARED_FOR);
  const isForDigest = ({ role }: Entry): boolean =>
    reader.hasDigest && !BESIDE_THE_DIGEST.includes(role);

  const entries = inbox.toSorted(
    (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || a.at - b.at,
  );
  const direct = entries.filter((it) => !isForDigest(it));
  const isReminding = direct.some((it) => it.role === 'reminder' && readyAt(it) <= now);
  // The reminders of the coming hour go with the first.
  const ready = direct.filter(
    (it) =>
      readyAt(it, isReminding && it.role === 'reminder' && !it.isBegun ? it.at - HOUR : it.at) <=
      now,
  );

  const batches = new Map<string, Batch<Some>>();
  const placed = new Map<string, Batch<Some>>();
  const whereIs = ({ playerId, toHelper, place }: Entry): string =>
    `${playerId} ${toHelper} ${place}`;
  for (const entry of ready.filter((it) => it.role !== 'note')) {
    const { role, playerId, toHelper, at, occasion, isBundled } = entry;
    const hasWaited =
      role === 'reminder' ||
      ((role === 'turn' || role === 'invitation') &&
        ((isBundled && !occasion) || morningAfter(at) > at));
    const bundle = !isLate(entry) && !toHelper && (hasWaited ? 'tables' : occasion);
    const key = bundle ? `${playerId} ${bundle}` : whereIs(entry);
    const batch = placed.get(whereIs(entry)) ?? batches.get(key);
    if (!batch) batches.set(key, { entries: [entry], places: 1, isLate: isLate(entry) });
    else batch.entries.push(entry);
    if (batch && !placed.has(whereIs(entry))) batch.places++;
    placed.set(whereIs(entry), batch ?? (batches.get(key) as Batch<Some>));
  }

  const drop: Some[] = [];
  const notes = direct.filter(({ role }) => role === 'note');
  for (const key of new Set(notes.map(whereIs))) {
    const here = notes.filter((it) => whereIs(it) === key);
    const [first, ...others] = here;
    const carrier = placed.get(key);
    if (carrier?.places === 1) carrier.entries.push(...here);
    else if (!first || !here.some((it) => ready.includes(it))) continue;
    else if (here.every((it) => it.isRider || isShared(it))) drop.push(...here);
    else
      batches.set(`${key} notes`, {
        entries: [first, ...others],
        places: 1,
        isLate: isLate(first),
      });
  }

  const digest = [...batches.values()].find(({ entries: [{ role }] }) => role === 'digest');
  digest?.entries.push(...entries.filter((it) => isForDigest(it) && it.at <= now));

  let room = LIMITS.lateNoticesAnHour - reader.lateSent.length;
  const send = [...batches.values()].filter(({ entries: all, isLate: late }) => {
    const isSent = !(all.length === 1 && all[0].isEmpty) && (!late || room-- > 0);
    if (!isSent) drop.push(...all);
    return isSent;
  });

  const dealtWith = new Set([...drop, ...send.flatMap((batch) => batch.entries)]);
  const times = direct.filter((it) => !dealtWith.has(it)).map((it) => readyAt(it));
  return {
    send,
    drop,
    isOverflowing: room < 0,
    lookAgainAt: times.length > 0 ? Math.min(...times) : null,
  };
}
