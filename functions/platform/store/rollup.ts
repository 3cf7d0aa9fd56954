import { randomUUID } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { ignoreUnwritable } from './faults';
import type { Item, Key, Store } from './store';

/**
 * A sum over the rows of a list that grows at its end. The sum of the older rows is stored, so that
 * reading it takes no longer after years. Write the rows with `putRow`.
 */
export interface Rollup<Row extends Item, Sum> {
  /** What the rows' sort keys begin with. */
  prefix: string;
  /** What its sum is stored under, if not the prefix. A release that changes the sum's shape must change it. */
  name?: string;
  /** It must survive JSON. */
  empty: Sum;
  /** Leaves `sum` as it was. The rows come oldest first. */
  add: (sum: Sum, rows: readonly Row[]) => Sum;
}

interface Stored extends Item {
  /** Changes with every row that is written, so that a sum which may have missed one is not stored. */
  stamp: string;
  /** The last row in `sum`. */
  through?: string;
  /** Deflated JSON. */
  sum?: Uint8Array;
}

const ROLLUP = 'rollup#';
const MOST_LOOSE_ROWS = 25;
/** The newest rows are often written again, which would spoil a sum that held them. */
const LEFT_LOOSE = 5;
const MOST_BYTES = 300 * 1024;

type Named = Pick<Rollup<Item, unknown>, 'prefix' | 'name'>;

function keyFor(pk: string, { prefix, name = prefix }: Named): Key {
  return { pk, sk: ROLLUP + name };
}

/** Safe to repeat, and must be repeated if it is cut short. */
export async function putRow<Row extends Item>(
  store: Store,
  rollup: Named,
  row: Row,
): Promise<void> {
  await store.put(row);
  const key = keyFor(row.pk, rollup);
  const stamp = randomUUID();
  await store.change<Stored>(
    key,
    (old) => old && (row.sk <= (old.through ?? '') ? { ...key, stamp } : { ...old, stamp }),
  );
}

export async function sumOfRows<Row extends Item, Sum>(
  store: Store,
  rollup: Rollup<Row, Sum>,
  pk: string,
): Promise<Sum> {
  const { prefix, empty, add } = rollup;
  const key = keyFor(pk, rollup);
  const stored = await store.get<Stored>(key);
  const earlier = stored?.sum ? (JSON.parse(String(inflateRawSync(stored.sum))) as Sum) : empty;
  const rows = await store.all<Row>(pk, prefix, { from: stored?.through && `${stored.through}!` });

  async function keep(older: readonly Row[]): Promise<unknown> {
    // Writers stamp only an item that exists, so the first reader makes it and the next fills it.
    if (!stored) return store.putNew<Stored>({ ...key, stamp: randomUUID() });
    const { stamp } = stored;
    const sum = deflateRawSync(JSON.stringify(add(earlier, older)));
    const item = { ...key, stamp, through: older.at(-1)?.sk, sum };
    return (
      sum.length < MOST_BYTES &&
      store.change<Stored>(key, (old) => (old?.stamp === stamp ? item : old))
    );
  }
  // It only saves time, so a store that cannot be written to still answers.
  if (rows.length > MOST_LOOSE_ROWS) await keep(rows.slice(0, -LEFT_LOOSE)).catch(ignoreUnwritable);
  return add(earlier, rows);
}
