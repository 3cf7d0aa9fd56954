import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandGame } from '../../functions/features/contests/streams';
import { PAIRS } from '../../shared/game/modes/options';
import type { Game } from '../../shared/game/state';
import { range } from '../../shared/kernel/lists';
import { itemBytes, tripsOf, writesOf } from '../bench/calls';
import { sendMove } from '../bench/moving';
import { startWatched, type Watched } from '../bench/watched';
import { problemOf, startGame, type Client } from '../support/client';
import { clientAt, startTable, TABLE_NAME, type Table } from '../support/dynamodb';
import { peekingMove } from '../support/moves';
import { seededDealer } from '../support/random';

let database: Table, magpie: Watched;
const everyone: Client[] = [];

beforeAll(async () => {
  database = await startTable();
  magpie = await startWatched(database, { dealer: seededDealer(1) });
  for (const seat of range(6)) everyone.push(await magpie.player(`Player ${seat}`));
});
afterAll(async () => {
  await magpie.stop();
  await database.stop();
});

async function expectCheapMove(game: Game, players: Client[]) {
  const calls = await magpie.during(() => sendMove(magpie.url, game, players, peekingMove(game)));
  const writes = writesOf(calls);
  expect(tripsOf(calls)).toBe(2);
  expect(writes.map(({ operation }) => operation)).toEqual(['PutItem']);
  expect(itemBytes(writes[0].input.Item)).toBeLessThan(1024);
  return calls;
}

const GAMES = [
  { game: 'steal', deck: 'classic', seats: 2 },
  { game: 'steal', deck: 'fiendish', seats: 4 },
  { game: 'match', pairs: PAIRS.max, seats: 6 },
];

test.each(GAMES.flatMap((options) => ['warm', 'cold'].map((api) => ({ api, ...options }))))(
  'every $api move of $game for $seats, up to the next deal, takes two round trips and one write under 1 KB',
  async ({ api, ...options }) => {
    const players = everyone.slice(0, options.seats);
    const id = await startGame(players, { ...options, roundsToWin: 2 });
    let game = await magpie.game(id);
    while (game.round!.deal.number === 1) {
      if (api === 'cold') magpie.forget();
      await expectCheapMove(game, players);
      game = await magpie.game(id);
    }
    magpie.forget();
    expect((await players[0].view(id)).round.commitment).toBe(game.round!.deal.commitment);
  },
);

test('a warm move reads none of the log, and a cold one all of it', async () => {
  const players = everyone.slice(0, 2);
  const id = await startGame(players);
  async function itemsRead() {
    const calls = await expectCheapMove(await magpie.game(id), players);
    return calls.find(({ operation }) => operation === 'Query')?.output.Count;
  }
  expect(await itemsRead()).toBeUndefined();
  magpie.forget();
  expect(await itemsRead()).toBe(3);
});

test('a flip inside a run is the sign-in check and one write, with no follow-up', async () => {
  const { id } = await everyone[0].command('/api/practice', { game: 'match' });
  for (let game = await magpie.game(id); game.turn;) {
    await magpie.followUp();
    const calls = await magpie.during(() =>
      sendMove(magpie.url, game, everyone, peekingMove(game)),
    );
    game = await magpie.game(id);
    // The last also records the result.
    if (!game.end)
      expect(calls.map(({ operation }) => operation)).toEqual(['BatchGetItem', 'PutItem']);
    expect((await magpie.followUp()).length > 0).toBe(game.status === 'finished');
  }
});

test('a move is judged by the log, when another process has moved since this one last looked', async () => {
  const [ada, ben] = everyone;
  const id = await startGame([ada, ben]);
  async function moveElsewhere(commandId = randomUUID()) {
    const game = await magpie.game(id);
    const [by, move] = [game.seats[game.turn!.seat].playerId!, peekingMove(game, false)];
    await commandGame(magpie.worker, id, { by, commandId, command: move });
    return { commandId, expectedVersion: game.latest.version, move };
  }
  const send = (player: Client, body: object) => player.post(`/api/games/${id}/moves`, body);

  const repeated = await moveElsewhere();
  expect((await send(ada, repeated)).body.version).toBe(repeated.expectedVersion + 1);
  const outOfTurn = { ...(await moveElsewhere()), commandId: randomUUID() };
  expect(problemOf(await send(ben, outOfTurn))).toEqual([409, 'stale-version']);
  const rival = { ...(await moveElsewhere()), commandId: randomUUID() };
  expect(problemOf(await send(ben, rival))).toEqual([409, 'stale-version']);

  await moveElsewhere();
  const game = await magpie.game(id);
  const view = JSON.parse(await sendMove(magpie.url, game, everyone, peekingMove(game)));
  expect(view.version).toBe(game.latest.version + 1);
});

test('a long answer is gzipped for those who take that, and is the same answer', async () => {
  const { url } = magpie;
  async function asked(path: string, encoding: string) {
    const [response] = await once(
      get(url + path, { headers: { 'Accept-Encoding': encoding } }),
      'response',
    );
    return { encoding: response.headers['content-encoding'], body: await buffer(response) };
  }
  const [plain, packed] = await Promise.all(
    ['gzip;q=0, br', 'br, gzip;q=0.5'].map((it) => asked('/api/openapi.json', it)),
  );
  expect([plain.encoding, packed.encoding]).toEqual([undefined, 'gzip']);
  expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
  expect((await asked('/api/health', 'gzip')).encoding).toBeUndefined();
});

test('calls count as one round trip only when they go side by side', async () => {
  const read = () => magpie.worker.store.get({ pk: 'no', sk: 'item' });
  expect(tripsOf(await magpie.during(() => Promise.all([read(), read(), read()])))).toBe(1);
  expect(tripsOf(await magpie.during(() => read().then(read).then(read)))).toBe(3);
});

test('a crowd of calls waits before its time limits start, and one that fails gives up its place', async () => {
  const client = clientAt(database);
  const sent = { now: 0, most: 0 };
  client.middlewareStack.add(
    (next) => (args) => {
      sent.most = Math.max(sent.most, ++sent.now);
      return next(args).finally(() => sent.now--);
    },
    { step: 'deserialize', priority: 'low' },
  );
  const Key = { pk: { S: 'no' }, sk: { S: 'item' } };
  const tables = range(120).map((number) => (number < 60 ? 'no-such-table' : TABLE_NAME));
  const outcomes = await Promise.allSettled(
    tables.map((TableName) => client.send(new GetItemCommand({ TableName, Key }))),
  );
  client.destroy();
  expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual(
    tables.map((name) => name === TABLE_NAME),
  );
  expect(sent.most).toBe(50);
});
