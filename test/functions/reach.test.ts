import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { commandFamily } from '../../functions/features/membership/stream';
import { playerStream } from '../../functions/features/players';
import { knownKey } from '../../functions/features/reach';
import { UPGRADE_KEY } from '../../functions/platform/store/restoring';
import { MINUTE } from '../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../support/client';
import { startDuel } from '../support/duels';
import { familyIdsOf, makeFamily } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { uploadVoice } from '../support/media';
import {
  actingFor,
  addRelative,
  linkFor,
  openLink,
  relativeOf,
  tokenIn,
} from '../support/relatives';

let magpie: Magpie;
let ada: Client, ben: Client, cat: Client, dan: Client;
eachWithMagpie(async (it) => {
  magpie = it;
  [, ada, ben, cat, dan] = await magpie.players('Owner', 'Ada', 'Ben', 'Cat', 'Dan');
});

const attempt = async (player: Client, path: string, body = {}, headers = {}) => {
  const answer = await player.post(path, { commandId: randomUUID(), ...body }, headers);
  return answer.status < 300 ? 'ok' : answer.body.code;
};
const invite = (from: Client, to: { id: string }, headers = {}) =>
  attempt(from, '/api/duels', { game: 'match', players: [{ playerId: to.id }] }, headers);
const note = (from: Client, path: string, headers = {}) =>
  attempt(from, `${path}/notes`, { text: 'Hello' }, headers);
const unread = async (player: Client) => (await player.must('GET', '/api/me/unread')).count;
const remove = async (family: { path: string }, { id }: { id: string }, by = ada) => {
  await magpie.advance(MINUTE);
  await by.command(`${family.path}/remove`, { playerId: id });
  await magpie.advance(MINUTE);
};
const block = (by: Client, { id }: { id: string }, method = 'PUT') =>
  by.send(method, `/api/me/blocked/${id}`);
const start = { duels: startDuel, games: startGame };
async function played(kind: 'duels' | 'games', players: Client[]) {
  const path = `/api/${kind}/${await start[kind](players)}`;
  await players[0].command(`${path}/resign`);
  await magpie.settle();
  return path;
}

describe.each(['duels', 'games'] as const)('in %s', (kind) => {
  test('one who is removed reaches a child by no way, and finishes what was under way', async () => {
    const family = await makeFamily([ada, ben]);
    const mia = await relativeOf(magpie, ada, 'Mia', { child: true });
    const over = await played(kind, [ben, mia]);
    const open = `/api/${kind}/${await start[kind]([mia, ben])}`;
    await ben.command(`${open}/notes`, { voice: await uploadVoice(ben) });
    const [{ voice }] = (await mia.must('GET', `${open}/notes`)).notes;
    await remove(family, ben);

    expect({
      invite: await invite(ben, mia),
      note: await note(ben, open),
      oldTable: await note(ben, over),
      nudge: await attempt(ben, `${open}/nudge`),
      rematch: await attempt(ben, `${over}/rematch`),
      page: (await ben.get(`/api/players/${mia.id}/scores`)).status,
      people: (await ben.must('GET', '/api/me/people')).people,
      unread: await unread(mia),
      notes: (await mia.must('GET', `${open}/notes`)).notes,
      voice: (await mia.get(`/api/media/${voice}`)).status,
      finish: await attempt(ben, `${open}/resign`),
    }).toEqual({
      invite: 'unknown-player',
      note: 'out-of-reach',
      oldTable: 'out-of-reach',
      nudge: 'out-of-reach',
      rematch: 'out-of-reach',
      page: 404,
      people: [],
      unread: 0,
      notes: [],
      voice: 404,
      finish: 'ok',
    });
    expect(await note(ben, `/api/${kind}/${await start[kind]([mia, ben])}`)).toBe('out-of-reach');
  });

  test('a link sent after a removal ends the parting, and an older one does not', async () => {
    const family = await makeFamily([ada, ben]);
    const old = await ben.command(`/api/${kind}`, { game: 'steal', seats: 2 });
    await remove(family, ben);
    await ada.command(`/api/${kind}/${old.id}/join`, { invite: old.invite });
    await ada.command(`/api/${kind}/${old.id}/resign`);
    await magpie.settle();
    const before = await invite(ben, ada);
    await played(kind, [ada, ben]);
    expect({ before, after: await invite(ben, ada) }).toEqual({
      before: 'unknown-player',
      after: 'ok',
    });
  });

  test("another family's child is reached only while the game is under way", async () => {
    const mia = await relativeOf(magpie, ada, 'Mia', { child: true });
    const path = `/api/${kind}/${await start[kind]([ben, mia])}`;
    const during = await note(ben, path);
    await ben.command(`${path}/resign`);
    expect({
      during,
      after: await note(ben, path),
      invite: await invite(ben, mia),
      rematch: await attempt(ben, `${path}/rematch`),
      kept: await unread(mia),
      childsRematch: await attempt(mia, `${path}/rematch`),
      takenUp: await attempt(ben, `${path}/rematch`),
    }).toEqual({
      during: 'ok',
      after: 'out-of-reach',
      invite: 'unknown-player',
      rematch: 'out-of-reach',
      kept: 1,
      childsRematch: 'ok',
      takenUp: 'ok',
    });
  });

  test('a block holds both ways and by link, takes back an invitation, and can be undone', async () => {
    await makeFamily([ada, ben]);
    const named = await ben.command(`/api/${kind}`, {
      game: 'steal',
      seats: 2,
      players: [{ playerId: ada.id }],
    });
    const open = await ada.command(`/api/${kind}`, { game: 'steal', seats: 2 });
    await magpie.settle();
    await block(ada, ben);
    await magpie.settle();
    const tries = async () => [
      await invite(ben, ada),
      await invite(ada, ben),
      await attempt(ben, `/api/${kind}/${open.id}/join`, { invite: open.invite }),
    ];

    expect((await ada.get(`/api/${kind}/${named.id}`)).status).toBe(404);
    expect(await tries()).toEqual(['unknown-player', 'unknown-player', 'invitation-invalid']);
    await block(ada, ben, 'DELETE');
    expect(await tries()).toEqual(['ok', 'ok', 'ok']);
  });

  test('one who goes loses an invitation that needs the album', async () => {
    const family = await makeFamily([ada, ben]);
    await ada.command(`/api/${kind}`, {
      game: 'match',
      seats: 2,
      album: family.id,
      players: [{ playerId: ben.id }],
    });
    await magpie.settle();
    const listed = async () => (await ben.must('GET', `/api/me/${kind}`))[kind].length;
    const before = await listed();
    await remove(family, ben, ben);
    expect({ before, after: await listed() }).toEqual({ before: 1, after: 0 });
  });

  test('a dismissed helper does not get it back when the relative is deleted, nor their scores before', async () => {
    const nonna = await relativeOf(magpie, ada, 'Nonna');
    const made = await ada.command(`/api/${kind}`, {
      game: 'steal',
      seats: 2,
      makerPlays: false,
      players: [{ playerId: nonna.id }],
    });
    const path = `/api/${kind}/${made.id}`;
    await ben.command(`${path}/join`, { invite: made.invite });
    await ben.command(`${path}/resign`);
    await magpie.settle();
    await nonna.must('DELETE', '/api/me/helper');
    const page = () => ada.get(`/api/players/${nonna.id}/scores`);
    expect((await page()).body).not.toHaveProperty('memory');
    await remove({ path: `/api/families/${(await familyIdsOf(nonna))[0]}` }, nonna, nonna);
    expect({ page: (await page()).status, opponent: await invite(ada, ben) }).toEqual({
      page: 404,
      opponent: 'unknown-player',
    });

    await nonna.must('DELETE', `/api/players/${nonna.id}`);
    await magpie.settle();
    expect([(await ada.get(path)).status, (await ada.get(`${path}/notes`)).status]).toEqual([
      404, 404,
    ]);
  });
});

test('a room is shared across a block, and its notes notify neither', async () => {
  const family = await makeFamily([ada, ben, cat]);
  await block(ada, ben);
  await note(ben, family.path);
  await note(ada, family.path);
  expect({
    unread: [await unread(ada), await unread(ben), await unread(cat)],
    feed: (await family.feed()).filter((it) => it.startsWith('note')).sort(),
    download: (await ada.must('GET', '/api/me/data')).blocked.map(({ name }) => name),
  }).toEqual({ unread: [0, 0, 2], feed: ['note Ada', 'note Ben'], download: ['Ben'] });
});

test('a helper blocks for a relative, cannot be blocked, and does not get round a block as them', async () => {
  await makeFamily([ada, ben, cat]);
  const nonna = await relativeOf(magpie, ada, 'Nonna');
  await ada.must('PUT', `/api/me/blocked/${cat.id}`, undefined, actingFor(nonna.id));
  await block(ben, ada);
  expect({
    helper: (await block(nonna, ada)).body.code,
    blocked: await invite(cat, nonna),
    asHelper: (
      await ada.send('PUT', `/api/players/${nonna.id}/helpers`, { helperIds: [ada.id, cat.id] })
    ).body.code,
    borrowed: await invite(ada, ben, actingFor(nonna.id)),
    own: await invite(nonna, ben),
  }).toEqual({
    helper: 'cannot-block',
    blocked: 'unknown-player',
    asHelper: 'not-a-helper-to-choose',
    borrowed: 'unknown-player',
    own: 'ok',
  });
});

test('the entrants of a tournament may reach each other, and a block keeps one out', async () => {
  const cup = await ada.command('/api/tournaments', { format: 'knockout', size: 4 });
  await block(ben, dan);
  const join = (player: Client) =>
    attempt(player, `/api/tournaments/${cup.id}/join`, { invite: cup.invite });
  expect([await join(ben), await join(dan), await join(cat)]).toEqual([
    'ok',
    'invitation-invalid',
    'ok',
  ]);
  await ada.command(`/api/tournaments/${cup.id}/start`);
  await ada.command(`/api/tournaments/${cup.id}/end`);
  await magpie.settle();
  expect([await invite(ben, cat), await invite(cat, ada), await invite(dan, ada)]).toEqual([
    'ok',
    'ok',
    'unknown-player',
  ]);
});

describe('removing a helper', () => {
  test('takes along a relative with no other, and takes them from one who has another', async () => {
    const family = await makeFamily([ada, ben, cat]);
    const nonna = await relativeOf(magpie, ben, 'Nonna');
    const kept = await relativeOf(magpie, ben, 'Mia', { child: true });
    const link = await linkFor(ben, kept.id);
    await ben.must('PUT', `/api/players/${kept.id}/helpers`, { helperIds: [ben.id, cat.id] });
    await played('duels', [nonna, cat]);
    await remove(family, ben);

    expect({
      members: await family.roll(),
      acting: (await ben.get('/api/me', actingFor(kept.id))).status,
      device: (await kept.get('/api/me')).status,
      link: (await ben.post('/api/sign-in', { token: tokenIn(link) })).status,
      otherHelper: (await cat.get('/api/me', actingFor(kept.id))).status,
      nonna: await invite(nonna, cat),
      asNonna: await invite(ben, cat, actingFor(nonna.id)),
    }).toEqual({
      members: ['Ada*', 'Cat', 'Mia'],
      acting: 403,
      device: 401,
      link: 403,
      otherHelper: 200,
      nonna: 'ok',
      asNonna: 'unknown-player',
    });
  });

  test('is refused if the keeper would go too', async () => {
    const family = await makeFamily([ada]);
    const nonna = await relativeOf(magpie, ada, 'Nonna');
    await ada.command(`${family.path}/keepers`, { playerId: nonna.id, keeper: true });
    expect(await attempt(nonna, `${family.path}/remove`, { playerId: ada.id })).toBe(
      'would-remove-you',
    );
  });

  test('does nothing when it is sent again after they are back', async () => {
    const family = await makeFamily([ada, ben]);
    const mia = await addRelative(ada, 'Mia', { child: true });
    const share = () =>
      ada.must('PUT', `/api/players/${mia}/helpers`, { helperIds: [ada.id, ben.id] });
    const removal = { commandId: randomUUID(), playerId: ben.id };
    await share();
    await ada.must('POST', `${family.path}/remove`, removal);
    await ben.command(`${family.path}/join`, {
      invite: (await ada.must('GET', family.path)).invite,
    });
    await share();
    await ada.must('POST', `${family.path}/remove`, removal);
    expect((await ben.get('/api/me', actingFor(mia))).status).toBe(200);
  });

  test('in version 1.0 left their child in the family, and lends them no reach through it', async () => {
    const family = await makeFamily([ada, ben]);
    const mia = await relativeOf(magpie, ben, 'Mia', { child: true });
    await commandFamily(magpie.services, family.id, {
      by: ada.id,
      command: { type: 'remove', playerId: ben.id, leaving: [] },
    });
    const view = await ada.must('GET', family.path);
    await dan.command(`${family.path}/join`, { invite: view.invite });
    await played('duels', [mia, dan]);
    expect({
      duel: await invite(ben, dan, actingFor(mia.id)),
      helper: (
        await ben.send('PUT', `/api/players/${mia.id}/helpers`, { helperIds: [ben.id, dan.id] })
      ).body.code,
      flagged: view.members.filter((it) => it.hasRemovedHelper).map(({ name }) => name),
    }).toEqual({ duel: 'unknown-player', helper: 'not-a-helper-to-choose', flagged: ['Mia'] });
  });
});

describe('nothing goes without warning', () => {
  test('the last keeper names another before deleting themselves', async () => {
    const family = await makeFamily([ada, ben]);
    const leave = async () => problemOf(await ada.send('DELETE', `/api/players/${ada.id}`));
    expect(await leave()).toEqual([409, 'last-keeper']);
    await ada.command(`${family.path}/keepers`, { playerId: ben.id, keeper: true });
    expect(await leave()).toEqual([200, undefined]);
  });

  test('where they cannot be asked, the family passes to someone who can act', async () => {
    const family = await makeFamily([ada]);
    await addRelative(ada, 'Nonna');
    await ben.command(`${family.path}/join`, { invite: family.invite });
    const owner = await openLink(magpie, `#${magpie.ownerToken()}`);
    await owner.must('DELETE', `/api/players/${ada.id}`);
    await magpie.settle();
    expect(await family.roll(ben)).toEqual(['Nonna', 'Ben*']);
  });

  test("a member's relative joins that member's family, or is not added", async () => {
    const family = await makeFamily([ada, ben]);
    await addRelative(ben, 'Nonna');
    await ada.command(`${family.path}/invitation`, { open: false });
    expect({
      closed: await attempt(ben, '/api/me/relatives', { name: 'Mia' }),
      members: await family.roll(),
      families: await familyIdsOf(ben),
      relatives: (await ben.must('GET', '/api/me/relatives')).relatives.length,
    }).toEqual({
      closed: 'family-closed',
      members: ['Ada*', 'Ben', 'Nonna'],
      families: [family.id],
      relatives: 1,
    });
  });
});

test('an upgrade finds old removals, and forgets those who only set a game up', async () => {
  const { store } = magpie.services;
  const family = await makeFamily([ada, ben]);
  await played('games', [ada, ben]);
  await played('duels', [ada, cat]);
  await remove(family, ben);
  await store.remove({ pk: playerStream(ben.id), sk: `family#${family.id}` });
  await store.put(knownKey(ada.id, dan.id));
  await store.remove(UPGRADE_KEY);
  await magpie.restart();
  expect([await invite(ben, ada), await invite(ada, dan), await invite(ada, cat)]).toEqual([
    'unknown-player',
    'unknown-player',
    'ok',
  ]);
});
