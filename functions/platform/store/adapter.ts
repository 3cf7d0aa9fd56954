import { isSameKey, keyOf, type Item, type Key, type Range } from './store';

// What both adapters hold to, so that nothing works on one and fails on the other.

/** DynamoDB takes 400 KB. Sizes are only estimated here, and never too low. */
const MOST_ITEM_BYTES = 390 * 1024;
const MOST_KEY_BYTES = 1024;

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value) + 1;
  if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER))
    throw new RangeError(`The store cannot hold the number ${value}`);
  if (typeof value !== 'object' || value === null) return 22;
  if (value instanceof Uint8Array) return value.length + 1;
  if (value instanceof Set && value.size === 0)
    throw new RangeError('The store cannot hold an empty set');
  let size = 4;
  if (value instanceof Set) for (const member of value) size += sizeOf(member);
  else for (const [name, field] of Object.entries(value)) size += sizeOf(name) + sizeOf(field);
  return size;
}

export function checkItem(item: Item): void {
  if ([item.pk, item.sk].some((part) => !part || Buffer.byteLength(part) > MOST_KEY_BYTES))
    throw new RangeError('A key is empty or too long');
  if (sizeOf(item) > MOST_ITEM_BYTES) throw new RangeError('An item is too large for the store');
}

export function checkChange(key: Key, old: Item | null, item: Item): void {
  if (!isSameKey(key, item) || (item.due !== undefined && item.due !== old?.due))
    throw new RangeError('A change can set neither the key nor the due time');
  checkItem(item);
}

export function boundsOf(prefix: string, range: Range): [from: string, to: string] {
  return [range.from ?? (prefix || '!'), range.to ?? `${prefix}~`];
}

export function distinctKeys(keys: readonly Key[]): Key[] {
  return [...new Map(keys.map((key) => [`${key.pk} ${key.sk}`, keyOf(key)])).values()];
}

export async function collect<Value>(values: AsyncIterable<Value>): Promise<Value[]> {
  const all: Value[] = [];
  for await (const value of values) all.push(value);
  return all;
}
