import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { beginRun, finishRun, playRun, startDuel } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import { eachWithMagpie, isDerived } from '../support/fixtures';
import { settleStream, type Magpie } from '../support/magpie';
import { addPhoto, jpeg, upload } from '../support/media';
import { startPushService } from '../support/push';

const push = await startPushService();
afterAll(() => push.stop());

// The clock starts at noon on Monday, 4 January 2027.
const FIRST = '2027-01-04';
let magpie: Magpie,
  ada: Client,
  ben: Client,
  cat: Client,
  family: Awaited<ReturnType<typeof makeFamily>>;
eachWithMagpie(
  async (started) => {
    magpie = started;
    [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
    family = await makeFamily([ada, ben, cat]);
  },
  { pushOrigins: [push.origin] },
);

const TINY = { even: true, pairs: 3, roundsToWin: 1 };
const goTo = (time: string) => magpie.advance(Date.parse(time) - magpie.clock.now);
const moveTo = (player: Client, timeZone: string) => player.must('PATCH', '/api/me', { timeZone });
const nest = (week?: string) =>
  ada.must('GET', `${family.path}/nest${week ? `?week=${week}` : ''}`);
const counts = async (week?: string) =>
  (await nest(week)).nests.map(({ treasures }) => treasures.length);
const streak = async () => (await ada.must('GET', `${family.path}/daily`)).streak;

/** After this Ada has one treasure, Ben three and Cat none. It is Tuesday. */
async function fillNests() {
  await playDaily(magpie, ada, 9);
  await playDaily(magpie, ben, 9);
  await magpie.advance(DAY);
  await playDaily(magpie, ben, 8);
}
async function beat(winner: Client, loser: Client) {
  const id = await startDuel([winner, loser], TINY);
  await playRun(magpie, loser, id, 2);
  await playRun(magpie, winner, id);
  return id;
}

test('the daily table puts its last pair into a nest, and two for a better score than usual', async () => {
  await playDaily(magpie, ben, 9);
  await magpie.advance(DAY);
  const run = await playDaily(magpie, ben, 8);
  const found = [...new Set((await magpie.game(run.id)).round!.piles[0].flat())].slice(-2);
  expect(await nest()).toEqual({
    week: FIRST,
    isClosed: false,
    nests: [
      { playerId: ada.id, treasures: [] },
      { playerId: ben.id, treasures: [expect.any(String), ...found] },
      { playerId: cat.id, treasures: [] },
    ],
    steals: [],
    crowned: [],
    hoard: 0,
  });
  expect(await ben.must('GET', `/api/me/loot/${run.id}`)).toEqual({ found, steal: null });
  expect(problemOf(await ada.get(`${family.path}/nest?week=2027-01-05`))).toEqual([
    400,
    'malformed',
  ]);
});

test("yesterday's table still brings a treasure, in each family, and an older one none", async () => {
  const other = await makeFamily([ben]);
  const [adas, bens] = [await ada.command('/api/daily'), await ben.command('/api/daily')];
  await magpie.advance(DAY);
  await finishRun(magpie, ben, bens.id);
  await magpie.advance(DAY);
  await finishRun(magpie, ada, adas.id);
  expect(await counts()).toEqual([0, 1, 0]);
  expect((await ben.must('GET', `${other.path}/nest`)).nests[0].treasures).toHaveLength(1);
});

test("a winner steals the newest treasure, once a day and never the last, and it rides on the result's notice", async () => {
  await fillNests();
  const inbox = await push.subscribe(ben);
  const { treasures } = (await nest()).nests[1];
  const id = await beat(ada, ben);
  await magpie.advance(HOUR);
  expect((await nest()).steals).toEqual([{ by: ada.id, from: ben.id, treasure: treasures[2] }]);
  expect(
    inbox
      .take()
      .filter(({ body }) => /stole/.test(body))
      .map(({ title, body }) => [title, body]),
  ).toEqual([
    ['Memory Match is over', expect.stringMatching(/Ada wins!\nAda stole your [\w -]+!$/)],
  ]);
  expect((await ben.must('GET', `/api/me/loot/${id}`)).steal).toMatchObject({
    by: { name: 'Ada' },
  });
  expect((await cat.must('GET', `/api/me/loot/${id}`)).steal).toBe(null);

  for (const [thief, after] of [
    [ada, [2, 2, 0]],
    [cat, [2, 1, 1]],
  ] as const) {
    await beat(thief, ben);
    await magpie.settle();
    expect(await counts()).toEqual(after);
  }
  await magpie.advance(DAY);
  const tooLate = await beat(ada, ben);
  await magpie.settle();
  await playDaily(magpie, ben, 20);
  await settleStream(magpie.services, `duel#${tooLate}`);
  expect(await counts()).toEqual([2, 2, 1]);
  expect((await family.feed()).slice(0, 2)).toEqual(['steal Cat Ben', 'steal Ada Ben']);
});

test('nothing is stolen by a timeout, or from one who never flipped a card', async () => {
  await fillNests();
  await ben.command(`/api/duels/${await startDuel([ada, ben], TINY)}/resign`);
  await ben.command(`/api/games/${await startGame([ada, ben])}/resign`);
  const slow = await startDuel([ada, ben], { ...TINY, turnHours: 24 });
  await playRun(magpie, ada, slow);
  await ben.move((await beginRun(ben, slow)).id, { type: 'flip', position: 0 });
  await magpie.advance(DAY + MINUTE);
  expect([(await ada.must('GET', `/api/duels/${slow}`)).winners, await counts()]).toEqual([
    [0],
    [1, 3, 0],
  ]);

  const given = await startGame([ben, ada], { starter: 0 });
  await ben.move(given, { type: 'flip', position: 0 });
  await ben.command(`/api/games/${given}/resign`);
  await magpie.settle();
  expect(await counts()).toEqual([2, 2, 0]);
});

test('results in one instant, a kill, repeats and a rebuild give each treasure once', async () => {
  await Promise.all([ada, ben, cat].map((player) => playDaily(magpie, player, 9)));
  await magpie.advance(DAY);
  await playDaily(magpie, ben, 9);
  magpie.stopWorker();
  const duels = await Promise.all([beat(ada, ben), beat(cat, ben)]);
  await magpie.restart();
  await Promise.all([...duels, ...duels].map((id) => settleStream(magpie.services, `duel#${id}`)));
  await goTo('2027-01-11T00:00Z');
  const closed = await nest(FIRST);
  expect([closed.steals.length, closed.hoard, closed.crowned]).toEqual([
    1,
    4,
    [closed.steals[0].by],
  ]);

  const everything = async () => [
    await nest(FIRST),
    await nest(),
    await ada.must('GET', `${family.path}/hoard`),
    await family.feed(),
  ];
  const before = await everything();
  for (const id of duels) await settleStream(magpie.services, `duel#${id}`);
  for (const item of (await magpie.items()).filter(isDerived))
    await magpie.services.store.remove(item);
  await rebuild(magpie.services);
  expect(await everything()).toEqual(before);
});

test("a week ends at its keeper's midnight, across a change of the clocks, and takes a result in its last second", async () => {
  await Promise.all([
    moveTo(ada, 'Europe/Rome'),
    moveTo(ben, 'Pacific/Kiritimati'),
    moveTo(cat, 'Pacific/Pago_Pago'),
  ]);
  await goTo('2027-03-22T12:00Z');
  await playDaily(magpie, cat);
  // A keeper who moves changes the next week's end, and not this one's.
  await moveTo(ada, 'America/New_York');
  await goTo('2027-03-28T21:59:59Z');
  await playDaily(magpie, ben);
  await magpie.advance(SECOND);
  await playDaily(magpie, ada);
  expect(await nest('2027-03-22')).toMatchObject({
    isClosed: true,
    crowned: [ben.id, cat.id],
    hoard: 2,
  });
  await moveTo(ada, 'Asia/Tokyo');
  await goTo('2027-04-05T03:59Z');
  expect([(await nest()).week, await counts()]).toEqual(['2027-03-29', [1, 0, 0]]);
  await magpie.advance(MINUTE);
  expect(await nest()).toMatchObject({ week: '2027-04-05', hoard: 3 });
});

test('a result that is heard after its week has closed goes to the open one', async () => {
  await fillNests();
  await goTo('2027-01-10T23:00Z');
  magpie.stopWorker();
  const id = await beat(ada, ben);
  magpie.clock.now += 10 * HOUR;
  await settleStream(magpie.services, `week#${family.id}-${FIRST}`);
  await playDaily(magpie, ben, 0);
  await settleStream(magpie.services, `duel#${id}`);
  await magpie.restart();
  await magpie.settle();
  expect([await counts(FIRST), await counts()]).toEqual([
    [1, 3, 0],
    [1, 1, 0],
  ]);
});

test('after a clock has leapt a year and come back, the nests fill and are crowned again', async () => {
  await fillNests();
  await magpie.tick(365 * DAY);
  await playDaily(magpie, cat);
  const closed = await nest(FIRST);
  await magpie.tick(-364 * DAY);
  await playDaily(magpie, cat, 30);
  expect([await counts(), await nest(FIRST)]).toEqual([[0, 0, 1], closed]);
  await goTo('2027-01-18T00:00Z');
  expect((await nest('2027-01-11')).crowned).toEqual([cat.id]);
});

test('one who leaves or is deleted leaves their treasures to the hoard, and is not crowned', async () => {
  await fillNests();
  const dan = await magpie.player('Dan');
  await playDaily(magpie, cat);
  await dan.command(`${family.path}/join`, { invite: family.invite });
  await playDaily(magpie, dan);
  await ben.command(`${family.path}/remove`, { playerId: ben.id });
  await ben.command(`${family.path}/join`, { invite: family.invite });
  expect((await cat.must('GET', '/api/me/data')).nests).toEqual([
    { familyId: family.id, week: FIRST, treasures: [expect.any(String)], isCrowned: false },
  ]);
  await cat.must('DELETE', `/api/players/${cat.id}`);
  await goTo('2027-01-11T00:00Z');
  expect(await nest(FIRST)).toMatchObject({ crowned: [ada.id, dan.id], hoard: 6 });
  expect((await ada.must('GET', '/api/me/home')).room).toMatchObject({
    hoard: 6,
    lastWeek: { count: 6, crowned: [{ name: 'Ada' }, { name: 'Dan' }] },
  });
  expect((await family.feed())[0]).toBe('crown Ada Dan');
});

test('a day with the server off ends no streak, and the longest is kept', async () => {
  const bothPlay = () => Promise.all([ada, ben].map((player) => playDaily(magpie, player)));
  await magpie.tick();
  await bothPlay();
  await magpie.tick(2 * DAY);
  expect(await streak()).toBe(1);
  await bothPlay();
  expect(await streak()).toBe(2);
  for (let step = 0; step < 6 * 48; step++) await magpie.tick(10 * MINUTE);
  expect(await streak()).toBe(0);
  expect(await ada.must('GET', `${family.path}/hoard`)).toMatchObject({
    daysTogether: 2,
    longestStreak: 2,
  });
});

test('hopping between zones gives no further table until the date has ended in the old one', async () => {
  await goTo('2027-01-05T10:30Z');
  const { id } = await playDaily(magpie, ada);
  for (const zone of ['Pacific/Pago_Pago', 'Pacific/Kiritimati']) {
    await moveTo(ada, zone);
    expect((await ada.command('/api/daily')).id).toBe(id);
  }
  await goTo('2027-01-06T00:00Z');
  expect((await ada.command('/api/daily')).run.date).toBe('2027-01-06');
});

test('once the daily table is done, Home suggests the fullest nest that is within reach', async () => {
  await fillNests();
  const suggested = async () => (await ada.must('GET', '/api/me/home')).room.suggested;
  expect(await suggested()).toBeUndefined();
  await playDaily(magpie, ada);
  expect(await suggested()).toBe(ben.id);
  await ben.must('PUT', `/api/me/blocked/${ada.id}`);
  expect(await suggested()).toBe(cat.id);
});

test('a photo as a face is for fellow members only, and goes when it is replaced', async () => {
  const eve = await magpie.player('Eve');
  const game = await startGame([ben, eve]);
  const [first, mediaId] = [await upload(ben, jpeg(1)), await upload(ben, jpeg(2))];
  for (const id of [first, mediaId, mediaId])
    await ben.must('PUT', '/api/me/portrait', { mediaId: id });
  await magpie.advance(2 * DAY);
  const status = async (viewer: Client, id = mediaId) =>
    (await viewer.get(`/api/media/${id}`)).status;
  expect((await cat.must('GET', family.path)).members[1].portrait).toBe(mediaId);
  expect({
    fellow: await status(cat),
    outsider: await status(eve),
    replaced: await status(ben, first),
  }).toEqual({ fellow: 200, outsider: 404, replaced: 404 });
  for (const path of [`/api/games/${game}`, '/api/me/people', `/api/players/${ben.id}/scores`])
    expect((await eve.get(path)).text).not.toContain(mediaId);
  await ada.command(`${family.path}/remove`, { playerId: cat.id });
  expect(await status(cat)).toBe(404);
  expect(problemOf(await ada.send('PUT', '/api/me/portrait', { mediaId }))[1]).toBe(
    'no-such-media',
  );
});

test('photos of one sitting are one item of the feed, and an answer is told to its author once', async () => {
  const inbox = await push.subscribe(ben);
  await magpie.advance(HOUR);
  for (const number of [1, 2, 3]) await addPhoto(ben, family.id, number);
  expect((await family.feed()).filter((it) => it.startsWith('photo'))).toEqual(['photo Ben']);
  await magpie.advance(MINUTE);
  await ben.command(`${family.path}/notes`, { text: 'Hello' });
  const [note] = (await ada.must('GET', `${family.path}/feed`)).items;
  for (const sticker of ['laugh', 'heart'])
    await ada.must('PUT', `${family.path}/feed/${note.id}/answer`, { sticker });
  await magpie.advance(HOUR);
  expect(inbox.take().map(({ title, body }) => [title, body])).toEqual([
    ['Ada answered you', expect.stringContaining('heart')],
  ]);
});

async function pickedCup() {
  const players = [ben, cat].map(({ id }) => ({ playerId: id }));
  const { id, invite } = await ada.command('/api/tournaments', {
    format: 'knockout',
    size: 3,
    game: 'match',
    pairs: 2,
    roundsToWin: 1,
    players,
  });
  return { id, invite, path: `/api/tournaments/${id}` };
}

test('fellow members who are picked for a tournament are told, and their places are kept', async () => {
  const [eve, inbox] = [await magpie.player('Eve'), await push.subscribe(ben)];
  const { path, invite } = await pickedCup();
  await magpie.advance(MINUTE);
  expect(inbox.take().map(({ title }) => title)).toEqual(['Ada invites you to a tournament']);
  expect(problemOf(await eve.post(`${path}/join`, { commandId: randomUUID(), invite }))).toEqual([
    409,
    'places-kept',
  ]);
  await ben.command(`${path}/join`);
  await ada.command(`${family.path}/remove`, { playerId: cat.id });
  await magpie.settle();
  expect((await cat.get(path)).status).toBe(404);
  expect((await eve.command(`${path}/join`, { invite })).status).toBe('playing');
});

test('a cup goes into the hoard, has notes, and is played again once, whoever asks', async () => {
  const { path } = await pickedCup();
  for (const player of [ben, cat]) await player.command(`${path}/join`);
  await ben.command(`${path}/notes`, { text: 'Good luck' });
  expect((await cat.must('GET', `${path}/notes`)).notes).toMatchObject([
    { text: 'Good luck', by: { name: 'Ben' }, isUnread: true },
  ]);
  expect((await cat.must('GET', '/api/me/unread')).places).toMatchObject([{ kind: 'tournament' }]);
  for (let stage = 0; stage < 2; stage++)
    await magpie.playOut((await ada.must('GET', path)).games.at(-1).id, [ada, ben, cat]);
  const { winners } = await ada.must('GET', path);
  expect((await ada.must('GET', `${family.path}/hoard`)).cups).toMatchObject([
    { winners: [{ playerId: winners[0] }] },
  ]);

  const [one, other] = await Promise.all([
    ben.command(`${path}/rematch`),
    cat.command(`${path}/rematch`),
  ]);
  expect(other.id).toBe(one.id);
  expect(await ada.must('GET', `/api/tournaments/${one.id}`)).toMatchObject({
    size: 3,
    invited: [{ name: 'Ada' }],
  });
  expect(await ada.command(`${path}/rematch`)).toMatchObject({ id: one.id, status: 'playing' });
});
