import { CONTEST_KINDS } from '../../../shared/contest/contest';
import { sitterOf } from '../../../shared/contest/view';
import type { Note, NoteRequest, Notes } from '../../../shared/contract/notes';
import { LIMITS } from '../../../shared/kernel/limits';
import { HOUR } from '../../../shared/kernel/time';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import { amend, type Item, type Key, type Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { gameStream, gatheringOf, markNotesChanged } from '../contests';
import { attachVoice, deleteMedia } from '../media';
import { putFacts } from '../notices';
import { getPlayers, playerStream } from '../players';
import { outOfReach, silencedFor } from '../reach';
import { mayRead, NOTE, noteKey, placeOf, type NoteBoard, type NoteItem } from './board';
import { noteFacts } from './news';
import { noteLeft } from './topics';
import { markUnread, withUnread } from './unread';

/** A row of an author's list, by which their notes are found again. */
interface AuthorRow extends Item {
  /** Of the game, duel or family. */
  gameId: string;
  /** Left out for a game. */
  stream?: string;
  noteId: string;
}

function keyBehind({ gameId, stream = gameStream(gameId), noteId }: AuthorRow): Key {
  return noteKey(stream, noteId);
}

function authorRow({ id, stream, playerId }: NoteBoard, noteId: string): AuthorRow {
  return { ...noteKey(playerStream(playerId), noteId), gameId: id, stream, noteId };
}

/** A table's notes, oldest first. */
export async function notesOn(services: Services, board: NoteBoard): Promise<Notes> {
  const { store } = services;
  const items = (await mayRead(store, board)) ? await store.all<NoteItem>(board.stream, NOTE) : [];
  const authors = await getPlayers(
    store,
    items.flatMap(({ authorId }) => authorId ?? []),
  );
  const all = items.flatMap(({ note, authorId }) =>
    note ? { ...note, ...(authorId && { by: sitterOf(authorId, authors) }) } : [],
  );
  const authorOf = ({ seat, by }: Note): string => (by ?? board.table?.seats[seat])?.playerId ?? '';
  const silenced = await silencedFor(services, board.playerId, all.map(authorOf).filter(Boolean));
  const notes = all
    .filter((note) => !silenced.includes(authorOf(note)))
    .sort((a, b) => a.seq - b.seq || a.at - b.at);
  return { notes: await withUnread(store, board.playerId, notes) };
}

/** A room is shared whatever else holds, and only tells fewer. At a table a note is for all or for nobody. */
async function readersOf(
  services: Services,
  { readers, table }: NoteBoard,
  by: Actor,
): Promise<string[]> {
  const others = readers.filter((id) => id !== by.playerId);
  // One who was invited by name was within reach then.
  const here = table ? { ...gatheringOf(table), joined: others.concat(by.playerId) } : undefined;
  const unreachable = await outOfReach(services, by, others, { here });
  if (table && unreachable.length > 0) throw new Refusal('out-of-reach');
  return others.filter((id) => !unreachable.includes(id));
}

/** Answers the note's id. */
export async function leaveNote(
  services: Services,
  board: NoteBoard,
  by: Actor,
  request: NoteRequest,
): Promise<string> {
  const { store, clock } = services;
  const { seat, seq, playerId, stream } = board;
  if (seat === null) throw new Refusal('not-a-player');
  // A room's notes sort last among the unread, so that a busy room hides none that was meant for one person.
  const id =
    (placeOf(stream).kind === 'family' ? 'r' : '') +
    derivedId('note', board.id, playerId, request.commandId.toLowerCase());
  const key = noteKey(stream, id);

  if (!(await store.get(key))) {
    const readers = await readersOf(services, board, by);
    const allowance = { name: `notes#${playerId}`, most: LIMITS.notesPerHour, period: HOUR };
    if (!(await spend(store, allowance, clock()))) throw new Refusal('too-many-notes');
    const { sticker = null, text = null, voice } = request;
    if (voice) await attachVoice(store, playerId, voice, key);
    const at = clock();

    // The note goes last. Until it is there these rows count for nothing, and after it a repeat adds none.
    await together([
      store.put(authorRow(board, id)),
      markUnread(store, readers, { noteId: id, stream, at, by: playerId }),
    ]);
    await together([
      noteLeft.tell(services, { noteId: id, at, by: playerId, stream }),
      putFacts(services, noteFacts(id, at, readers)),
    ]);
    await store.putNew<NoteItem>({
      ...key,
      authorId: placeOf(stream).kind === 'tournament' ? playerId : undefined,
      note: { id, seat, seq, at, sticker, text, voice },
    });
  }
  await markChanged(store, stream);
  return id;
}

export async function addNote(
  services: Services,
  board: NoteBoard,
  by: Actor,
  request: NoteRequest,
): Promise<Notes> {
  await leaveNote(services, board, by, request);
  return notesOn(services, board);
}

/** `mayDeleteAny` is for a family's keeper. */
export async function withdrawNote(
  services: Services,
  board: NoteBoard,
  noteId: string,
  mayDeleteAny = false,
): Promise<void> {
  const { store } = services;
  const row = authorRow(board, noteId);
  const [item, isOwn] = await Promise.all([store.get<NoteItem>(keyBehind(row)), store.get(row)]);
  if (!item || (item.note && !isOwn && !mayDeleteAny)) throw new Refusal('no-such-note');
  await erase(services, row);
}

export async function deleteNote(
  services: Services,
  board: NoteBoard,
  noteId: string,
): Promise<Notes> {
  await withdrawNote(services, board, noteId);
  return notesOn(services, board);
}

/** Every note that a player has written and not deleted. */
export async function notesBy(
  store: Store,
  playerId: string,
): Promise<(Note & { gameId: string })[]> {
  const rows = await store.all<AuthorRow>(playerStream(playerId), NOTE);
  const gameIds = new Map(rows.map((row) => [row.noteId, row.gameId]));
  const items = await store.getMany<NoteItem>(rows.map(keyBehind));
  return items.flatMap(({ note }) => (note ? { ...note, gameId: gameIds.get(note.id) ?? '' } : []));
}

export async function eraseNotesBy(services: Services, playerId: string): Promise<void> {
  for (const row of await services.store.all<AuthorRow>(playerStream(playerId), NOTE))
    await erase(services, row);
}

async function erase(services: Services, row: AuthorRow): Promise<void> {
  const { store } = services;
  const voice = (await store.get<NoteItem>(keyBehind(row)))?.note?.voice;
  if (voice) await deleteMedia(services, voice);
  await amend<NoteItem>(store, keyBehind(row), { note: undefined, authorId: undefined });
  await markChanged(store, keyBehind(row).pk);
  await store.remove(row);
}

/** An open table fetches its notes when this changes. A room gets them with its feed, and a tournament's page asks for them. */
async function markChanged(store: Store, stream: string): Promise<void> {
  if (CONTEST_KINDS.some((it) => it === placeOf(stream).kind))
    await markNotesChanged(store, stream);
}
