import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import type { Item } from '../../functions/platform/store/store';
import type { FeedItem } from '../../shared/contract/families';
import type { Client } from '../support/client';
import { jpeg, mp3 } from '../support/media';
import type { Crowd } from './crowd';

interface SentNote {
  path: string;
  text: string;
  voice?: string;
  readers: Client[];
}

/**
 * A family that joins, leaves, writes and uploads through the crowd, and remembers what was acknowledged.
 * `guest` is in it only until `removeGuest`.
 */
export async function startHousehold(crowd: Crowd, members: Client[], guest: Client) {
  const [keeper] = members;
  const notes: SentNote[] = [];
  const photos: string[] = [];
  const uploads = new Map<string, Buffer>();
  const answered: string[] = [];

  /** Every request here is a double tap, whose two answers must name the same thing. */
  async function tapTwice(player: Client, path: string, body: unknown, type?: string) {
    const [one, other] = await Promise.all(
      [1, 2].map(() => crowd.insist(player, 'POST', path, body, type)),
    );
    if (one.body?.id !== other.body?.id) crowd.surprises.push(`${path}: done twice`);
    return one.body;
  }
  const command = (player: Client, path: string, body = {}) =>
    tapTwice(player, path, { commandId: randomUUID(), ...body });

  async function upload(player: Client, bytes: Buffer, type: string): Promise<string> {
    const { id } = await tapTwice(player, `/api/media?commandId=${randomUUID()}`, bytes, type);
    uploads.set(id, bytes);
    return id;
  }

  const { id, invite } = await command(keeper, '/api/families', { name: 'The Rossis' });
  const room = `/api/families/${id}`;
  await Promise.all(
    [...members.slice(1), guest].map((it) => command(it, `${room}/join`, { invite })),
  );

  async function write(
    author: Client,
    path: string,
    among: Client[],
    note: { text: string; voice?: string },
  ) {
    await command(author, `${path}/notes`, note);
    notes.push({ ...note, path, readers: among.filter((it) => it !== author) });
  }

  async function feed(): Promise<FeedItem[]> {
    const items: FeedItem[] = [];
    for (let query = ''; ;) {
      const page = await crowd.get(keeper, `${room}/feed${query}`);
      items.push(...page.items);
      if (!page.next) return items;
      query = `?next=${page.next}`;
    }
  }

  async function speak(author: Client, wave: number) {
    const voice = await upload(author, mp3({ kilobits: 8 * (1 + (wave % 8)) }), 'audio/mpeg');
    await write(author, room, members, { text: `Voice ${wave}`, voice });
  }

  async function addPhoto(sender: Client, wave: number) {
    const mediaId = await upload(sender, jpeg(wave), 'image/jpeg');
    photos.push((await command(sender, `${room}/photos`, { mediaId })).id);
  }

  async function answerNewest(player: Client) {
    const item = (await feed()).find(
      (it) => !answered.includes(it.id) && it.people[0].playerId !== guest.id,
    );
    if (!item) return;
    await crowd.insist(player, 'PUT', `${room}/feed/${item.id}/answer`, { sticker: 'heart' });
    answered.push(item.id);
  }

  async function expectMembers() {
    const ids = members.map((it) => it.id).sort();
    const roll = (await crowd.get(keeper, room)).members.map(({ playerId }) => playerId);
    expect.soft(roll.sort(), 'members').toEqual(ids);
    for (const player of [...members, guest]) {
      const { families } = await crowd.get(player, '/api/me/families');
      expect.soft(families, 'own families').toMatchObject(player === guest ? [] : [{ id }]);
    }
  }

  async function expectFeed() {
    const items = await feed();
    const newcomers = items.filter(({ type }) => type === 'newcomer');
    expect
      .soft(newcomers.map(({ people }) => people[0].playerId).sort(), 'arrivals in the feed')
      .toEqual(
        members
          .slice(1)
          .map((it) => it.id)
          .sort(),
      );
    const stickers = items.flatMap((item) =>
      item.answers.map(({ count }) => `${item.id} ${count}`),
    );
    expect
      .soft(stickers.sort(), 'answers in the feed')
      .toEqual(answered.map((it) => `${it} 1`).sort());
    expect
      .soft(
        items.map(({ type }) => type),
        'kinds in the feed',
      )
      .toContain('photo');
  }

  async function expectNotes(items: Item[]) {
    const lines = (some: { text: string | null; voice?: string }[]) =>
      some.map(({ text, voice }) => `${text} ${voice}`).sort();
    const stored = items.flatMap((item) => ('note' in item ? (item.note as SentNote) : []));
    expect.soft(lines(stored), 'stored notes').toEqual(lines(notes));
    for (const path of new Set(notes.map((it) => it.path))) {
      const sent = notes.filter((it) => it.path === path);
      const shown =
        path === room
          ? (await feed()).flatMap(({ note }) => note ?? [])
          : (await crowd.get(sent[0].readers[0], `${path}/notes`)).notes;
      expect.soft(lines(shown), 'shown notes').toEqual(lines(sent));
    }
    for (const player of [...members, guest]) {
      const { count } = await crowd.get(player, '/api/me/unread');
      expect
        .soft(count, 'unread notes')
        .toBe(notes.filter((it) => it.readers.includes(player)).length);
    }
  }

  async function expectMedia(items: Item[]) {
    const album = (await crowd.get(keeper, `${room}/photos`)).photos.map((it) => it.id);
    expect.soft(album.sort(), 'photos').toEqual(photos.toSorted());
    const stored = new Set(items.flatMap(({ pk }) => /^media#(.+)/.exec(pk)?.[1] ?? []));
    expect.soft(stored, 'uploads').toEqual(new Set(uploads.keys()));
    for (const [mediaId, sent] of uploads) {
      const { bytes } = await crowd.insist(keeper, 'GET', `/api/media/${mediaId}`);
      expect.soft(bytes.equals(sent), 'bytes of an upload').toBe(true);
    }
  }

  return {
    /** All at once: a voice note, a photo, a sticker, and a note at a table where `players` sit. */
    async visit(wave: number, table: { path: string; players: Client[] }) {
      const member = (step: number) => members[(wave + step) % members.length];
      await Promise.all([
        speak(member(0), wave),
        addPhoto(member(1), wave),
        answerNewest(member(2)),
        write(table.players[wave % 2], table.path, table.players, { text: `Note ${wave}` }),
      ]);
    },
    removeGuest: () => command(keeper, `${room}/remove`, { playerId: guest.id }),

    /** Checks that all that was acknowledged is there exactly once, and nothing else. */
    async expectKept(items: Item[]) {
      await expectMembers();
      await expectFeed();
      await expectNotes(items);
      await expectMedia(items);
    },
  };
}

export type Household = Awaited<ReturnType<typeof startHousehold>>;
