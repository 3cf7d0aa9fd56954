import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { attach, deleteMedia } from '../../functions/features/media';
import { aboutKey, senderKey, weightKey } from '../../functions/features/media/items';
import { LIMITS } from '../../shared/kernel/limits';
import { range } from '../../shared/kernel/lists';
import { DAY, HOUR, MINUTE } from '../../shared/kernel/time';
import { problemOf, type Client } from '../support/client';
import { eachWithMagpie } from '../support/fixtures';
import type { Magpie } from '../support/magpie';
import { JPEG, jpeg, mp3, segment, sendFile, upload } from '../support/media';

let magpie: Magpie, ada: Client;
eachWithMagpie(async (started) => {
  magpie = started;
  ada = await magpie.player('Ada');
});

const stored = async () =>
  (await magpie.items()).filter((item) => 'bytes' in item || 'upload' in item);

test('an upload is stored without its metadata, and served so that it is no page', async () => {
  const place = segment(0xe1, 'Exif\0\0GPS 45.4 N');
  const id = await upload(ada, Buffer.concat([JPEG.subarray(0, 2), place, JPEG.subarray(2)]));
  const { status, bytes, headers } = await ada.get(`/api/media/${id}`);
  expect([status, bytes]).toEqual([200, JPEG]);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/jpeg',
    'content-disposition': 'attachment',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, max-age=86400',
  });
  expect((await stored()).filter(({ due }) => due)).toEqual([]);
  expect((await ada.must('GET', '/api/me/data')).media).toEqual([
    { id, type: 'image/jpeg', size: JPEG.length, at: magpie.clock.now },
  ]);
});

test('neither the type nor the size that is told is trusted', async () => {
  const large = Buffer.concat([JPEG, Buffer.alloc(LIMITS.uploadKilobytes * 1024)]);
  const undeclared = await fetch(`${magpie.url}/api/media?commandId=${randomUUID()}`, {
    method: 'POST',
    headers: { Cookie: ada.cookie, 'Content-Type': 'image/jpeg' },
    body: new Blob([large]).stream(),
    duplex: 'half',
  });
  const answers = [
    { status: undeclared.status, body: await undeclared.json() },
    await sendFile(ada, large),
    await sendFile(ada, JPEG, 'image/svg+xml'),
    await sendFile(ada, mp3()),
    await sendFile(ada, Buffer.alloc(0)),
    await sendFile(ada, JPEG, 'audio/mpeg'),
  ];
  expect(answers.map(problemOf)).toEqual([
    [413, 'upload-too-large'],
    [413, 'upload-too-large'],
    [415, 'wrong-media-type'],
    [422, 'not-a-photo'],
    [422, 'not-a-photo'],
    [422, 'not-a-recording'],
  ]);
  expect(await stored()).toEqual([]);
});

test('a range gets its part', async () => {
  const sound = mp3();
  const size = sound.length;
  const id = await upload(ada, sound, 'audio/mpeg');
  const cases = [
    ['bytes=0-1', 206, `bytes 0-1/${size}`, sound.subarray(0, 2)],
    ['bytes=100-', 206, `bytes 100-${size - 1}/${size}`, sound.subarray(100)],
    ['bytes=100-999999', 206, `bytes 100-${size - 1}/${size}`, sound.subarray(100)],
    ['bytes=-10', 206, `bytes ${size - 10}-${size - 1}/${size}`, sound.subarray(-10)],
    [`bytes=${size}-`, 416, `bytes */${size}`, Buffer.alloc(0)],
    ['bytes=9-2', 200, null, sound],
    ['bytes=0-1,5-6', 200, null, sound],
  ] as const;
  for (const [Range, ...expected] of cases) {
    const { status, headers, bytes } = await ada.get(`/api/media/${id}`, { Range });
    expect([status, headers.get('Content-Range'), bytes], Range).toEqual(expected);
  }
});

test('what is never used is swept away, and its command does not bring it back', async () => {
  const commandId = randomUUID();
  const { id } = (await sendFile(ada, JPEG, 'image/jpeg', commandId)).body;
  expect((await sendFile(ada, jpeg(1), 'image/jpeg', commandId)).body).toEqual({ id });
  // As if the server had been killed before it wrote the note that was to hold it.
  await attach(magpie.services.store, await upload(ada, jpeg(2)), { pk: 'game#1', sk: 'note#1' });
  await magpie.advance(DAY - 1);
  expect((await ada.get(`/api/media/${id}`)).bytes).toEqual(JPEG);

  await magpie.advance(1);
  expect((await sendFile(ada, JPEG, 'image/jpeg', commandId)).body).toEqual({ id });
  expect(problemOf(await ada.get(`/api/media/${id}`))).toEqual([404, 'no-such-media']);
  expect(await stored()).toEqual([]);
});

test('an outage leaves an unused upload its day, however far it had come', async () => {
  const { store } = magpie.services;
  await magpie.tick();
  const commandId = randomUUID();
  const unused = await upload(ada, JPEG);
  const halfUsed = await upload(ada, jpeg(1));
  await attach(store, halfUsed, { pk: 'game#1', sk: 'note#1' });
  const halfSent = (await sendFile(ada, jpeg(2), 'image/jpeg', commandId)).body.id;
  await store.remove(aboutKey(halfSent));
  const statuses = async () => ({
    unused: (await ada.get(`/api/media/${unused}`)).status,
    halfUsed: (await ada.get(`/api/media/${halfUsed}`)).status,
    halfSent: (await ada.get(`/api/media/${halfSent}`)).status,
  });

  await magpie.tick(15 * MINUTE);
  await sendFile(ada, jpeg(2), 'image/jpeg', commandId);
  await magpie.tick(DAY - 15 * MINUTE - 1);
  expect(await statuses()).toEqual({ unused: 200, halfUsed: 200, halfSent: 200 });
  await magpie.tick(1);
  expect(await statuses()).toEqual({ unused: 404, halfUsed: 404, halfSent: 200 });
  await magpie.tick(15 * MINUTE);
  expect(await stored()).toEqual([]);
});

test('a deletion that is cut short does not wait for the end of the day', async () => {
  const { services } = magpie;
  const id = await upload(ada, JPEG);
  const store = {
    ...services.store,
    put: (item) =>
      item.sk === aboutKey(id).sk ? Promise.reject(new Error('Killed')) : services.store.put(item),
  };
  await expect(deleteMedia({ ...services, store }, id)).rejects.toThrow('Killed');
  await magpie.advance(MINUTE);
  expect(await stored()).toEqual([]);
});

test('uploads have a rate and a total', async () => {
  const { store } = magpie.services;
  const uses = new Set(range(LIMITS.uploadsAnHour - 1).map(String));
  const until = magpie.clock.now + HOUR;
  await store.put({ pk: `allowance#uploads#${ada.id}`, sk: 'allowance', uses, until });
  await upload(ada, JPEG);
  expect(problemOf(await sendFile(ada, JPEG))).toEqual([429, 'too-many-uploads']);

  await magpie.advance(HOUR);
  const size = LIMITS.mediaMegabytes * 2 ** 20 - 64 * 1024;
  await store.put({ ...senderKey(ada.id, 'earlier'), upload: { id: 'earlier', size, at: 0 } });
  await store.change(weightKey(ada.id), (old) => ({ ...old, weight: old.weight + size }));
  await upload(ada, JPEG);
  expect(problemOf(await sendFile(ada, JPEG))).toEqual([422, 'too-much-media']);

  // What is deleted makes room, and the noted weight comes down to what is left.
  await store.remove(senderKey(ada.id, 'earlier'));
  await upload(ada, JPEG);
  expect(await store.get(weightKey(ada.id))).toMatchObject({ weight: 3 * 32 * 1024 });
});
