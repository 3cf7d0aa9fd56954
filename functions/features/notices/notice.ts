import type { Channel } from '../../../shared/contract/notices';
import { DAY, SECOND } from '../../../shared/kernel/time';
import { derivedId } from '../../platform/keys';
import type { Services } from '../../platform/services/services';
import { dueAt } from '../../platform/store/due';
import type { Item, Key } from '../../platform/store/store';
import { together } from '../../platform/together';

/** `version` is that of the command that caused the news: for a turn, the one that passed it. */
interface OfGame {
  /** Of a game or, with `isDuel`, a duel. */
  gameId: string;
  isDuel?: true;
  version: number;
}

/** These hold only while the turn is still the player's. */
export type TurnNews = OfGame &
  (
    | { kind: 'turn' }
    | { kind: 'reminder'; days: number }
    | { kind: 'nudge'; by: string; request: string }
    | { kind: 'deadline'; deadline: number }
  );

export type GameNews =
  | TurnNews
  | (OfGame & {
      kind:
        | 'invited'
        | 'started'
        | 'round-ended'
        | 'game-ended'
        | 'declined'
        | 'put-out'
        | 'end-offered'
        | 'end-declined';
    });

/** Someone has just asked for these, and is waiting. `request` tells one asking from the next. */
export type AskedNews = { request: string } & (
  | { kind: 'test'; channel: Channel }
  | { kind: 'confirm'; addressId: string; by: string }
  | { kind: 'sign-in'; path: string }
);

/** Ids only. The words are chosen when it is sent, from what is true then. */
export type News =
  | GameNews
  | AskedNews
  | { kind: 'tournament-won'; tournamentId: string; winners: readonly string[] }
  | { kind: 'removed'; tournamentId: string }
  | { kind: 'link-wanted'; day: number }
  | { kind: 'more'; hour: number }
  /** A try that a kill cut short has another time, so its notice does not stand in for the next. */
  | { kind: 'note'; noteId: string; leftAt: number }
  | { kind: 'newcomer'; familyId: string; by: string; version: number }
  /** These stand for the notices of several tables: that a tournament began together, or that fell due together. */
  | { kind: 'tables-begun'; tournamentId: string; version: number }
  | { kind: 'tables-waiting'; hour: number }
  /** At an hour of the player's own choosing. */
  | { kind: 'digest' | 'daily'; date: string };

export interface PlannedNotice {
  /** The player whom the news concerns. */
  playerId: string;
  news: News;
  /** Whether it is for the player's helper, because the player cannot be reached. */
  toHelper?: true;
  /** Of what goes to a helper, the copy for the second. */
  toSecond?: true;
  /** When it should go. */
  at: number;
}

/** How far one channel has come. */
export interface Leg {
  /** When to try next, or null if there is nothing more to try. */
  next: number | null;
  tries: number;
  delivered: boolean;
}

export interface Progress {
  push: Leg;
  mail: Leg;
  /** The subscriptions that need no further try. */
  finished: string[];
  /** Since when the next sending has been owed. */
  owedSince: number;
}

export interface Notice extends Item, PlannedNotice {
  /** Counts the leases taken, so that two runs cannot both take the next. */
  leases: number;
  lease?: string;
  leasedUntil?: number;
  progress?: Progress;
  /** The item stays as a tombstone, so that the same news is not told again. */
  done?: true;
}

/** Older news makes no notice, as its tombstone may be gone. */
const FRESH_FOR = 40 * DAY;
const KEPT_FOR = 2 * FRESH_FOR;

export function noticeKey(id: string): Key {
  return { pk: `notice#${id}`, sk: 'notice' };
}

export function isTurnNews(news: News): news is TurnNews {
  return ['turn', 'reminder', 'nudge', 'deadline'].includes(news.kind);
}

export function isBundle({ kind }: News): boolean {
  return kind === 'tables-begun' || kind === 'tables-waiting';
}

export function isAsked(news: News): news is AskedNews {
  return ['test', 'confirm', 'sign-in'].includes(news.kind);
}

/** Has the worker tell the news. The same news for the same reader is told once, however often this is called. */
export async function createNotice(
  { store, clock }: Services,
  planned: PlannedNotice,
): Promise<void> {
  const { news } = planned;
  // A log's time is ahead of a clock that has been put back, and what has happened need not wait for it.
  const isForLater = ['deadline', 'reminder', 'note'].includes(news.kind);
  const at = isForLater ? planned.at : Math.min(planned.at, clock());
  if (at < clock() - FRESH_FOR) return;
  const key = keyOfNotice(planned);
  await store.putNew<Notice>({
    ...key,
    ...dueAt(key.pk, at),
    ...planned,
    at,
    leases: 0,
    expires: Math.ceil((at + KEPT_FOR) / SECOND),
  });
}

export async function createNotices(services: Services, planned: PlannedNotice[]): Promise<void> {
  await together(planned.map((it) => createNotice(services, it)));
}

export function keyOfNotice({ playerId, news, toHelper, toSecond }: PlannedNotice): Key {
  // The table does not keep the order of fields.
  const facts = Object.entries(news).map(([field, value]) => `${field}=${String(value)}`);
  return noticeKey(
    derivedId(
      playerId,
      toHelper ? 'helper' : 'player',
      ...facts.sort(),
      ...(toSecond ? ['second'] : []),
    ),
  );
}
