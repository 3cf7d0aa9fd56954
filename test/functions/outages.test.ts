import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { gameStream } from '../../functions/features/contests';
import { spend } from '../../functions/platform/store/counter';
import { PULSE_KEY } from '../../functions/platform/store/pulse';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { startGame } from '../support/client';
import { eachWithMagpie, ownMagpie } from '../support/fixtures';
import { IS_ON_DYNAMODB, settleStream, type Magpie } from '../support/magpie';
import { startPushService } from '../support/push';
import { makeTournament } from '../support/tournaments';

let magpie: Magpie;
eachWithMagpie(async (it) => (magpie = it).tick());

/** Lets time pass while the server runs, without each of its ticks. */
async function run(time: number, server = magpie) {
  await server.settle();
  await server.services.store.change(PULSE_KEY, (old) => old && { ...old, at: old.at + time });
  await server.tick(time);
}

async function timedGame(server = magpie) {
  const players = await server.players('Ada', 'Ben');
  const id = await startGame(players, { turnHours: 24 });
  /** The seat on turn, and the hours that it has left. */
  async function turn() {
    const { deadline } = await players[0].view(id);
    return [(await server.game(id)).turn!.seat, (deadline - server.clock.now) / HOUR];
  }
  return { players, id, turn };
}

test('an outage over a warning and its deadline gives both back', async () => {
  const push = await startPushService();
  onTestFinished(() => push.stop());
  const server = await ownMagpie({ pushOrigins: [push.origin] });
  await server.tick();
  const { players, turn } = await timedGame(server);
  await server.settle();
  const phone = await push.subscribe(players[0]);
  await run(10 * HOUR, server);

  await server.tick(3 * DAY);
  expect(await turn()).toEqual([0, 14]);
  expect(phone.take()).toEqual([]);
  await run(2 * HOUR, server);
  expect(phone.take()).toMatchObject([{ body: expect.stringContaining('12 hours') }]);
  await run(12 * HOUR - 1, server);
  expect((await turn())[0]).toBe(0);
  await run(1, server);
  expect([await turn(), server.logged]).toEqual([[1, 24], []]);
});

test('each sleep moves the deadline at once, and a short pause does not', async () => {
  const { turn } = await timedGame();
  await magpie.tick(6 * MINUTE);
  for (const sleep of [HOUR, 8 * HOUR]) {
    await magpie.tick(sleep);
    expect(await turn()).toEqual([0, 23.9]);
  }
});

test('a game that is settled before the first sweep after an outage does not time out', async () => {
  const { id, turn } = await timedGame();
  await magpie.settle();
  magpie.clock.now += 2 * DAY;
  await settleStream(magpie.services, `game#${id}`);
  expect(await turn()).toEqual([0, 24]);
});

test('a clock that ran a week behind costs no time, and no log runs backwards', async () => {
  const { players, id, turn } = await timedGame();
  const began = magpie.clock.now;
  await magpie.tick(-7 * DAY);
  await magpie.playAttempt(id, players, false);
  const second = await timedGame();
  await run(HOUR);
  await magpie.tick(7 * DAY);

  expect([await turn(), await second.turn()]).toEqual([
    [1, 24],
    [0, 23],
  ]);
  const log = await magpie.services.store.all(gameStream(id), 'log#');
  expect(log.map(({ at }) => at - began)).toEqual([0, 0, 0, 0, HOUR]);
});

test('a clock that ran ahead and was put back leaves no outage for later games', async () => {
  await magpie.tick(365 * DAY);
  await magpie.tick(-365 * DAY);
  const { turn } = await timedGame();
  await magpie.settle();
  expect(await turn()).toEqual([0, 24]);
});

test("a tournament's game gets its time back too", async () => {
  const players = await magpie.players('Ada', 'Ben', 'Cy');
  const [ada] = players;
  const { path, running } = await makeTournament(players, { turnHours: 24 });
  await ada.post(`${path}/start`, { commandId: randomUUID() });
  await magpie.settle();
  const [game] = await running();
  await magpie.tick(30 * DAY);
  expect((await running())[0]).toEqual({ ...game, deadline: game.deadline! + 30 * DAY });
});

test('a rate limit and a nudge do not wait for a clock that was put back', async () => {
  const { store } = magpie.services;
  const spendAt = (now: number) => spend(store, { name: 'test', most: 1, period: HOUR }, now);
  const { now } = magpie.clock;
  const spent = [];
  for (const at of [now, now - 1000, now - 7 * DAY, now - 7 * DAY]) spent.push(await spendAt(at));
  expect(spent).toEqual([true, false, true, false]);

  const { players, id } = await timedGame();
  await players[1].command(`/api/games/${id}/nudge`);
  await magpie.tick(-7 * DAY);
  expect((await players[1].command(`/api/games/${id}/nudge`)).nextAt).toBe(now - 6 * DAY);
});

test.skipIf(IS_ON_DYNAMODB)('items expire under magpie serve, as they do on AWS', async () => {
  await timedGame();
  await magpie.settle();
  const expiring = async () =>
    (await magpie.items()).filter(({ expires }) => expires).map(({ pk }) => pk);
  const first = (await expiring()).at(-1);
  expect(first).toMatch(/^notice#/);
  await magpie.tick(79 * DAY);
  expect(await expiring()).toContain(first);
  await magpie.tick(3 * DAY);
  expect(await expiring()).not.toContain(first);
});
