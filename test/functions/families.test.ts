import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { rebuild } from '../../functions/app/rebuild';
import { followsFromLogs } from '../../functions/features/families/feed';
import { commandFamily } from '../../functions/features/membership/stream';
import { createPlayer } from '../../functions/features/players/players';
import { range } from '../../shared/kernel/lists';
import { MINUTE } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { playRun, startDuel } from '../support/duels';
import { familyIdsOf, makeFamily, playDaily } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { actingFor, addRelative, linkFor, openLink, relativeOf } from '../support/relatives';
import { makeTournament } from '../support/tournaments';

let magpie: Magpie, ada: Client, ben: Client, cat: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
});
const refused = async (player: Client, path: string, body = {}, headers = {}) =>
  problemOf(await player.post(path, { commandId: randomUUID(), ...body }, headers));

test('one link admits newcomers to a private server until a keeper replaces it or turns it off', async () => {
  const { path, invite, roll } = await makeFamily([ada]);
  await magpie.restart({ publicUrl: 'https://magpie.example' });
  async function arrive(name: string, invite: string) {
    await (
      await magpie.player(name, { invite })
    ).command(`${path}/join`, { invite: ` ${invite}\n` });
  }
  await arrive('Dan', invite);
  await arrive('Eve', invite);
  const fresh = (await ada.command(`${path}/invitation`, { open: true })).invite;
  await expect(arrive('Mal', invite)).rejects.toThrow('invitation-invalid');
  await arrive('Fay', fresh);
  expect((await ada.command(`${path}/invitation`, { open: false })).invite).toBeUndefined();
  expect(await refused(ben, `${path}/join`, { invite: fresh })).toEqual([
    403,
    'invitation-invalid',
  ]);
  expect(await roll()).toEqual(['Ada*', 'Dan', 'Eve', 'Fay']);
});

test('one who is removed sees nothing more by any way, and their old link is dead', async () => {
  const { path, invite, feed } = await makeFamily([ada, cat]);
  const joining = { commandId: randomUUID(), invite };
  await ben.command(`${path}/join`, joining);
  const child = await addRelative(ben, 'Mia', { child: true });
  await ben.command(`${path}/relatives`, { playerId: child });
  await ada.command(`${path}/notes`, { text: 'Secret' });
  await ben.command(`${path}/notes`, { text: 'Rude' });
  await magpie.settle();
  await ada.command(`${path}/remove`, { playerId: ben.id });

  for (const headers of [{}, actingFor(child)]) {
    for (const part of ['', '/feed', '/daily'])
      expect(problemOf(await ben.get(path + part, headers))).toEqual([404, 'no-such-family']);
    for (const own of ['home', 'families', 'fellows', 'unread'])
      expect((await ben.get(`/api/me/${own}`, headers)).text).not.toMatch(/Ada|Cat|Rossi|Secret/);
  }
  expect(await refused(ben, `${path}/join`, joining)).toEqual([404, 'no-such-family']);
  expect(await refused(ben, `${path}/join`, { invite })).toEqual([403, 'invitation-invalid']);
  expect(
    await refused(ben, '/api/duels', { game: 'match', players: [{ playerId: cat.id }] }),
  ).toEqual([403, 'unknown-player']);
  expect((await feed()).sort()).toEqual(['newcomer Cat', 'note Ada']);
  expect((await cat.must('GET', '/api/me/unread')).count).toBe(1);
});

test('the last keeper cannot strand a family, by leaving, stepping down or being deleted', async () => {
  const { path, invite, roll } = await makeFamily([ben]);
  const child = await addRelative(ada, 'Mia', { child: true });
  await ada.command(`${path}/join`, { invite }, actingFor(child));
  await cat.command(`${path}/join`, { invite });
  expect(await refused(ben, `${path}/remove`, { playerId: ben.id })).toEqual([409, 'last-keeper']);
  expect(await refused(ben, `${path}/keepers`, { playerId: ben.id, keeper: false })).toEqual([
    409,
    'last-keeper',
  ]);
  expect(await refused(ben, `${path}/keepers`, { playerId: child, keeper: true })).toEqual([
    422,
    'child-cannot-keep',
  ]);
  const owner = await openLink(magpie, `#${magpie.ownerToken()}`);
  await owner.must('DELETE', `/api/players/${ben.id}`);
  await magpie.settle();
  expect(await roll(cat)).toEqual(['Mia', 'Cat*']);
});

test('a family has 60 members at most, and a person 10 families', async () => {
  const { id, path, invite } = await makeFamily([ada]);
  for (const number of range(59)) {
    const { id: playerId } = await createPlayer(magpie.services, {
      id: `p${number}`,
      name: 'Cousin',
    });
    await commandFamily(magpie.services, id, { command: { type: 'bring', playerId } });
  }
  expect(await refused(ben, `${path}/join`, { invite })).toEqual([422, 'family-full']);
  expect((await ada.must('GET', '/api/me/home')).room).toMatchObject({
    size: 60,
    faces: { length: 11 },
  });

  for (const number of range(10)) await makeFamily([ben], `Side ${number}`);
  const other = await makeFamily([cat]);
  expect(await refused(ben, '/api/families', { name: 'More' })).toEqual([422, 'too-many-families']);
  expect(await refused(ben, `${other.path}/join`, { invite: other.invite })).toEqual([
    422,
    'too-many-families',
  ]);
});

test('a relative joins the family that their helper keeps, once', async () => {
  const { path, roll } = await makeFamily([ada]);
  const nonna = await relativeOf(magpie, ada, 'Nonna');
  expect(await roll()).toEqual(['Ada*', 'Nonna']);
  await nonna.command(`${path}/remove`, { playerId: nonna.id });
  await addRelative(ada, 'Mia');
  expect([await familyIdsOf(nonna), await roll()]).toEqual([[], ['Ada*', 'Mia']]);
});

test('the feed tells a family only of its own people, and a rebuild writes it again', async () => {
  const [ours, theirs] = [await makeFamily([ada, ben]), await makeFamily([ben, cat], 'In-laws')];
  await magpie.advance(MINUTE);
  const { id } = await ada.command('/api/duels', {
    game: 'match',
    even: true,
    pairs: 3,
    roundsToWin: 1,
    players: [{ playerId: ben.id }],
  });
  await ben.command(`/api/duels/${id}/join`);
  await playRun(magpie, ada, id);
  await playRun(magpie, ben, id, 2);
  await magpie.advance(MINUTE);
  const again = await startDuel([ben, cat], { even: true, pairs: 3, roundsToWin: 1 });
  await playRun(magpie, ben, again);
  await magpie.advance(MINUTE);
  await playRun(magpie, cat, again, 1);
  await magpie.advance(MINUTE);
  const cup = await makeTournament([ada, ben], { format: 'knockout', size: 3, bots: ['easy'] });
  for (let rounds = 0; rounds < 4; rounds++) {
    await magpie.settle();
    for (const game of await cup.running()) await magpie.playOut(game.id, [ada, ben], ada);
  }

  const feeds = async () => [await ours.feed(), await theirs.feed()];
  const expected = [['champion Ada', 'newcomer Ben'], ['newcomer Cat']];
  expect(await feeds()).toEqual(expected);
  for (const item of await magpie.items())
    if (item.sk.startsWith('feed#') && followsFromLogs(item))
      await magpie.services.store.remove(item);
  await rebuild(magpie.services);
  expect(await feeds()).toEqual(expected);
});

test('a feed is paged whole, and each player has one answer to an item', async () => {
  const { path } = await makeFamily([ada, ben]);
  for (const number of range(25)) {
    magpie.clock.now += MINUTE;
    await ada.command(`${path}/notes`, { text: `<b>${number}` });
  }
  const first = await ben.must('GET', `${path}/feed`);
  const second = await ben.must('GET', `${path}/feed?next=${first.next}`);
  expect([...first.items, ...second.items].flatMap(({ text }) => text ?? [])).toEqual(
    range(25).map((it) => `<b>${24 - it}`),
  );
  expect(second.next).toBeUndefined();

  const answer = (player: Client, sticker: string | null) =>
    player.must('PUT', `${path}/feed/${first.items[0].id}/answer`, { sticker });
  const answers = async () =>
    (await ben.must('GET', `${path}/feed`)).items[0].answers.map(({ sticker, count, isYours }) => [
      sticker,
      count,
      isYours,
    ]);
  await answer(ben, 'laugh');
  await answer(ben, 'heart');
  await answer(ada, 'heart');
  expect(await answers()).toEqual([['heart', 2, true]]);
  await answer(ben, null);
  expect(await answers()).toEqual([['heart', 1, false]]);
});

test('someone who deletes themselves is gone from every feed and board at once', async () => {
  const { path, feed } = await makeFamily([ada, ben, cat]);
  await ben.command(`${path}/notes`, { text: 'Hello' });
  await playDaily(magpie, ben);
  await magpie.settle();
  const { items } = await ada.must('GET', `${path}/feed`);
  for (const { id } of items)
    await ben.must('PUT', `${path}/feed/${id}/answer`, { sticker: 'heart' });
  expect(await ben.must('GET', '/api/me/data')).toMatchObject({
    families: [{ name: 'The Rossis' }],
    answers: { length: 3 },
    notes: [{ text: 'Hello' }],
    daily: [{ date: '2027-01-04' }],
  });

  await ben.must('DELETE', `/api/players/${ben.id}`);
  expect([await feed(), (await ada.must('GET', `${path}/daily`)).results]).toEqual([
    ['newcomer Cat'],
    [],
  ]);
  await magpie.settle();
  expect((await ada.get('/api/me/home')).text).not.toContain(ben.id);
  expect(JSON.stringify(await magpie.items())).not.toMatch(/Hello|heart/);
});

test('a note is unread until it is seen or deleted, wherever it was left', async () => {
  const { id, path } = await makeFamily([ada, ben]);
  const [game, duel] = [await startGame([ada, ben]), await startDuel([ada, ben])];
  const sent = { commandId: randomUUID(), text: 'Hello' };
  for (const place of [`/api/games/${game}`, `/api/duels/${duel}`])
    await ada.command(`${place}/notes`, sent);
  const inRoom = await ada.command(`${path}/notes`, sent);
  const places = async (player: Client) =>
    (await player.must('GET', '/api/me/home')).unread.places.map(({ id }) => id).sort();
  expect([await places(ada), await places(ben)]).toEqual([[], [id, game, duel].sort()]);

  await ben.must('POST', '/api/me/seen', {
    noteIds: (await ben.must('GET', `/api/games/${game}/notes`)).notes
      .filter((it) => it.isUnread)
      .map(({ id }) => id),
  });
  await ada.command(`/api/games/${game}/notes`, sent);
  await ada.must('DELETE', `${path}/notes/${inRoom.id}`);
  expect(await ben.must('GET', '/api/me/unread')).toMatchObject({
    count: 1,
    places: [{ kind: 'duel', id: duel, by: { name: 'Ada' } }],
  });
});

describe('a second helper', () => {
  let mia: string;
  const setHelpers = (by: Client, ...helpers: Client[]) =>
    by.send('PUT', `/api/players/${mia}/helpers`, { helperIds: helpers.map(({ id }) => id) });
  const mayAct = (...players: Client[]) =>
    Promise.all(
      players.map(async (it) => (await it.get('/api/me', actingFor(mia))).status === 200),
    );
  beforeEach(async () => {
    await makeFamily([ada, ben]);
    mia = await addRelative(ada, 'Mia', { child: true });
  });

  test('comes from the family, does all that the first does, but cannot put the first out', async () => {
    expect(problemOf(await setHelpers(ada, ada, cat))).toEqual([422, 'not-a-helper-to-choose']);
    await setHelpers(ada, ada, ben);
    const game = await ben.command('/api/games', {
      game: 'match',
      seats: 2,
      players: [{ playerId: mia }],
    });
    expect([game.status, (await ada.view(game.id)).id, await mayAct(ada, ben, cat)]).toEqual([
      'playing',
      game.id,
      [true, true, false],
    ]);
    expect(problemOf(await setHelpers(ben, ben))).toEqual([403, 'not-yours-to-dismiss']);
  });

  test('who is taken away keeps no link and no device', async () => {
    await setHelpers(ada, ada, ben);
    const link = await linkFor(ben, mia);
    const device = await openLink(magpie, link);
    await setHelpers(ada, ada);
    expect([await mayAct(ada, ben), (await device.get('/api/me')).status]).toEqual([
      [true, false],
      401,
    ]);
    await expect(openLink(magpie, link)).rejects.toThrow('link-invalid');
  });

  test('can be handed a relative, whose own device stays signed in', async () => {
    const device = await openLink(magpie, await linkFor(ada, mia));
    await setHelpers(ada, ben);
    expect([await mayAct(ada, ben), (await device.must('GET', '/api/me')).helperId]).toEqual([
      [false, true],
      ben.id,
    ]);
  });

  test('carries on when the first is deleted', async () => {
    await setHelpers(ada, ada, ben);
    await ada.command(`/api/families/${(await familyIdsOf(ada))[0]}/keepers`, {
      playerId: ben.id,
      keeper: true,
    });
    await ada.must('DELETE', `/api/players/${ada.id}`);
    expect(
      (await ben.must('GET', '/api/me/relatives')).relatives.map((it) => [
        it.helperId,
        it.secondHelperId,
      ]),
    ).toEqual([[ben.id, undefined]]);
  });
});

test('one who has left does not see the family by playing for a child who stays', async () => {
  const { path } = await makeFamily([ada, ben]);
  const child = await addRelative(ben, 'Mia', { child: true });
  await ben.command(`${path}/relatives`, { playerId: child });
  await ben.command(`${path}/remove`, { playerId: ben.id });
  expect(problemOf(await ben.get(path, actingFor(child)))).toEqual([404, 'no-such-family']);
});

test('a busy room hides no note from a duel on Home', async () => {
  const { path } = await makeFamily([ada, ben]);
  for (const number of range(25)) await ada.command(`${path}/notes`, { text: `${number}` });
  await ada.command(`/api/duels/${await startDuel([ada, ben])}/notes`, { text: 'For you' });
  const { unread } = await ben.must('GET', '/api/me/home');
  expect([unread.isCut, unread.places.map(({ kind }) => kind).sort()]).toEqual([
    true,
    ['duel', 'family'],
  ]);
  expect((await ben.must('GET', '/api/me/unread')).count).toBe(26);
});
