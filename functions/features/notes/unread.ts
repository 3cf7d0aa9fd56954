import { sitterOf } from '../../../shared/contest/view';
import type { Note, Unread } from '../../../shared/contract/notes';
import { formerIds } from '../../../shared/family/state';
import { DAY, HOUR, SECOND } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { ignoreUnwritable } from '../../platform/store/faults';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayers, playerStream } from '../players';
import { silencedFor } from '../reach';
import {
  boardOf,
  loadPlace,
  NOTE,
  noteKey,
  placeOf,
  type BoardPlace,
  type NoteItem,
} from './board';

/** In a reader's partition, until they have seen the note. It is a hint: the note and today's access decide. */
export interface UnreadRow extends Item {
  noteId: string;
  stream: string;
  at: number;
  by: string;
}

export type UnreadNote = UnreadRow & { note: Note };

/** A player and, in a request, whoever is signed in for them. */
type Reader = Pick<Caller, 'playerId'> & Partial<Caller>;

const UNREAD = 'unread#';
/** Or one who never looks would gather every note of the room for ever. */
const UNREAD_IN_A_ROOM_FOR = 30 * DAY;
/** A row whose note has not come in this long lost it to a kill. */
const NOTE_COMES_WITHIN = HOUR;

function unreadKey(playerId: string, noteId: string): Key {
  return { pk: playerStream(playerId), sk: `${UNREAD}${noteId}` };
}

export async function markUnread(
  store: Store,
  readers: readonly string[],
  row: Omit<UnreadRow, keyof Item>,
): Promise<void> {
  const living = await getPlayers(store, readers);
  const isInRoom = placeOf(row.stream).kind === 'family';
  const expires = isInRoom ? Math.ceil((row.at + UNREAD_IN_A_ROOM_FOR) / SECOND) : undefined;
  await together(
    [...living.keys()].map((id) => store.putNew({ ...unreadKey(id, row.noteId), ...row, expires })),
  );
}

export async function markSeen(
  store: Store,
  playerId: string,
  noteIds: readonly string[],
): Promise<void> {
  await together(noteIds.map((id) => store.remove(unreadKey(playerId, id))));
}

/** The notes, marked where this player has not seen them. */
export async function withUnread(
  store: Store,
  playerId: string,
  notes: readonly Note[],
): Promise<Note[]> {
  const rows = await store.getMany<UnreadRow>(notes.map(({ id }) => unreadKey(playerId, id)));
  return notes.map((note) =>
    rows.some(({ noteId }) => noteId === note.id) ? { ...note, isUnread: true } : note,
  );
}

/** Oldest first. With `most`, it stops at that many. */
export async function unreadNotes(
  services: Services,
  reader: Reader,
  most = Infinity,
): Promise<UnreadNote[]> {
  const { store } = services;
  const { playerId } = reader;
  const rows: UnreadRow[] = [];
  const range = { pageSize: Number.isFinite(most) ? most : undefined };
  for await (const row of store.query<UnreadRow>(playerStream(playerId), UNREAD, range))
    if (rows.push(row) >= most) break;
  return withNotes(services, reader, rows);
}

export async function unreadNote(
  services: Services,
  playerId: string,
  noteId: string,
): Promise<UnreadNote | undefined> {
  const row = await services.store.get<UnreadRow>(unreadKey(playerId, noteId));
  return row ? (await withNotes(services, { playerId }, [row]))[0] : undefined;
}

/** Rows that are void for good are removed on the way. */
async function withNotes(
  services: Services,
  reader: Reader,
  rows: readonly UnreadRow[],
): Promise<UnreadNote[]> {
  const { store, clock } = services;
  const { playerId } = reader;

  const [items, open, silenced] = await Promise.all([
    store.getMany<NoteItem>(rows.map(({ stream, noteId }) => noteKey(stream, noteId))),
    placesOf(services, rows),
    silencedFor(
      services,
      playerId,
      rows.map(({ by }) => by),
    ),
  ]);
  const itemOf = new Map(items.map((item) => [item.sk, item]));
  const found = rows.map(async (row) => {
    const item = itemOf.get(NOTE + row.noteId);
    const place = open.get(row.stream);
    const readers = place ? boardOf(place, playerId).readers : [];
    // One who has gone from a family does not read its notes for a relative either.
    const barred = place && 'members' in place ? formerIds(place) : [];
    if (
      item?.note &&
      !silenced.includes(row.by) &&
      [playerId, row.by].every((id) => readers.includes(id))
    )
      return barred.includes(reader.signedInAs ?? playerId) ? [] : { ...row, note: item.note };
    if (item || row.at < clock() - NOTE_COMES_WITHIN)
      await store.remove(row).catch(ignoreUnwritable);
    return [];
  });
  return (await Promise.all(found)).flat().sort((a, b) => a.at - b.at || a.sk.localeCompare(b.sk));
}

async function placesOf(
  services: Services,
  rows: readonly UnreadRow[],
): Promise<Map<string, BoardPlace | null>> {
  const streams = [...new Set(rows.map(({ stream }) => stream))];
  return new Map(
    await Promise.all(
      streams.map(async (stream) => [stream, await loadPlace(services, stream)] as const),
    ),
  );
}

export async function unreadOf(store: Store, notes: readonly UnreadNote[]): Promise<Unread> {
  const latest = [...new Map(notes.map((it) => [it.stream, it])).values()].sort(
    (a, b) => b.at - a.at,
  );
  const people = await getPlayers(
    store,
    latest.map(({ by }) => by),
  );
  const places = latest.map(({ stream, by }) => ({
    ...placeOf(stream),
    count: notes.filter((it) => it.stream === stream).length,
    by: sitterOf(by, people),
  }));
  return { count: notes.length, places };
}
