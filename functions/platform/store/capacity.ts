import type { RefusalCode } from '../../../shared/kernel/refusals';
import { MINUTE, SECOND } from '../../../shared/kernel/time';
import { Refusal } from '../refusal';
import { ignoreUnwritable } from './faults';
import type { Item, Key, Store } from './store';

// A limit on a list cannot be held by counting it first, since twenty requests at once all count the same.
// So each takes a place in a queue, and counts the list together with those ahead of it.

export interface Capacity {
  name: string;
  most: number;
  refusal: RefusalCode;
  /** What is on the list now. */
  entries: () => Promise<readonly Entry[]>;
  /** The worker writes it, so an entry keeps its place in the queue for a while after it is made. */
  lags?: true;
}

interface Entry {
  id: string;
  /** By default 1. */
  weight?: number;
}

interface Queue extends Item {
  places: (Entry & { at: number })[];
}

interface Means {
  store: Store;
  clock: () => number;
}

/** By then an entry is on its list, or its request has died. */
const HELD_FOR = MINUTE;

function queueKey({ name }: Capacity): Key {
  return { pk: `allowance#${name}`, sk: 'allowance' };
}

async function holdRoom(means: Means, capacity: Capacity, entry: Entry): Promise<void> {
  const key = queueKey(capacity);
  const at = means.clock();
  const queue = await means.store.change<Queue>(key, (old) => {
    const places = (old?.places ?? []).filter((it) => Math.abs(at - it.at) < HELD_FOR);
    if (!places.some(({ id }) => id === entry.id)) places.push({ ...entry, at });
    return { ...key, places, expires: Math.ceil((at + HELD_FOR) / SECOND) };
  });
  const places = queue?.places ?? [];
  const ahead = places.slice(
    0,
    places.findIndex(({ id }) => id === entry.id),
  );
  const listed = await capacity.entries();
  const weights = new Map([...ahead, ...listed, entry].map(({ id, weight = 1 }) => [id, weight]));
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  if (total <= capacity.most || listed.some(({ id }) => id === entry.id)) return;
  await leaveQueue(means, capacity, entry);
  throw new Refusal(capacity.refusal);
}

/** Runs `add`, which puts `entry` on the list, if there is room for it. */
export async function withRoom<Result>(
  means: Means,
  capacity: Capacity,
  entry: Entry,
  add: () => Promise<Result>,
): Promise<Result> {
  await holdRoom(means, capacity, entry);
  let isOnItsWay = false;
  try {
    const result = await add();
    isOnItsWay = capacity.lags === true;
    return result;
  } finally {
    if (!isOnItsWay) await leaveQueue(means, capacity, entry);
  }
}

/** If it fails, the place lapses by itself. */
async function leaveQueue({ store }: Means, capacity: Capacity, { id }: Entry): Promise<void> {
  await store
    .change<Queue>(queueKey(capacity), (old) => {
      const places = (old?.places ?? []).filter((it) => it.id !== id);
      return old && places.length > 0 ? { ...old, places } : null;
    })
    .catch(ignoreUnwritable);
}
