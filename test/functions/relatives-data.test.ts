import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { updateLists } from '../../functions/features/contests/rows';
import { settlePlayer } from '../../functions/features/players/erase';
import { getPlayers } from '../../functions/features/players/players';
import { deletePlayer } from '../../functions/features/relatives/deletion';
import type { Store } from '../../functions/platform/store/store';
import { gameData, playerData } from '../../shared/contract/player-data';
import { range } from '../../shared/kernel/lists';
import { HOUR } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { familyIdsOf } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import { howMany } from '../support/long';
import type { Magpie } from '../support/magpie';
import { startPushService } from '../support/push';
import {
  actingFor,
  addRelative,
  linkFor,
  openLink,
  relativeOf,
  tokenIn,
} from '../support/relatives';
import { startSmtp } from '../support/smtp';

const [smtp, push] = await Promise.all([startSmtp(), startPushService()]);
afterAll(() => Promise.all([smtp.stop(), push.stop()]));

let magpie: Magpie, owner: Client, zelda: Client, ben: Client;
eachWithMagpie(
  async (started) => {
    magpie = started;
    [owner, ben] = await magpie.players('Olga', 'Ben');
    zelda = await newZelda();
  },
  { smtpUrl: smtp.url, pushOrigins: [push.origin] },
);

const TINY = { game: 'match', pairs: 2 };
const CUP = { ...TINY, format: 'round-robin', size: 3 };
/** All that is Zelda's holds her name, so one search of the table finds any of it. */
const HERS = /zelda/i;

async function newZelda() {
  const phone = magpie.client();
  const browser = { 'User-Agent': 'Zeldaphone' };
  phone.id = (await phone.must('POST', '/api/players', { name: 'Zelda' }, browser)).id;
  await smtp.confirm(magpie, phone, `zelda.${phone.id}@family.test`);
  await push.subscribe(phone);
  return phone;
}

const writeNote = (game: string) =>
  zelda.command(`/api/games/${game}/notes`, { text: 'Love from Zelda' });
const remove = (by: Client, playerId = by.id) => by.send('DELETE', `/api/players/${playerId}`);

async function expectErased(...players: Client[]) {
  await magpie.advance(HOUR);
  const items = await magpie.items();
  expect(items.filter((item) => HERS.test(JSON.stringify(item)))).toEqual([]);
  for (const { id } of players) {
    const about = items.filter(
      (item) =>
        item.pk === `player#${id}` ||
        (/^(device#|address#|server$)/.test(item.pk) && JSON.stringify(item).includes(id)),
    );
    expect(about.map(({ sk }) => sk)).toEqual(['deleted']);
  }
}

describe('downloading', () => {
  test('gives a player what is theirs, and no way in', async () => {
    await addRelative(zelda, 'Mia');
    const game = await startGame([zelda, ben], TINY);
    await writeNote(game);
    await ben.command(`/api/games/${game}/notes`, { text: 'From Ben' });
    await magpie.playOut(game, [zelda, ben]);

    const cup = await zelda.command('/api/tournaments', CUP);
    await magpie.settle();

    const { body, text } = await zelda.get('/api/me/data');
    expect(playerData.parse(body)).toEqual(body);
    expect(body).toMatchObject({
      profile: { id: zelda.id, name: 'Zelda' },
      relatives: [{ name: 'Mia' }],
      people: [{ name: 'Ben' }],
      devices: [{ userAgent: 'Zeldaphone' }],
      notes: [{ gameId: game, text: 'Love from Zelda' }],
      notices: {
        address: `zelda.${zelda.id}@family.test`,
        pushSubscriptions: [{ service: new URL(push.origin).host }],
      },
      scores: { games: 1 },
      tournaments: [{ id: cup.id }],
    });
    expect(text).not.toContain(zelda.cookie.split('=')[1]);
  });

  test('gives every game, in pages', async () => {
    const ids = [];
    for (const seats of range(21).fill(1))
      ids.push((await zelda.command('/api/games', { ...TINY, seats })).id);
    await magpie.playOut(ids[0], [zelda]);

    const first = await zelda.must('GET', '/api/me/data/games');
    const last = await zelda.must('GET', `/api/me/data/games?next=${first.next}`);
    expect(gameData.parse(last)).toEqual(last);
    expect(last.next).toBeUndefined();
    expect([...first.games, ...last.games].map(({ id }) => id).sort()).toEqual([...ids].sort());
    expect(last.games[0].record).toEqual(await zelda.must('GET', `/api/games/${ids[0]}/record`));
    expect(first.games.flatMap(({ record }) => record.rounds)).toEqual([]);
  });
});

describe('deleting oneself', () => {
  test('leaves nothing of theirs, ends their games, and keeps the past ones', async () => {
    const past = await startGame([zelda, ben], TINY);
    await writeNote(past);
    await magpie.playOut(past, [zelda, ben], zelda);
    const playing = await startGame([zelda, ben]);
    const made = await startGame([zelda, ben], { seats: 3 });
    const joined = await startGame([ben, zelda], { seats: 3 });
    const record = await ben.must('GET', `/api/games/${past}/record`);
    await zelda.must('PUT', '/api/me/address', { address: 'zelda.new@family.test' });
    await zelda.must('POST', '/api/me/sign-in-codes');
    const link = await linkFor(owner, zelda.id);
    const tablet = await (await openLink(magpie, link)).signUp('Tom');
    await magpie.settle();
    expect(JSON.stringify(await magpie.items())).toMatch(HERS);

    expect((await remove(zelda)).status).toBe(200);
    expect(problemOf(await zelda.get('/api/me/games'))).toEqual([401, 'not-signed-in']);
    await magpie.settle();
    expect(await ben.view(playing)).toMatchObject({ status: 'finished', winners: [1] });
    expect((await ben.view(made)).ending).toBe('cancelled');
    expect((await ben.view(joined)).seats.map(({ name }) => name)).toEqual(['Ben', null, null]);
    expect(await ben.view(past)).toMatchObject({
      winners: [0],
      seats: [{ playerId: zelda.id, name: null, avatar: null }, { name: 'Ben' }],
    });
    expect((await ben.must('GET', `/api/games/${past}/record`)).rounds).toEqual(record.rounds);
    expect((await tablet.get('/api/me')).body.name).toBe('Tom');
    expect((await tablet.post('/api/sign-in', { token: tokenIn(link) })).status).toBe(403);
    await expectErased(zelda);
  });

  test('takes them out of tournaments, waiting or under way', async () => {
    const [waiting, running] = [
      await ben.command('/api/tournaments', CUP),
      await ben.command('/api/tournaments', CUP),
    ];
    for (const [player, { id, invite }] of [
      [zelda, waiting],
      [zelda, running],
      [owner, running],
    ])
      await player.command(`/api/tournaments/${id}/join`, { invite });
    await magpie.settle();
    await remove(zelda);
    await magpie.settle();

    const stillIn = async ({ id }: { id: string }) =>
      (await ben.must('GET', `/api/tournaments/${id}`)).entrants
        .filter(({ withdrawn }) => !withdrawn)
        .map(({ playerId }) => playerId)
        .sort();
    expect(await stillIn(waiting)).toEqual([ben.id]);
    expect(await stillIn(running)).toEqual([ben.id, owner.id].sort());
    await expectErased(zelda);
  });

  test('reaches a game that no list shows yet', async () => {
    magpie.stopWorker();
    const game = await startGame([zelda, ben]);
    expect((await zelda.get('/api/me/games')).body.games).toEqual([]);
    await remove(zelda);
    await magpie.restart();
    await magpie.settle();
    expect((await ben.view(game)).winners).toEqual([1]);
    await expectErased(zelda);
  });

  test('clears what a slow worker writes afterwards', async () => {
    const id = await startGame([zelda, ben]);
    const seen = await magpie.game(id);
    const people = await getPlayers(magpie.services.store, [zelda.id, ben.id]);
    await remove(zelda);
    await magpie.settle();
    await updateLists(magpie.services, seen, new Set(people.keys()));
    await expectErased(zelda);
  });

  test('is finished by the worker, whichever write a kill falls on', async () => {
    const writes = ['put', 'putNew', 'update', 'remove'];
    let killed = true;
    const cases = [];
    for (let allowed = 1; killed && allowed < 100; allowed += howMany(4, 1)) {
      const game = await startGame([zelda, ben]);
      await writeNote(game);
      await magpie.settle();

      let left = allowed;
      const store = new Proxy(magpie.services.store, {
        get: (real, name: keyof Store) =>
          writes.includes(name) && left-- <= 0 ? () => Promise.reject('killed') : real[name],
      });
      // Its clock runs ahead, so the real worker takes up nothing until the end.
      const dying = { ...magpie.services, store, clock: () => magpie.clock.now + 1 };
      killed = await deletePlayer(dying, zelda.id, zelda.id)
        .then(() => settlePlayer(dying, zelda.id))
        .then(
          () => false,
          (error) => error === 'killed' || Promise.reject(error),
        );
      cases.push({ game, player: zelda });
      if (killed) zelda = await newZelda();
    }

    expect([killed, cases.length > howMany(3, 10)]).toEqual([false, true]);
    await magpie.advance(1);
    const views = await Promise.all(cases.map(({ game }) => ben.view(game)));
    expect(views.map(({ winners }) => winners)).toEqual(cases.map(() => [1]));
    await expectErased(...cases.map(({ player }) => player));
  }, 120_000);

  test('waits until no child is in their care, and leaves grown-ups their way in', async () => {
    const mia = await addRelative(zelda, 'Mia', { child: true });
    const nonna = await addRelative(zelda, 'Nonna');
    const link = await linkFor(zelda, nonna);
    await zelda.command(`/api/families/${(await familyIdsOf(zelda))[0]}/keepers`, {
      playerId: nonna,
      keeper: true,
    });
    expect(problemOf(await remove(zelda))).toEqual([409, 'children-in-care']);
    await remove(zelda, mia);
    expect((await remove(zelda)).status).toBe(200);
    await expectErased(zelda);
    expect((await (await openLink(magpie, link)).get('/api/me')).body.helperId).toBeNull();
  });

  test("as the owner, leaves the owner's link to make a new player", async () => {
    await magpie.restart({ publicUrl: 'https://magpie.example' });
    await remove(owner);
    expect(problemOf(await ben.get('/api/players'))).toEqual([403, 'not-the-owner']);
    const next = await magpie.player('Nora', { invite: magpie.ownerToken() });
    await magpie.advance(HOUR);
    expect(next.id).not.toBe(owner.id);
    const { players } = await next.must('GET', '/api/players');
    expect(players.map(({ name }) => name)).toEqual(['Ben', 'Nora', 'Zelda']);
  });
});

describe('deleting someone else', () => {
  test('a helper deletes a child, who does not come back with a repeated command', async () => {
    const added = { commandId: randomUUID(), name: 'Little Zelda', child: true };
    const { id } = await ben.must('POST', '/api/me/relatives', added);
    const child = await openLink(magpie, await linkFor(ben, id));
    await remove(zelda);
    expect([(await remove(ben, id)).status, (await remove(ben, id)).status]).toEqual([200, 200]);
    expect(problemOf(await ben.post('/api/me/relatives', added))).toEqual([
      409,
      'relative-deleted',
    ]);
    await expectErased(child);
  });

  test('a helper deletes a grown-up only while they have no device', async () => {
    const nonna = await relativeOf(magpie, ben, 'Nonna');
    for (const headers of [{}, actingFor(nonna.id)]) {
      const answer = await ben.send('DELETE', `/api/players/${nonna.id}`, undefined, headers);
      expect(problemOf(answer)).toEqual([403, 'theirs-to-delete']);
    }
    expect((await remove(ben, await addRelative(ben, 'Mistake'))).status).toBe(200);
  });

  test("the owner removes a helper, who keeps no relative's seat, and takes on the children", async () => {
    const mia = await addRelative(zelda, 'Mia', { child: true });
    const link = await linkFor(zelda, await addRelative(zelda, 'Nonna'));
    const nonna = await openLink(magpie, link);
    await smtp.confirm(magpie, nonna, `zelda.${zelda.id}@family.test`);
    await zelda.must('POST', '/api/sign-in', { token: tokenIn(link) });

    await remove(owner, zelda.id);
    expect(problemOf(await zelda.get('/api/me'))).toEqual([401, 'not-signed-in']);
    expect((await zelda.post('/api/sign-in', { token: tokenIn(link) })).status).toBe(403);
    expect((await nonna.get('/api/me')).body.helperId).toBeNull();
    expect((await owner.get('/api/me/relatives')).body.relatives).toMatchObject([{ id: mia }]);
    await expectErased(zelda);
  });
});
