import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { gameStream } from '../../functions/features/contests';
import { spend } from '../../functions/platform/store/counter';
import type { LogItem } from '../../functions/platform/store/log';
import { HOUR } from '../../shared/kernel/time';
import { problemOf, startGame } from '../support/client';
import type { Call, Fault } from '../support/proxy';
import { startCluster } from './cluster';

const isLogPut = ({ operation, sk }: Call) => operation === 'PutItem' && sk.startsWith('log#');

/** Anna is about to flip the first card of a game. */
async function beforeFlip(size = 1) {
  const cluster = await startCluster(size);
  const [{ proxy }] = cluster.instances;
  const { services } = cluster.instances[size - 1];
  const [anna, ben] = [await cluster.player('Anna'), await cluster.player('Ben')];
  const id = await startGame([anna, ben]);
  await cluster.settle();
  const before = await anna.view(id);
  const command = { commandId: randomUUID(), expectedVersion: before.version };
  return {
    ...{ cluster, proxy, anna, ben, id, before },
    flip: (position = 3, more = {}, by = anna) =>
      by.post(`/api/games/${id}/moves`, { ...command, move: { type: 'flip', position }, ...more }),
    /** The positions that each command stored since then has flipped. */
    async stored() {
      const items = await services.store.all<LogItem>(gameStream(id), 'log#');
      return items
        .slice(before.version)
        .map(({ events }) => JSON.parse(events).map(({ position }) => position));
    },
  };
}

describe('a move whose Put lands is answered with its face, and stored once', () => {
  test.each<[string, Fault, number]>([
    ['when the Put times out', 'silence', 1],
    ['when its reply is lost', 'lose-reply', 1],
    ['when the reply to every try is lost', 'lose-reply', Infinity],
    ['when its reply breaks off', 'cut-reply', Infinity],
  ])('%s', async (_, fault, times) => {
    const { proxy, before, flip, stored } = await beforeFlip();
    proxy.spoil(isLogPut, fault, times);

    const { status, body } = await flip();
    expect(proxy.faults[fault]).toBeGreaterThan(0);
    expect([status, body.version, body.round.faceUp]).toEqual([200, before.version + 1, 3]);
    expect(body.round.table[3]).toHaveLength(2);
    expect((await flip()).body).toEqual(body);
    expect(await stored()).toEqual([[3]]);
  });

  test('by another instance, when the first lost the table right after it', async () => {
    const { cluster, proxy, anna, before, flip, stored } = await beforeFlip(2);
    proxy.rule = (call) => {
      if (!isLogPut(call)) return undefined;
      proxy.rule = () => 'drop';
      return 'lose-reply';
    };
    expect(problemOf(await flip())).toEqual([503, 'try-again']);

    const { body } = await flip(3, {}, Object.assign(cluster.client(1), { cookie: anna.cookie }));
    expect([body.version, body.round.faceUp]).toEqual([before.version + 1, 3]);
    expect(await stored()).toEqual([[3]]);
  });
});

test.each<Fault>(['drop', 'throttle'])(
  'a move whose Put never lands reveals no face, and can be sent again: %s',
  async (fault) => {
    const { proxy, anna, id, before, flip, stored } = await beforeFlip();
    proxy.spoil(isLogPut, fault);

    expect((await flip()).body).toEqual({
      type: 'urn:magpie:problem:try-again',
      title: expect.any(String),
      status: 503,
      code: 'try-again',
    });
    expect(await anna.view(id)).toEqual(before);
    expect(await stored()).toEqual([]);

    proxy.rule = undefined;
    expect((await flip()).status).toBe(200);
    expect(await stored()).toEqual([[3]]);
  },
);

test('a slow Put that another tab overtakes is refused, and reveals no face', async () => {
  const { proxy, anna, id, flip, stored } = await beforeFlip();
  const { reached, release } = proxy.hold(isLogPut);
  const slow = flip(3);
  await reached;
  await flip(5, { commandId: randomUUID() });
  release();

  expect(problemOf(await slow)).toEqual([409, 'stale-version']);
  expect((await anna.view(id)).round.table[3]).toBe('down');
  expect(await stored()).toEqual([[5]]);
});

test.each<Fault>(['drop', 'throttle', 'lose-reply', 'cut-reply'])(
  'while no read gets through the answer is "try again", never "no such game": %s',
  async (fault) => {
    const { proxy, anna, id } = await beforeFlip();
    proxy.rule = () => fault;
    expect(problemOf(await anna.get(`/api/games/${id}`))).toEqual([503, 'try-again']);
  },
);

test('a phone that loses its signal in the middle of a move stores nothing, and is no error', async () => {
  const { cluster, anna, id, before, stored } = await beforeFlip();
  const headers = { Cookie: anna.cookie, 'Content-Length': 100 };
  const url = `${cluster.instances[0].url}/api/games/${id}/moves`;
  const sending = request(url, { method: 'POST', headers }).on('error', () => {});
  sending.write('{"commandId":');
  await anna.view(id);
  sending.destroy();

  expect(await anna.view(id)).toEqual(before);
  expect(await stored()).toEqual([]);
  expect(cluster.logged).toEqual([]);
});

describe('when the first reply to every write is lost', () => {
  async function losingReplies() {
    const cluster = await startCluster(2);
    const [{ proxy, services, worker }] = cluster.instances;
    // Its writes would use up the SDK's quota of retries. The other instance follows up.
    worker.stop();
    const seen = new Set<string>();
    proxy.rule = ({ operation, id }) => {
      if (!/^(Put|Update|Delete)Item$/.test(operation) || seen.has(id)) return undefined;
      seen.add(id);
      return 'lose-reply';
    };
    return { cluster, services };
  }

  test('an allowance is used up no sooner, and no later', async () => {
    const { services } = await losingReplies();
    const answers = [];
    for (const now of [0, 1, 2, 3, HOUR, HOUR, HOUR, HOUR])
      answers.push(await spend(services.store, { name: 'test', most: 3, period: HOUR }, now));
    expect(answers).toEqual([true, true, true, false, true, true, true, false]);
  });

  test('signing up, making a game, joining, writing a note and a rematch each happen once', async () => {
    const { cluster } = await losingReplies();
    const [anna, ben] = [await cluster.player('Anna'), await cluster.player('Ben')];
    const id = await startGame([anna, ben]);
    await ben.command(`/api/games/${id}/notes`, { text: 'Hello' });
    await ben.command(`/api/games/${id}/resign`);
    const rematch = await anna.command(`/api/games/${id}/rematch`);
    await cluster.advance(1);

    const { players } = await anna.must('GET', '/api/players');
    const { games } = await ben.must('GET', '/api/me/games');
    const { notes } = await anna.must('GET', `/api/games/${id}/notes`);
    expect(players.map(({ name }) => name)).toEqual(['Anna', 'Ben']);
    expect(games.map((game) => game.id)).toEqual([rematch.id, id]);
    expect(notes.map(({ text }) => text)).toEqual(['Hello']);
    expect(cluster.logged).toEqual([]);
  });

  test('a sign-in code signs in, and only once', async () => {
    const { cluster } = await losingReplies();
    const anna = await cluster.player('Anna');
    const { code } = await anna.must('POST', '/api/me/sign-in-codes');
    const redeem = () => cluster.client().post('/api/sign-in/code', { code });

    expect((await redeem()).body.id).toBe(anna.id);
    expect((await redeem()).body.code).toBe('code-invalid');
  });
});
