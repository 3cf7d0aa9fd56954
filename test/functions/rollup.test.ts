import { afterAll, beforeAll, expect, test } from 'vitest';
import { placeInPast } from '../../functions/features/contests';
import { scoreDuel } from '../../functions/features/review';
import { StoreFault } from '../../functions/platform/store/faults';
import { putRow, sumOfRows, type Rollup } from '../../functions/platform/store/rollup';
import type { Item, Store } from '../../functions/platform/store/store';
import { range } from '../../shared/kernel/lists';
import { startMagpie, type Magpie } from '../support/magpie';

let magpie: Magpie, store: Store;
beforeAll(async () => {
  magpie = await startMagpie();
  ({ store } = magpie.services);
});
afterAll(() => magpie.stop());

let added = 0;
const TOTAL: Rollup<Item & { value: number }, number> = {
  prefix: 'row.',
  empty: 0,
  add: (sum, rows) => ((added = rows.length), rows.reduce((all, { value }) => all + value, sum)),
};
const put = (pk: string, at: number, value = 1) =>
  putRow(store, TOTAL, { pk, sk: `row.${1000 + at}`, value });

/** A hundred rows at the even places, and one reading. The next reading stores their sum. */
async function listOf(pk: string) {
  await Promise.all(range(100).map((at) => put(pk, 2 * at)));
  expect(await sumOfRows(store, TOTAL, pk)).toBe(100);
}

test('only the newest rows are read, and a row that comes late or changes still counts once', async () => {
  await listOf('a');
  const read = async () => [await sumOfRows(store, TOTAL, 'a'), added];
  expect([await read(), await read()]).toEqual([
    [100, 100],
    [100, 5],
  ]);
  await Promise.all([put('a', 500), put('a', 500)]);
  expect(await read()).toEqual([101, 6]);
  await put('a', 3);
  expect([await read(), await read()]).toEqual([
    [102, 102],
    [102, 5],
  ]);
  await put('a', 0, 10);
  expect((await read())[0]).toBe(111);
});

test('a sum that was made while a late row came is not stored', async () => {
  await listOf('b');
  const overtaken: Store = {
    ...store,
    change: (...args) => put('b', 3).then(() => store.change(...args)),
  };
  expect(await sumOfRows(overtaken, TOTAL, 'b')).toBe(100);
  expect(await sumOfRows(store, TOTAL, 'b')).toBe(101);
});

test('a store that cannot be written to still answers', async () => {
  await listOf('c');
  const full: Store = { ...store, change: () => Promise.reject(new StoreFault('disk-full', '')) };
  expect(await sumOfRows(full, TOTAL, 'c')).toBe(100);
});

test('results and filtered lists are the same before and after their sums are stored', async () => {
  const [ada, ben, cleo] = await magpie.players('Ada', 'Ben', 'Cleo');
  const idOf = (number: number) => String(number).padStart(20, '0');
  // Every third game is lost, and only the sixth is with Cleo.
  for (const number of range(90)) {
    const [id, at, seats] = [idOf(number), 1000 + number, [ada, number === 5 ? cleo : ben]];
    const winner = Number(number % 3 === 0);
    const summary = {
      id,
      options: { game: 'steal' },
      you: 0,
      winners: [winner],
      seats: seats.map((it) => ({ playerId: it.id })),
    };
    await store.put({
      pk: `player#${ada.id}`,
      sk: `past.${placeInPast(at, id)}`,
      version: 9,
      summary: { ...summary, since: at },
    });
    const result = { opponents: [seats[1].id], winners: [seats[winner].id] };
    await scoreDuel(store, ada.id, { id, at, game: 'steal', ...result }, []);
  }
  async function listed(filter: string, next = ''): Promise<string[]> {
    const page = await ada.must('GET', `/api/me/games?${filter}${next && `&next=${next}`}`);
    return [
      ...page.games.map((it) => it.id),
      ...(page.next ? await listed(filter, page.next) : []),
    ];
  }

  for (let reading = 0; reading < 3; reading++) {
    const { games, results, opponents } = await ada.must('GET', `/api/players/${ada.id}/scores`);
    expect([games, results.steal]).toEqual([90, { won: 60, drawn: 0, lost: 30 }]);
    expect(opponents.map((it) => [it.opponent.name, it.won, it.lost])).toEqual([
      ['Ben', 59, 30],
      ['Cleo', 1, 0],
    ]);
    expect(await listed(`opponent=${cleo.id}`)).toEqual([idOf(5)]);
    expect(await listed(`opponent=${cleo.id}&outcome=lost`)).toEqual([]);
    expect(await listed('game=match')).toEqual([]);
    expect(await listed('outcome=lost')).toEqual(range(30).map((it) => idOf(87 - 3 * it)));
  }
  expect(await store.all(`player#${ada.id}`, 'rollup#')).toHaveLength(2);
});
