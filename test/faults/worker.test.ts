import { expect, onTestFinished, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { settle, sweep } from '../../functions/app/worker';
import { gameStream } from '../../functions/features/contests';
import { playerStream } from '../../functions/features/players/players';
import { tournamentStream } from '../../functions/features/tournaments/stream';
import { dueAt, setTimer } from '../../functions/platform/store/due';
import { logKey } from '../../functions/platform/store/log';
import { range } from '../../shared/kernel/lists';
import { DAY, MINUTE } from '../../shared/kernel/time';
import { startGame, type Client } from '../support/client';
import type { Call } from '../support/proxy';
import { startPushService } from '../support/push';
import { makeTournament } from '../support/tournaments';
import { startCluster } from './cluster';

const listOf = async (player: Client) =>
  (await player.must('GET', '/api/me/games')).games.map(({ id, status }) => [id, status]);
const writesRow = (operation: string, player: Client) => (call: Call) =>
  call.operation === operation && call.pk === playerStream(player.id) && /^open\./.test(call.sk);

/** No worker runs until the test runs one: `fast` through the players' instance, `slow` through `proxy`. */
async function withoutWorkers(options = {}) {
  const cluster = await startCluster(2, options);
  const [{ services: fast }, { services: slow, proxy }] = cluster.instances;
  for (const { worker } of cluster.instances) worker.stop();
  const [anna, ben] = [await cluster.player('Anna'), await cluster.player('Ben')];
  const sweepAfter = (minutes: number) => {
    cluster.clock.now += minutes * MINUTE;
    return sweep(fast);
  };
  return { cluster, fast, slow, proxy, anna, ben, sweepAfter };
}

test('a stream that keeps failing holds up no other, and is tried ever more rarely', async () => {
  const { cluster, fast, anna, ben, sweepAfter } = await withoutWorkers();
  const broken = await startGame([anna, ben]);
  await fast.store.put({ ...logKey(gameStream(broken), 3), format: 1, events: 'damaged' });
  cluster.clock.now++;
  const sound = await startGame([anna, ben]);

  await sweepAfter(0);
  expect(await listOf(ben)).toEqual([[sound, 'playing']]);
  expect(cluster.logged.length).toBeGreaterThan(0);
  expect(cluster.logged.filter((line) => !line.includes(broken))).toEqual([]);

  const triedAfter = [];
  for (let minute = 1; minute <= 16; minute++) {
    cluster.logged.length = 0;
    await sweepAfter(1);
    triedAfter.push(...cluster.logged.map(() => minute));
  }
  expect(triedAfter).toEqual([1, 3, 7, 15]);

  await fast.store.remove(logKey(gameStream(broken), 3));
  await sweepAfter(16);
  expect(await listOf(ben)).toContainEqual([broken, 'playing']);
});

test('a burst of failures costs a minute, and so does a new one after the stream has mended', async () => {
  const { fast, anna, ben, sweepAfter } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  const damaged = { ...logKey(gameStream(id), 3), format: 1, events: 'damaged' };
  async function waitsAfterFailing(times: number) {
    await fast.store.put(damaged);
    for (let run = 0; run < times; run++) await settle(fast, gameStream(id), []);
    await fast.store.remove(damaged);
    const timers = await fast.store.all(gameStream(id), 'timer#');
    return timers.map(({ due }) => (due! - fast.clock()) / MINUTE);
  }

  expect(await waitsAfterFailing(8)).toEqual([1]);
  await sweepAfter(1);
  await sweepAfter(10);
  expect(await waitsAfterFailing(1)).toEqual([1]);
});

test('a partition that cannot be reached holds up no other of its shard, and keeps its marks', async () => {
  const { cluster, fast, slow, proxy, anna, ben } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  const shardOf = (stream: string) => dueAt(stream, 0).dueShard;
  const lost = range(10)
    .map((it) => gameStream(`lost-${it}`))
    .find((stream) => shardOf(stream) === shardOf(gameStream(id)))!;
  await setTimer(fast.store, lost, cluster.clock.now - 1);
  proxy.spoil(({ pk }) => pk === lost, 'drop');

  await sweep(slow);
  expect(await listOf(ben)).toEqual([[id, 'playing']]);
  expect(await fast.store.all(lost, 'timer#')).toHaveLength(1);
});

test('a damaged log does not keep the others from being rebuilt', async () => {
  const { cluster, fast, anna, ben } = await withoutWorkers();
  for (const number of range(10))
    await fast.store.put({ ...logKey(gameStream(`bad-${number}`), 1), format: 1, events: '[' });
  const ids = [await startGame([anna, ben]), await startGame([anna, ben])];

  await expect(rebuild(fast)).rejects.toThrow('10 of 12 logs could not be rebuilt');
  expect((await listOf(ben)).sort()).toEqual(ids.sort().map((id) => [id, 'playing']));
  expect(cluster.logged).toHaveLength(10);
});

test('index rows with no item or no mark behind them are passed over, and make nothing', async () => {
  const { cluster, fast, slow, proxy, anna, ben } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  const stream = gameStream(id);
  // The index is read before these items go, and the items after.
  const ghosts = range(12).map((number) => logKey(`game#ghost-${number}`, 1));
  const unmarked = { pk: 'game#unmarked', sk: 'side' };
  for (const key of [...ghosts, unmarked]) await fast.store.put({ ...key, ...dueAt(stream, 0) });
  let removed: Promise<unknown> | undefined;
  proxy.rule = async ({ operation, pk }) => {
    if (operation !== 'GetItem' || !/ghost|unmarked/.test(pk)) return undefined;
    await (removed ??= Promise.all([
      ...ghosts.map((key) => fast.store.remove(key)),
      fast.store.put(unmarked),
    ]));
  };

  await sweep(slow);
  expect(await listOf(ben)).toEqual([[id, 'playing']]);
  expect(await fast.store.getMany([...ghosts, unmarked])).toEqual([unmarked]);
  expect(await settle(slow, stream, [logKey(stream, 9)])).toBe(true);
  expect(await fast.store.get(logKey(stream, 9))).toBeNull();
  expect(cluster.logged).toEqual([]);
});

test('settling twice and at once makes a bot move once and tells a player once', async () => {
  const push = await startPushService();
  onTestFinished(() => push.stop());
  const { cluster, fast, slow, anna } = await withoutWorkers({ pushOrigins: [push.origin] });
  const inbox = await push.subscribe(anna);
  const options = { game: 'steal', seats: 2, bots: ['easy'], starter: 0 };
  const { id } = await anna.command('/api/games', options);
  // A game against bots sends nothing until its maker has played.
  for (const position of [0, 1]) await anna.move(id, { type: 'flip', position });

  for (let again = 0; again < 3; again++) {
    await Promise.all([fast, slow, fast, slow].map((it) => settle(it, gameStream(id), [])));
    await Promise.all([fast, slow, fast, slow].map((it) => sweep(it)));
    cluster.clock.now += 2 * MINUTE;
  }

  const { version, turn } = await anna.view(id);
  expect({ version, turn }).toEqual({ version: 5, turn: 0 });
  expect(inbox.take().map(({ title }) => title)).toEqual([expect.stringMatching(/your turn/i)]);
  expect(cluster.logged).toEqual([]);
});

test('a slow run does not put an older row over a newer', async () => {
  const { fast, slow, proxy, anna, ben, sweepAfter } = await withoutWorkers();
  const { id, invite } = await anna.command('/api/games', { game: 'steal', seats: 2 });
  await sweepAfter(0);
  const { reached, release } = proxy.hold(writesRow('PutItem', anna));
  const run = settle(slow, gameStream(id), []);
  await reached;
  await ben.command(`/api/games/${id}/join`, { invite });
  await sweep(fast);
  release();
  await run;

  expect(await listOf(anna)).toEqual([[id, 'playing']]);
});

test('a slow run does not bring back a game that has ended', async () => {
  const { slow, proxy, anna, ben, sweepAfter } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  const { reached, release } = proxy.hold(writesRow('PutItem', anna));
  const run = settle(slow, gameStream(id), []);
  await reached;
  await ben.command(`/api/games/${id}/resign`);
  await sweepAfter(0);
  await sweepAfter(5);
  release();
  await run;

  await sweepAfter(1);
  expect(await listOf(anna)).toEqual([[id, 'finished']]);
});

test('time away that is set while a new game is being listed stops its clock', async () => {
  const { cluster, slow, proxy, anna, ben } = await withoutWorkers();
  const id = await startGame([anna, ben], { turnHours: 24 });
  const { reached, release } = proxy.hold(writesRow('PutItem', anna));
  const run = settle(slow, gameStream(id), []);
  await reached;
  await anna.must('PUT', '/api/me/away', { until: cluster.clock.now + 5 * DAY });
  release();
  await run;

  expect((await anna.view(id)).deadline).toBe(cluster.clock.now + 6 * DAY);
});

test.each(['being listed', 'listed, but its games are not'])(
  'time away that is set while a new tournament is %s stops its clocks',
  async (moment) => {
    const { cluster, slow, proxy, anna, ben, sweepAfter } = await withoutWorkers();
    const cup = await makeTournament([anna, ben, await cluster.player('Cat')]);
    const goAway = () => anna.must('PUT', '/api/me/away', { until: cluster.clock.now + 5 * DAY });
    const stream = tournamentStream(cup.id);
    // As if the requests had been killed before they could list it.
    await slow.store.remove({ pk: playerStream(anna.id), sk: `tournament.${cup.id}` });
    const marks = await slow.store.all(stream, 'log#');
    const { reached, release } = proxy.hold(
      ({ operation, pk }) => operation === 'PutItem' && pk === playerStream(anna.id),
    );
    const run = settle(slow, stream, marks);
    await reached;
    if (moment === 'being listed') await goAway();
    release();
    await run;
    if (moment !== 'being listed') await goAway();
    await sweepAfter(0);

    const own = (await cup.running()).find(
      ({ players, awaited }) => players[awaited[0]] === anna.id,
    );
    expect(own!.deadline).toBe(cluster.clock.now + 7 * DAY);
  },
);

test('a slow run does not unlist a player who left and has come back', async () => {
  const { slow, proxy, anna, ben, sweepAfter } = await withoutWorkers();
  const { id, invite } = await anna.command('/api/games', { game: 'steal', seats: 3 });
  await ben.command(`/api/games/${id}/join`, { invite });
  await sweepAfter(0);
  await sweepAfter(1);
  await ben.command(`/api/games/${id}/leave`);
  const { reached, release } = proxy.hold(writesRow('DeleteItem', ben));
  const run = settle(slow, gameStream(id), []);
  await reached;
  await ben.command(`/api/games/${id}/join`, { invite });
  await sweepAfter(0);
  release();
  await run;

  await sweepAfter(1);
  expect(await listOf(ben)).toEqual([[id, 'waiting']]);
});

test('a run clears only the marks that it read, so a move made meanwhile is still followed up', async () => {
  const { slow, proxy, anna, ben, sweepAfter } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  await sweepAfter(0);
  await sweepAfter(1);
  await anna.command(`/api/games/${id}/recall`, { seat: 1, recall: 'open' });
  const { reached, release } = proxy.hold(writesRow('PutItem', anna));
  const run = sweep(slow);
  await reached;
  await ben.command(`/api/games/${id}/resign`);
  release();
  await run;

  await sweepAfter(0);
  expect(await listOf(anna)).toEqual([[id, 'finished']]);
});

// Lambda would freeze such a write, and let it land at any later time.
test.each([
  ['a notice', () => (call: Call) => call.pk.startsWith('inbox#')],
  ["the other player's row", (ben: Client) => writesRow('PutItem', ben)],
])('a run that fails to write %s leaves no other write under way', async (_, failing) => {
  const { slow, proxy, anna, ben } = await withoutWorkers();
  const id = await startGame([anna, ben]);
  const fails = failing(ben);
  const steps: string[] = [];
  let annasTries = 0;
  let release = () => {};
  const retried = new Promise<void>((done) => (release = done));
  proxy.rule = async (call) => {
    if (fails(call)) return 'drop';
    if (call.sk === 'failing') release();
    if (call.sk === 'failing' || writesRow('PutItem', anna)(call)) steps.push(call.sk);
    // Her first write is slower than the failing one, unless the run is over before.
    if (writesRow('PutItem', anna)(call) && annasTries++ === 0)
      await Promise.race([retried, new Promise((done) => setTimeout(done, 700))]);
  };

  await settle(slow, gameStream(id), []);
  expect(steps.slice(-3)).toEqual([`open.${id}`, 'failing', 'failing']);
  expect(steps.indexOf('failing')).toBe(steps.length - 2);
});
