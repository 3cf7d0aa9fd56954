import { createHash, randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/kernel/limits';
import { range } from '../../shared/kernel/lists';
import { isPhoto, MATCH_PICTURES } from '../../shared/kernel/pictures';
import { THEME_PICTURES, THEMES } from '../../shared/kernel/themes';
import { DAY } from '../../shared/kernel/time';
import { replayRecord } from '../../shared/record/replay';
import { gameRecord } from '../../shared/record/schema';
import { problemOf, startGame, type Client } from '../support/client';
import { beginRun, finishRun, startDuel } from '../support/duels';
import { makeFamily } from '../support/families';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { addPhoto, jpeg, mp3, upload, uploadVoice } from '../support/media';

// Ada keeps the family, Ben and Cat are in it, and Eve is not.
let magpie: Magpie, ada: Client, ben: Client, cat: Client, eve: Client;
let album: string, photos: string;
eachWithMagpie(async (started) => {
  magpie = started;
  [ada, ben, cat, eve] = await magpie.players('Ada', 'Ben', 'Cat', 'Eve');
  const { id } = await makeFamily([ada, ben, cat]);
  [album, photos] = [id, `/api/families/${id}/photos`];
});

const tried = (player: Client, path: string, body = {}) =>
  player.post(path, { commandId: randomUUID(), ...body }).then(problemOf);
const statuses = (id: string, ...players: Client[]) =>
  Promise.all(players.map(async (it) => (await it.get(`/api/media/${id}`)).status));
const filesKept = async () => (await magpie.items()).filter((item) => 'bytes' in item).length;
const remove = ({ id: playerId }: Client) =>
  ada.command(`/api/families/${album}/remove`, { playerId });
const picturesIn = async (id: string) =>
  [...new Set((await magpie.game(id)).round!.deal.layout.flat())].sort();
const faces = (ids: string[]) => ids.map((id) => `photo:${id}`).sort();

async function added(count: number, from = 0) {
  const ids: string[] = [];
  for (const number of range(count)) ids.push(await addPhoto(ben, album, from + number));
  return ids;
}

describe('the album', () => {
  test('is for those who are members today, and for each sender', async () => {
    const id = await addPhoto(ben, album, 1, '<b>Nonna</b>');
    await magpie.advance(2 * DAY);
    const family = { id: album, name: 'The Rossis', isNamed: true };
    const photo = { id, caption: '<b>Nonna</b>', at: expect.any(Number), senderName: 'Ben' };
    expect(await cat.must('GET', photos)).toEqual({
      family,
      photos: [{ ...photo, mayChange: false }],
    });
    expect((await cat.must('GET', '/api/me/albums')).albums).toEqual([{ family, newest: id }]);
    expect(await statuses(id, ada, ben, cat, eve)).toEqual([200, 200, 200, 404]);
    expect(problemOf(await eve.get(`/api/media/${id}?as=${cat.id}`))).toEqual([
      403,
      'not-your-player',
    ]);

    await remove(cat);
    await remove(ben);
    expect(await statuses(id, ada, ben, cat)).toEqual([200, 200, 404]);
    expect([(await cat.get(photos)).status, await cat.must('GET', '/api/me/albums')]).toEqual([
      404,
      { albums: [] },
    ]);
    await ben.must('DELETE', `${photos}/${id}`);
    expect(await filesKept()).toBe(0);
  });

  test('holds the same photo once, even when it comes twice at once', async () => {
    const [first, second] = await Promise.all([addPhoto(ben, album, 1), addPhoto(cat, album, 1)]);
    expect([second, await addPhoto(ada, album, 1)]).toEqual([first, first]);
    await magpie.advance(DAY);
    expect([(await ada.must('GET', photos)).photos.length, await filesKept()]).toEqual([1, 1]);
  });

  test("takes only the caller's own unused photos, up to its limit", async () => {
    const other = await ben.command('/api/families', { name: 'Bianchi' });
    const add = (mediaId: string) => tried(ben, photos, { mediaId });
    expect([
      await add(await upload(cat, jpeg(1))),
      await add(await uploadVoice(ben)),
      await add(await addPhoto(ben, other.id, 2)),
    ]).toEqual([
      [404, 'no-such-media'],
      [422, 'not-a-photo'],
      [422, 'media-in-use'],
    ]);
    for (const at of range(LIMITS.photosPerFamily - 1))
      await magpie.services.store.put({
        pk: `album#${album}`,
        sk: `photo#${at}`,
        photo: { id: `${at}`, at },
      });
    await addPhoto(ben, album, 3);
    expect(await add(await upload(ben, jpeg(4)))).toEqual([422, 'album-full']);
  });

  test('lets a sender or a keeper change a caption or delete a photo, for good', async () => {
    const [first, second] = await added(2);
    for (const method of ['PATCH', 'DELETE'])
      expect(problemOf(await cat.send(method, `${photos}/${first}`, { caption: 'Hm' }))).toEqual([
        403,
        'not-your-photo',
      ]);
    const own = await eve.command('/api/families', { name: 'Eve' });
    expect((await eve.send('DELETE', `/api/families/${own.id}/photos/${first}`)).status).toBe(404);
    await ada.must('PATCH', `${photos}/${first}`, { caption: 'Rex' });
    expect(
      (await ben.must('GET', '/api/me/data')).photos
        .map(({ id, caption, familyId }) => [id, caption, familyId])
        .sort(),
    ).toEqual(
      [
        [first, 'Rex', album],
        [second, null, album],
      ].sort(),
    );

    await ada.must('DELETE', `${photos}/${first}`);
    await ben.must('DELETE', `${photos}/${second}`);
    await ben.must('DELETE', `${photos}/${second}`);
    expect(await tried(ben, photos, { mediaId: first })).toEqual([404, 'no-such-media']);
    expect([await filesKept(), (await ada.must('GET', photos)).photos]).toEqual([0, []]);
  });

  test('is not changed by an addition that is sent again after its photo was deleted', async () => {
    const first = await addPhoto(ben, album, 1);
    const body = { commandId: randomUUID(), mediaId: await upload(ben, jpeg(1)) };
    await ben.must('POST', photos, body);
    await ben.must('DELETE', `${photos}/${first}`);
    expect([await ben.must('POST', photos, body), (await ben.must('GET', photos)).photos]).toEqual([
      { id: first },
      [],
    ]);
  });

  test('loses the photos and voice of a player who is deleted', async () => {
    const kept = await addPhoto(cat, album, 9);
    await added(2);
    await ben.command(`/api/families/${album}/notes`, { voice: await uploadVoice(ben) });
    await ben.must('DELETE', `/api/players/${ben.id}`);
    await magpie.settle();
    expect([await filesKept(), (await ada.must('GET', photos)).photos.map(({ id }) => id)]).toEqual(
      [1, [kept]],
    );
  });
});

describe('a photo deck', () => {
  test('is filled up, and plays and replays after its photo is deleted', async () => {
    const ids = await added(2);
    const id = await startGame([ada, ben], { game: 'match', pairs: 3, album });
    const pictures = await picturesIn(id);
    expect(pictures.filter(isPhoto)).toEqual(faces(ids));
    expect(pictures.filter((it) => MATCH_PICTURES.includes(it))).toHaveLength(1);
    expect((await ben.view(id)).photos.sort()).toEqual(faces(ids));

    await ben.must('DELETE', `${photos}/${ids[0]}`);
    await magpie.playOut(id, [ada, ben]);
    const record = gameRecord.parse(await ada.must('GET', `/api/games/${id}/record`));
    const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
    expect([
      record.rounds[0].layout.flat().filter(isPhoto).length,
      replayRecord(record, sha256).ok,
    ]).toEqual([4, true]);
  });

  test('brings each player the newest photos that they have not had', async () => {
    const ids = await added(5);
    async function nextOf(player: Client) {
      const id = await startGame([player], { game: 'match', pairs: 2, album });
      await magpie.settle();
      return picturesIn(id);
    }
    expect([await nextOf(ada), await nextOf(ada), await nextOf(cat)]).toEqual(
      [ids.slice(3), ids.slice(1, 3), ids.slice(3)].map(faces),
    );
    expect(await nextOf(ada)).toContain(`photo:${ids[0]}`);
    const [newest] = await added(1, 5);
    expect(await nextOf(ada)).toContain(`photo:${newest}`);
  });

  test("is in each run of a duel, and a theme's pictures likewise", async () => {
    const ids = await added(3);
    const options = { even: true, pairs: 3, roundsToWin: 1 };
    const duel = await startDuel([ada, ben], { ...options, album });
    for (const player of [ada, ben])
      expect(await picturesIn((await beginRun(player, duel)).id)).toEqual(faces(ids));
    const themed = await beginRun(
      ada,
      await startDuel([ada, eve], { ...options, theme: 'animals' }),
    );
    expect(
      (await picturesIn(themed.id)).filter((it) => THEME_PICTURES.animals.includes(it)),
    ).toHaveLength(3);
  });

  test.each(['games', 'duels'])('seats members only, in %s', async (kind) => {
    await startGame([ada, eve]);
    await magpie.settle();
    const body = { game: 'match', seats: 2, album };
    const { id, invite } = await ada.command(`/api/${kind}`, body);
    expect([
      await tried(eve, `/api/${kind}`, body),
      await tried(ada, `/api/${kind}`, { ...body, players: [{ playerId: eve.id }] }),
      await tried(ada, `/api/${kind}`, { ...body, album: 'none' }),
      await tried(eve, `/api/${kind}/${id}/join`, { invite }),
    ]).toEqual(range(4).map(() => [403, 'album-is-for-members']));
  });

  test('goes on without its photos for one who leaves, and so does its rematch', async () => {
    const [photo] = await added(1);
    const duel = await startDuel([ada, cat], { even: true, pairs: 2, roundsToWin: 1, album });
    const game = await startGame([ada, cat], { game: 'match', pairs: 2, album });
    await cat.command(`/api/families/${album}/remove`, { playerId: cat.id });
    await finishRun(magpie, cat, (await beginRun(cat, duel)).id);
    expect(await statuses(photo, cat)).toEqual([404]);
    for (const path of [`/api/duels/${duel}`, `/api/games/${game}`]) {
      await ada.command(`${path}/resign`);
      expect((await ada.command(`${path}/rematch`)).options).not.toHaveProperty('album');
    }
  });
});

describe('a voice note', () => {
  const PLACES = {
    game: async () => `/api/games/${await startGame([ada, ben])}/notes`,
    duel: async () => `/api/duels/${await startDuel([ada, ben])}/notes`,
    room: async () => `/api/families/${album}/notes`,
  };

  test.each(Object.keys(PLACES))(
    'in a %s is heard by its readers, and goes with its note',
    async (place) => {
      const path = await PLACES[place]();
      const voice = await uploadVoice(ada);
      expect(await statuses(voice, ben)).toEqual([404]);
      const body = { commandId: randomUUID(), voice };
      await ada.must('POST', path, body);
      const sent = await ada.must('POST', path, body);
      const notes =
        sent.notes ??
        (await ben.must('GET', `/api/families/${album}/feed`)).items.flatMap((it) => it.note ?? []);
      expect(notes.map((note) => note.voice)).toEqual([voice]);
      await magpie.advance(2 * DAY);
      expect(await statuses(voice, ben, cat, eve)).toEqual([
        200,
        place === 'room' ? 200 : 404,
        404,
      ]);
      expect([await tried(ada, path, { voice }), await tried(ben, path, { voice })]).toEqual([
        [422, 'media-in-use'],
        [404, 'no-such-media'],
      ]);

      await ada.must('DELETE', `${path}/${notes[0].id}`);
      await ada.must('POST', path, body);
      expect([await statuses(voice, ada, ben), await filesKept()]).toEqual([[404, 404], 0]);
    },
  );

  test('is a recording of at most 30 seconds', async () => {
    const long = await upload(ada, Buffer.concat(Array(60).fill(mp3())), 'audio/mpeg');
    const path = await PLACES.room();
    expect([
      await tried(ada, path, { voice: long }),
      await tried(ada, path, { voice: await upload(ada, jpeg(1)) }),
    ]).toEqual([
      [422, 'recording-too-long'],
      [422, 'not-a-recording'],
    ]);
  });
});

test('the daily table goes through the themes', async () => {
  const themes = [];
  for (let days = 0; days < THEMES.length; days++, magpie.clock.now += DAY)
    themes.push((await ada.command('/api/daily')).options.theme);
  expect(themes.sort()).toEqual(THEMES.toSorted());
});
