import { DAY, HOUR, MINUTE, SECOND } from '../../shared/kernel/time';
import type { StreamWork } from '../platform/services/feature';
import { errorFields, type Services } from '../platform/services/services';
import { DamagedLog, givenUpKey } from '../platform/store/damage';
import { clearMark, dueRows, itemBehind, setTimer } from '../platform/store/due';
import { beat } from '../platform/store/pulse';
import type { Item, Key } from '../platform/store/store';
import { together } from '../platform/together';

const STREAMS_AT_ONCE = 5;
/** A stream that has not failed again this long after its retry was due has come through it. */
const MENDED_AFTER = 5 * MINUTE;

/**
 * Settles a stream and then clears `marks`, which were read before it was loaded.
 * Answers false if the marks still stand, so that a later sweep will find them.
 */
export async function settle(
  services: Services,
  stream: string,
  marks: readonly Key[],
): Promise<boolean> {
  const { store, logger } = services;
  try {
    if (await services.isRestoring()) return false;

    try {
      const { work, id } = workOn(services, stream);
      if (!work) throw new Error('No such kind of stream');
      await work.settle(services, id);
    } catch (error) {
      if (!(error instanceof DamagedLog && (await store.get(givenUpKey(stream))))) {
        logger.error('A stream failed to settle, and will be tried again', {
          stream,
          ...errorFields(error),
        });
        await retryLater(services, stream);
      }
    }
    await together(marks.map((mark) => clearMark(store, mark)));
    return true;
  } catch (error) {
    logUnreachable(services, stream, error);
    return false;
  }
}

/** What a feature has declared for this kind of stream. */
export function workOn(
  { features }: Services,
  stream: string,
): { work: StreamWork<Services> | undefined; id: string } {
  const [kind = '', id = ''] = stream.split('#');
  return { work: features.map(({ streams }) => streams?.[kind]).find(Boolean), id };
}

function logUnreachable({ logger }: Services, stream: string, error: unknown): void {
  logger.error('The worker could not reach the table', { stream, ...errorFields(error) });
}

/**
 * Moves a failing stream to the back of the queue: by a minute more than it has been failing for, and
 * at most by an hour. Counting the failures instead would make a long wait of a busy game's short outage.
 */
async function retryLater({ store, clock }: Services, stream: string): Promise<void> {
  const key = { pk: stream, sk: 'failing' };
  const now = clock();
  const last = await store.get<Item & { since: number; retryAt: number }>(key);
  const since = last && now < last.retryAt + MENDED_AFTER ? last.since : now;
  const retryAt = now + Math.min(now - since + MINUTE, HOUR);
  await setTimer(store, stream, retryAt);
  await store.put({ ...key, since, retryAt, expires: Math.ceil((now + DAY) / SECOND) });
}

export function byStream<Mark extends Key>(marks: readonly Mark[]): Map<string, Mark[]> {
  const groups = new Map<string, Mark[]>();
  for (const mark of marks) groups.set(mark.pk, [...(groups.get(mark.pk) ?? []), mark]);
  return groups;
}

/** For a host's schedule, which calls it before each sweep: a silence of this is an outage. */
export async function showLife(services: Services): Promise<void> {
  try {
    if (!(await services.isRestoring())) await beat(services.store, services.clock());
  } catch (error) {
    logUnreachable(services, 'server', error);
  }
}

export interface Swept {
  items: number;
  /** How long the oldest had been due, in milliseconds. */
  overdue: number;
}

/** Settles everything that is due. It stops early when `mayGoOn` says that time is short. */
export async function sweep(
  services: Services,
  mayGoOn: () => boolean = () => true,
): Promise<Swept> {
  const now = services.clock();
  const swept = { items: 0, overdue: 0 };
  if (await services.isRestoring()) return swept;

  const shards = dueRows(services.store, now).map((rows) => {
    // Several lanes draw on one shard, so a slow stream holds up no other.
    const lane = async (): Promise<void> => {
      while (mayGoOn()) {
        const { done, value: row } = (await rows.next()) as IteratorResult<Item, undefined>;
        if (done) return;
        const item = await itemBehind(services.store, row, now).catch((error: unknown) =>
          logUnreachable(services, row.pk, error),
        );
        if (!item) continue;
        swept.items++;
        swept.overdue = Math.max(swept.overdue, now - (item.due ?? now));
        await settle(services, item.pk, [item]);
      }
    };
    return together(Array.from({ length: STREAMS_AT_ONCE }, lane));
  });
  await together(shards);
  return swept;
}
