import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { playerStream } from '../../functions/features/players';
import type { Item } from '../../functions/platform/store/store';
import { LIMITS } from '../../shared/kernel/limits';
import { range } from '../../shared/kernel/lists';
import type { Client } from '../support/client';
import { familyIdsOf, makeFamily } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { jpeg, sendFile, upload } from '../support/media';

let magpie: Magpie, ada: Client;
eachWithMagpie(async (it) => (ada = await (magpie = it).player('Ada')));

/** Sends twenty at once, and counts the answers by their code. */
async function twenty(
  send: (number: number) => Promise<{ status: number; body?: { code: string } }>,
) {
  const counts: Record<string, number> = {};
  for (const { status, body } of await Promise.all(range(20).map(send))) {
    const code = status < 300 ? 'ok' : body!.code;
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}
const commands = (path: string, body: object) =>
  twenty(() => ada.post(path, { commandId: randomUUID(), ...body }));
const fill = (count: number, item: (number: number) => Item) =>
  Promise.all(range(count).map((it) => magpie.services.store.put(item(it))));

test('twenty at once make ten families, and there is room again as soon as one is left', async () => {
  expect(await commands('/api/families', { name: 'Rossi' })).toEqual({
    ok: 10,
    'too-many-families': 10,
  });
  await ada.command(`/api/families/${(await familyIdsOf(ada))[0]}/remove`, { playerId: ada.id });
  expect(await commands('/api/families', { name: 'Rossi' })).toEqual({
    ok: 1,
    'too-many-families': 19,
  });
});

test('twenty at once fill an album, and no more', async () => {
  const family = await makeFamily([ada]);
  await fill(LIMITS.photosPerFamily - 3, (it) => ({
    pk: `album#${family.id}`,
    sk: `photo#${it}`,
    photo: { id: String(it), at: 0 },
  }));
  const ids = await Promise.all(range(20).map((it) => upload(ada, jpeg(it))));
  expect(
    await twenty((it) =>
      ada.post(`${family.path}/photos`, { commandId: randomUUID(), mediaId: ids[it] }),
    ),
  ).toEqual({ ok: 3, 'album-full': 17 });
});

test("twenty at once fill a player's uploads, and no more", async () => {
  const size = LIMITS.mediaMegabytes * 2 ** 20 - 3 * 32 * 1024;
  await fill(1, () => ({
    pk: playerStream(ada.id),
    sk: 'media#large',
    upload: { id: 'large', size, at: 0 },
  }));
  expect(await twenty((it) => sendFile(ada, jpeg(it)))).toEqual({ ok: 3, 'too-much-media': 17 });
});

test('nor do they pass the limits on relatives, tournaments, games, or the players of a device', async () => {
  const pk = playerStream(ada.id);
  await fill(LIMITS.unfinishedTournaments - 3, (it) => ({
    pk,
    sk: `tournament.${it}`,
    summary: { id: String(it), status: 'waiting' },
  }));
  await fill(LIMITS.unfinishedGames - 3, (it) => ({
    pk,
    sk: `open.${it}`,
    summary: { id: String(it), status: 'playing', winners: [] },
  }));
  expect({
    relatives: [
      await commands('/api/me/relatives', { name: 'Mia' }),
      await commands('/api/me/relatives', { name: 'Leo' }),
    ],
    tournaments: await commands('/api/tournaments', { format: 'knockout', size: 4 }),
    games: await commands('/api/games', { game: 'match', seats: 1 }),
    device: await commands('/api/players', { name: 'Ben' }),
  }).toEqual({
    relatives: [{ ok: 20 }, { ok: 10, 'too-many-relatives': 10 }],
    tournaments: { ok: 3, 'too-many-tournaments': 17 },
    games: { ok: 3, 'too-many-games': 17 },
    device: { ok: 11, 'too-many-players': 9 },
  });
});

test('a whole family that opens its link together gets in', async () => {
  const { path, invite, roll } = await makeFamily([ada]);
  await magpie.restart({ publicUrl: 'http://magpie.test' });
  const arrive = async (number: number) =>
    (await magpie.player(`Cousin ${number}`, { invite })).command(`${path}/join`, { invite });
  await Promise.all(range(LIMITS.familyMembers - 1).map(arrive));
  expect(await roll()).toHaveLength(LIMITS.familyMembers);
});
