import { randomUUID } from 'node:crypto';
import { range } from '../../../shared/kernel/lists';
import { amend, type Item, type Key, type Store } from './store';

/** May be raised at any time. Lowering it would strand the items of the dropped shards. */
const SHARDS = 4;
const TIMER = 'timer#';

/** The attributes that put an item of `stream` in the due index. Never change them in place. */
export function dueAt(stream: string, due: number): { due: number; dueShard: string } {
  const sum = [...stream].reduce((total, character) => total + character.charCodeAt(0), 0);
  return { due, dueShard: String(sum % SHARDS) };
}

/** Has the worker settle `stream` at a later time. Setting the same timer twice sets it once. */
export async function setTimer(store: Store, stream: string, at: number): Promise<void> {
  await store.put({ pk: stream, sk: `${TIMER}${at}`, ...dueAt(stream, at) });
}

/** Has the worker settle `stream` at once. Each call makes its own item, so a run under way cannot clear it. */
export async function wake(store: Store, stream: string, now: number): Promise<void> {
  await store.put({ pk: stream, sk: `${TIMER}${now}#${randomUUID()}`, ...dueAt(stream, now) });
}

export async function timersAfter(store: Store, stream: string, time: number): Promise<Item[]> {
  return (await store.all(stream, TIMER)).filter(({ due = 0 }) => due > time);
}

export function isTimer({ sk }: Key): boolean {
  return sk.startsWith(TIMER);
}

export async function clearMark(store: Store, key: Key): Promise<void> {
  if (isTimer(key)) await store.remove(key);
  else await amend(store, key, { due: undefined, dueShard: undefined });
}

/** One list a shard of the index's rows that are due, oldest first. Each is only a hint. */
export function dueRows(store: Store, now: number): AsyncGenerator<Item>[] {
  return range(SHARDS).map((shard) => store.due(String(shard), now));
}

/** Null if the row has outlived its item, or its item's mark. */
export async function itemBehind(store: Store, row: Key, now: number): Promise<Item | null> {
  const item = await store.get(row);
  return item?.due !== undefined && item.due <= now ? item : null;
}

/** One list a shard of the items that are due, oldest first. */
export function dueItems(store: Store, now: number): AsyncGenerator<Item>[] {
  return dueRows(store, now).map(async function* (rows) {
    for await (const row of rows) {
      const item = await itemBehind(store, row, now);
      if (item) yield item;
    }
  });
}
