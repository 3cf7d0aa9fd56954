import { rm } from 'node:fs/promises';
import { DeleteItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase, type Database } from '../../functions/hosts/local/database';
import { collect } from '../../functions/platform/store/adapter';
import { refusalFor } from '../../functions/platform/store/faults';
import { amend, type Item, type Key, type Store } from '../../functions/platform/store/store';
import { range } from '../../shared/kernel/lists';
import { clientAt, databaseAt, startTable, TABLE_NAME, type Table } from '../support/dynamodb';
import { howMany } from '../support/long';
import { scratchFolder } from '../support/magpie';
import { startProxy, type Proxy } from '../support/proxy';

// The two adapters, side by side. DynamoDB's goes through the real SDK, and a proxy that can lose replies.

let folder: string, table: Table, proxy: Proxy;
let databases: Record<'sqlite' | 'dynamodb', Database>;
beforeAll(async () => {
  [folder, table] = await Promise.all([scratchFolder(), startTable()]);
  proxy = await startProxy(table);
  databases = { sqlite: await openDatabase(folder), dynamodb: databaseAt(proxy) };
});
afterAll(async () => {
  for (const database of Object.values(databases)) database.close();
  await proxy.stop();
  await table.stop();
  await rm(folder, { recursive: true });
});

const bytes = fc.uint8Array({ minLength: 1, maxLength: 4 });
const text = fc.string({ unit: 'grapheme', maxLength: 4 });
const number = fc.oneof(
  fc.maxSafeInteger(),
  fc.integer().map((it) => it / 8),
);
const { value } = fc.letrec((again) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    text,
    number,
    bytes,
    fc.constantFrom(true, false, null),
    fc
      .uniqueArray(
        text.map((it) => `s${it}`),
        { minLength: 1, maxLength: 3 },
      )
      .map((it) => new Set(it)),
    fc.uniqueArray(fc.nat(), { minLength: 1, maxLength: 3 }).map((it) => new Set(it)),
    bytes.map((it) => new Set([it])),
    fc.array(again('value'), { maxLength: 2 }),
    fc.dictionary(
      fc.constantFrom('S', 'B', 'a', '名'),
      fc.option(again('value'), { nil: undefined }),
      { noNullPrototype: true },
    ),
  ),
}));
const sk = fc.constantFrom('a#1', 'a#10', 'a#2', 'a#A', 'a#a', 'a.b', 'b', 'b#~');
const key = fc.record({ pk: fc.constantFrom('one', 'two'), sk });
/** Now and then too large, or one that fills much of a page of DynamoDB's. */
const bulk = fc.oneof({ arbitrary: fc.constant(0), weight: 30 }, fc.constantFrom(380, 395, 410));
const fields = fc.record({ value, bulk, due: fc.option(fc.nat(5), { nil: undefined }) });
const step = fc.oneof(
  fc.record({ type: fc.constantFrom('put', 'put', 'putNew', 'replace'), key, fields }),
  fc.record({
    type: fc.constantFrom('get', 'remove', 'keep', 'drop', 'add', 'raceToPut', 'raceToAdd'),
    key,
  }),
  fc.record({ type: fc.constant('getMany'), keys: fc.array(key, { maxLength: 5 }) }),
  fc.record({ type: fc.constantFrom('due', 'scan'), until: fc.nat(5) }),
  fc.record({
    type: fc.constant('all'),
    key,
    prefix: fc.constantFrom('', 'a', 'a#', 'c'),
    range: fc.record(
      { from: sk, to: sk, reverse: fc.boolean(), pageSize: fc.integer({ min: 1, max: 3 }) },
      { requiredKeys: [] },
    ),
  }),
);

/** Carries a step out in the partitions of one run, and answers what a caller could tell. */
async function carryOut(store: Store, run: string, { type, ...it }) {
  const own = ({ pk, sk }: Key) => ({ pk: `${run} ${pk}`, sk });
  const at = it.key && own(it.key);
  const { value, bulk, due } = it.fields ?? {};
  const item = {
    ...at,
    value,
    text: 'x'.repeat((bulk ?? 0) * 1024),
    due,
    dueShard: due === undefined ? undefined : run,
  };
  const inOrder = (items: Item[]) =>
    items.sort((a, b) => `${a.pk} ${a.sk}`.localeCompare(`${b.pk} ${b.sk}`));
  const add = (by: number) =>
    store.change(at, (old) => ({ ...at, ...old, by: new Set(old?.by).add(by) }));
  const steps = {
    get: () => store.get(at),
    getMany: async () => inOrder(await store.getMany(it.keys.map(own))),
    all: () => store.all(at.pk, it.prefix, it.range),
    scan: async () =>
      inOrder((await collect(store.scan())).filter(({ pk }) => pk.startsWith(`${run} `))),
    async due() {
      const rows = await collect(store.due(run, it.until));
      return { times: rows.map((row) => row.due), rows: inOrder(rows) };
    },
    put: () => store.put(item),
    putNew: () => store.putNew(item),
    remove: () => store.remove(at),
    replace: () => store.change(at, () => item),
    keep: () => store.change(at, (old) => old),
    drop: () => store.change(at, () => null),
    add: () => add(0),
    raceToAdd: () => Promise.all(range(4).map(add)).then(() => store.get(at)),
    raceToPut: async () =>
      (await Promise.all(range(4).map(() => store.putNew(at)))).filter(Boolean),
  };
  return steps[type]().catch((error: Error) => ({
    refused: refusalFor(error),
    message: error.message,
  }));
}

test('both adapters answer the same to any sequence of operations', async () => {
  let runs = 0;
  const steps = fc.array(fc.tuple(step, fc.nat(9)), { minLength: 15, maxLength: 40 });
  const holds = fc.asyncProperty(steps, async (sequence) => {
    const run = String(++runs);
    for (const [it, luck] of sequence) {
      proxy.spoil(
        ({ operation }) => /^(Put|Delete)/.test(operation),
        'lose-reply',
        Number(luck === 0),
      );
      const [atHome, onAws] = await Promise.all(
        Object.values(databases).map(({ store }) => carryOut(store, run, it)),
      );
      expect(onAws).toEqual(atHome);
    }
    for (const { store } of Object.values(databases))
      for (const item of await collect(store.scan())) await store.remove(item);
  });
  await fc.assert(holds, { numRuns: howMany(25, 400) });
  expect(proxy.faults['lose-reply']).toBeGreaterThan(10);
}, 600_000);

describe.each(['sqlite', 'dynamodb'] as const)('on %s', (name) => {
  beforeEach(() => void (proxy.rule = undefined));

  test('long lists come whole, over many pages and batches', async () => {
    const { store } = databases[name];
    const items = range(450).map((it) => ({
      pk: 'long',
      sk: `row#${1000 + it}`,
      due: 7,
      dueShard: 'long',
      text: 'x'.repeat(3000),
    }));
    await Promise.all(items.map((item) => store.put(item)));
    expect(await store.all('long', 'row#')).toEqual(items);
    expect(await store.all('long', '', { reverse: true })).toEqual(items.toReversed());
    expect(await store.getMany(items)).toHaveLength(450);
    expect(await collect(store.due('long', 7))).toHaveLength(450);
  });

  test('what one could not hold is refused, as a fault of the server', async () => {
    const { store } = databases[name];
    const key = { pk: 'refused', sk: 'item' };
    const calls = [
      store.put({ ...key, text: 'é'.repeat(201 * 1024) }),
      store.put({ pk: 'refused', sk: '' }),
      store.put({ ...key, none: new Set() }),
      store.put({ ...key, count: NaN }),
      store.change(key, () => ({ ...key, due: 1 })),
    ];
    expect(await Promise.all(calls.map((call) => call.catch(refusalFor)))).toEqual(
      calls.map(() => 'server-error'),
    );
    expect(await store.get(key)).toBeNull();
  });
});

test('an item from before there were revisions is changed, and not brought back if it goes meanwhile', async () => {
  proxy.rule = undefined;
  const { store } = databases.dynamodb;
  const client = clientAt(table);
  onTestFinished(() => client.destroy());
  const [key, Key] = [
    { pk: 'old', sk: 'item' },
    { pk: { S: 'old' }, sk: { S: 'item' } },
  ];
  const putOld = () => client.send(new PutItemCommand({ TableName: TABLE_NAME, Item: Key }));
  await putOld();
  expect(await amend(store, key, { name: 'Ada' })).toEqual({ ...key, name: 'Ada' });

  await putOld();
  const { reached, release } = proxy.hold(({ operation }) => operation === 'PutItem');
  const late = amend(store, key, { name: 'Ben' });
  await reached;
  await client.send(new DeleteItemCommand({ TableName: TABLE_NAME, Key }));
  release();
  expect([await late, await store.get(key)]).toEqual([null, null]);
});

describe('SQLite', () => {
  test('shows a write to nobody before it is committed', async () => {
    const { store } = databases.sqlite;
    const key = { pk: 'soon', sk: 'item' };
    const written = store.put(key);
    expect(await store.get(key)).toBeNull();
    await written;
    expect(await store.get(key)).toEqual(key);
  });

  test('scans one moment, while it is written to', async () => {
    const { store } = databases.sqlite;
    const before = await collect(store.scan());
    const seen = [];
    for await (const item of store.scan())
      if (seen.push(item) % 100 === 1) await store.put({ pk: 'zzz', sk: String(seen.length) });
    expect(seen).toEqual(before);
  });

  test('finishes the writes under way as it closes, and asks later callers to try again', async () => {
    const key = { pk: 'last', sk: 'write' };
    const { store, close } = databases.sqlite;
    const [written] = await Promise.all([store.putNew(key), close()]);
    const late = await Promise.all(
      [store.get(key), store.put(key)].map((it) => it.catch(refusalFor)),
    );
    databases.sqlite = await openDatabase(folder);
    expect({ written, late, stored: await databases.sqlite.store.get(key) }).toEqual({
      written: true,
      late: ['try-again', 'try-again'],
      stored: key,
    });
  });
});
