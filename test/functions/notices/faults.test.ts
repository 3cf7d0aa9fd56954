import { expect, test } from 'vitest';
import { rebuild } from '../../../functions/app/rebuild';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/kernel/time';
import { problemOf, type Client } from '../../support/client';
import { settleStream } from '../../support/magpie';
import { useWorld } from './world';

const world = useWorld();
const statusOf = (player: Client) => player.must('GET', '/api/me/notices');

async function subscribed() {
  const game = await world.pair();
  return { ...game, inbox: await world.push.subscribe(game.ben) };
}

async function noticesFor(player: Client) {
  const items = await world.magpie.items();
  return items.filter((item) => item.sk.startsWith('fact#') && item['playerId'] === player.id);
}

test('500 and 429 are tried again, when the service asks, until 201; 410 drops the subscription', async () => {
  const { magpie } = world;
  const { ben, inbox, play } = await subscribed();
  inbox.answers.push(500, { status: 429, headers: { 'Retry-After': '600' } }, 201, 410);
  const seen = async () => [inbox.requests.length, (await statusOf(ben)).push.last.failure];

  await play();
  expect(await seen()).toEqual([1, 'unreachable']);
  await magpie.advance(5 * SECOND);
  expect(await seen()).toEqual([2, 'busy']);
  await magpie.advance(599 * SECOND);
  expect(await seen()).toEqual([2, 'busy']);
  await magpie.advance(SECOND);
  expect(await seen()).toEqual([3, null]);
  expect((await statusOf(ben)).push).toMatchObject({ works: true, last: { at: magpie.clock.now } });
  expect(new Set(inbox.requests.map(({ headers }) => headers.authorization)).size).toBe(1);

  await magpie.advance(DAY);
  expect(await seen()).toEqual([4, 'gone']);
  expect((await statusOf(ben)).push).toMatchObject({ works: false, devices: 0 });
});

test.each([400, 403, 413, 307])(
  '%d is not tried again or followed, and drops nothing',
  async (status) => {
    const { ben, inbox, play } = await subscribed();
    const elsewhere = world.push.newInbox();
    inbox.answers.push({ status, headers: { Location: elsewhere.subscription.endpoint } });
    await play();
    await world.magpie.advance(HOUR);
    expect([inbox.requests.length, elsewhere.requests.length]).toEqual([1, 0]);
    expect((await statusOf(ben)).push).toMatchObject({ devices: 1, last: { failure: 'refused' } });
  },
);

test('a retry goes only to the device that missed it', async () => {
  const { ben, inbox, play } = await subscribed();
  const second = await world.push.subscribe(ben);
  second.answers.push(503);
  await play();
  await world.magpie.advance(MINUTE);
  expect([inbox.take().length, second.take().length]).toEqual([1, 1]);
});

test('play goes on while a push service hangs', async () => {
  const { magpie, push } = world;
  const { id, players, inbox } = await subscribed();
  inbox.answers.push('silence');
  await magpie.playAttempt(id, players, false);
  await expect.poll(() => inbox.requests.length, { timeout: 20_000 }).toBe(1);
  expect((await magpie.playAttempt(id, players, false)).turn).toBe(0);
  expect((await statusOf(players[1])).push.last).toBeNull();
  push.hangUp();
});

test('a kill between the move and its notice loses no notice', async () => {
  const { magpie } = world;
  const { id, players, inbox } = await subscribed();
  magpie.stopWorker();
  await magpie.playAttempt(id, players, false);
  await magpie.restart();
  expect(inbox.requests).toEqual([]);
  await magpie.settle();
  expect(inbox.take()).toHaveLength(1);
});

test('repeated, concurrent and late runs, and a rebuild, send one notice', async () => {
  const { magpie } = world;
  const { id, ben, players, inbox } = await subscribed();
  const manyTimes = (run: () => Promise<void>) => Promise.all(Array.from({ length: 6 }, run));
  magpie.stopWorker();
  await magpie.playAttempt(id, players, false);
  await manyTimes(() => settleStream(magpie.services, `game#${id}`));
  const notices = await noticesFor(ben);
  expect(notices).toHaveLength(1);
  await manyTimes(() => settleStream(magpie.services, notices[0].pk));
  await manyTimes(() => settleStream(magpie.services, `game#${id}`));
  await rebuild(magpie.services);
  await magpie.restart();
  await magpie.advance(HOUR);
  expect(inbox.requests).toHaveLength(1);
});

test('a notice whose sender died holding the lease goes when the lease ends', async () => {
  const { magpie } = world;
  const { id, ben, players, inbox } = await subscribed();
  magpie.stopWorker();
  await magpie.playAttempt(id, players, false);
  await settleStream(magpie.services, `game#${id}`);
  const [notice] = await noticesFor(ben);
  const dying = { send: () => Promise.reject(new Error('Killed')) };
  const services = { ...magpie.services, senders: { push: dying, mail: null } };
  await expect(settleStream(services, notice.pk)).rejects.toThrow('Killed');

  await magpie.restart();
  await magpie.settle();
  expect(inbox.requests).toEqual([]);
  await magpie.advance(MINUTE);
  expect(inbox.take()).toHaveLength(1);
});

test('a busy mail server is tried again, and an unknown address is not', async () => {
  const { magpie, smtp } = world;
  // The reminders of earlier tests go to nobody by mail, so these refusals meet only this test's.
  const { ben, play } = await world.pair();
  const mailbox = await world.mailbox(ben);
  smtp.refusals.push(451);
  await play();
  expect((await statusOf(ben)).mail).toMatchObject({ works: false, last: { failure: 'busy' } });
  await magpie.advance(5 * SECOND);
  expect(mailbox.take()).toHaveLength(1);

  smtp.refusals.push(550);
  await magpie.advance(DAY);
  await magpie.advance(HOUR);
  expect(mailbox.take()).toEqual([]);
  expect((await statusOf(ben)).mail.last.failure).toBe('address-refused');
});

test('a subscription is refused for an unlisted service or unusable keys', async () => {
  const ben = await world.magpie.player('Ben');
  const { subscription } = world.push.newInbox();
  const post = async (change: object) =>
    problemOf(await ben.post('/api/me/push-subscriptions', { ...subscription, ...change }));
  const offCurve = Buffer.alloc(65, 4).toString('base64url');

  const unlisted = `${world.magpie.url}/api/health`;
  expect(await post({ endpoint: unlisted })).toEqual([422, 'unknown-push-service']);
  expect(await post({ keys: { ...subscription.keys, auth: 'AAAA' } })).toEqual([400, 'malformed']);
  expect(await post({ keys: { ...subscription.keys, p256dh: offCurve } })).toEqual([
    400,
    'malformed',
  ]);
  expect([await post({}), await post({})]).toEqual([
    [201, undefined],
    [201, undefined],
  ]);
  expect((await statusOf(ben)).push.devices).toBe(1);
});
