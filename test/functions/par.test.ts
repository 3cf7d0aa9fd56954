import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { duelStream, gameStream } from '../../functions/features/contests/streams';
import { DAY, HOUR } from '../../shared/kernel/time';
import { problemOf, type Client } from '../support/client';
import { beginRun, duelSeenBy, finishRun, playRun, startDuel } from '../support/duels';
import { eachWithMagpie, isDerived } from '../support/fixtures';
import { settleStream, type Magpie } from '../support/magpie';

let magpie: Magpie, ada: Client, ben: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben] = await magpie.players('Ada', 'Ben');
});

const standingOf = async (player: Client) =>
  (await magpie.items()).find(({ pk, sk }) => pk.endsWith(player.id) && sk === 'par#match')
    ?.standing;
const newsOf = (player: Client, run: { id: string }) =>
  player.must('GET', `/api/games/${run.id}/run`);
/** Eight pairs take eight tries, and one more for each miss. */
async function play(player: Client, id: string, misses: number) {
  const run = await playRun(magpie, player, id, misses);
  await magpie.settle();
  return run;
}
/** Both have a usual of 17. */
async function warmedUp(options = {}) {
  const id = await startDuel([ada, ben], options);
  for (const player of [ada, ben]) await play(player, id, 9);
  return id;
}

test('a run moves par once, however often its logs are gone over', async () => {
  const id = await warmedUp();
  const run = await play(ada, id, 5);
  const counted = await standingOf(ada);
  expect(counted.runs).toBe(2);
  await Promise.all(
    [gameStream(run.id), duelStream(id), duelStream(id)].map((it) =>
      settleStream(magpie.services, it),
    ),
  );
  await rebuild(magpie.services);
  expect(await standingOf(ada)).toEqual(counted);
});

test('a run in a duel that nobody has joined counts only once somebody does', async () => {
  await warmedUp();
  const { id, invite } = await ada.command('/api/duels', { game: 'match' });
  await play(ada, id, 40);
  expect((await standingOf(ada)).runs).toBe(1);
  await ben.command(`/api/duels/${id}/join`, { invite });
  await magpie.settle();
  expect((await standingOf(ada)).runs).toBe(2);
});

test('a clock that once ran ahead does not freeze par', async () => {
  const id = await warmedUp({ roundsToWin: 3 });
  magpie.clock.now += 20 * DAY;
  for (const player of [ada, ben]) await play(player, id, 9);
  magpie.clock.now -= 20 * DAY - HOUR;
  for (const misses of [8, 7]) for (const player of [ada, ben]) await play(player, id, misses);
  expect((await standingOf(ada)).slips).toHaveLength(4);
  expect((await beginRun(ada, id)).run!.par).toBe(17);
});

test('a best and a new level are told to their player alone, and a repair invents none', async () => {
  const id = await warmedUp();
  const best = await play(ada, id, 6);
  await play(ben, id, 9);
  const climb = await play(ada, id, 7);
  const told = async () =>
    (await Promise.all([newsOf(ada, best), newsOf(ada, climb), newsOf(ben, best)])).map(
      ({ isBest, isNewLevel, level }) => [isBest, isNewLevel, level],
    );
  const expected = [
    [true, false, 4],
    [false, true, 5],
    [false, false, null],
  ];
  expect(await told()).toEqual(expected);
  expect((await duelSeenBy(ben, id)).seats.map(({ level }) => level)).toEqual([5, 4]);

  for (const item of await magpie.items())
    if (isDerived(item)) await magpie.services.store.remove(item);
  await rebuild(magpie.services);
  expect(await told()).toEqual(expected);
});

test.each([
  [6, 'wins', 1],
  [7, 'draws', null],
])(
  'the target is the worst score that takes the round: %i misses %s',
  async (misses, _, winner) => {
    const id = await warmedUp();
    expect((await newsOf(ada, await play(ada, id, 7))).target).toBe(null);
    const run = await beginRun(ben, id);
    expect((await newsOf(ben, run)).target).toBe(14);
    await finishRun(magpie, ben, run.id, misses);
    expect((await duelSeenBy(ben, id)).rounds[0].winner).toBe(winner);
  },
);

test('a fourth run cannot be begun beside three, and the refusal names one to finish', async () => {
  const duels = [await warmedUp()];
  while (duels.length < 4) duels.push(await startDuel([ada, ben]));
  const answers = await Promise.all(
    duels.map((id) => ada.post(`/api/duels/${id}/runs`, { commandId: randomUUID() })),
  );
  const refused = answers.filter(({ status }) => status === 409);
  expect(refused.map(problemOf)).toEqual([[409, 'too-many-runs']]);
  await finishRun(magpie, ada, refused[0].body.detail);
  expect((await beginRun(ada, duels[answers.indexOf(refused[0])])).status).toBe('playing');
});

test('practice moves no par, and a new one ends the one before', async () => {
  await warmedUp();
  const first = await ada.command('/api/practice', { game: 'match' });
  const second = await ada.command('/api/practice', { game: 'match' });
  await finishRun(magpie, ada, second.id, 30);
  await magpie.settle();
  expect([(await ada.view(first.id)).status, (await standingOf(ada)).runs]).toEqual([
    'finished',
    1,
  ]);
});
