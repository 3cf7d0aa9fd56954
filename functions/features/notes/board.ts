import type { Note } from '../../../shared/contract/notes';
import { isPerson } from '../../../shared/game/bot-ids';
import { seatOf, type Game } from '../../../shared/game/state';
import type { NotePlace } from '../../../shared/kernel/places';
import type { Services } from '../../platform/services/services';
import type { Item, Key, Store } from '../../platform/store/store';
import { companyOf, gameStream, takesPart, type Company } from '../games';
import { silencedFor } from '../reach';

/** Such a place, as one player finds it. */
export interface NoteBoard {
  id: string;
  stream: string;
  playerId: string;
  /** Null for one who may not write. In a room everyone has seat 0. */
  seat: number | null;
  /** How far play has come. */
  seq: number;
  /** Everyone for whom a note here is meant. */
  readers: readonly string[];
  /** Null in a room. `sitters` are by seat. */
  table: { company: Company; sitters: readonly (string | null)[] } | null;
}

/** A deleted note keeps its item, emptied, so that its command sent again does not bring it back. */
export interface NoteItem extends Item {
  note?: Note;
}

export const NOTE = 'note#';

export function noteKey(stream: string, noteId: string): Key {
  return { pk: stream, sk: `${NOTE}${noteId}` };
}

export function placeOf(stream: string): NotePlace {
  const [kind, id = ''] = stream.split('#');
  return { kind: kind as NotePlace['kind'], id };
}

export function readersAt(
  company: Company,
  seats: readonly { playerId: string | null }[],
): Pick<NoteBoard, 'readers' | 'table'> {
  return {
    readers: company.guests.filter(isPerson),
    table: { company, sitters: seats.map(({ playerId }) => playerId) },
  };
}

/** A table's notes are for those who sit there, their helpers and its maker: one who only watches gets none. */
export async function mayRead(store: Store, { table, playerId }: NoteBoard): Promise<boolean> {
  return !table || takesPart(store, table.company, playerId);
}

export async function mayHear(
  services: Services,
  board: NoteBoard,
  authorId: string,
): Promise<boolean> {
  return (
    (await mayRead(services.store, board)) &&
    (await silencedFor(services, board.playerId, [authorId])).length === 0
  );
}

export function boardOfGame(services: Services, game: Game, playerId: string): NoteBoard {
  const { id } = game.setup;
  return {
    id,
    stream: gameStream(id),
    playerId,
    seat: seatOf(game, playerId),
    seq: game.latest.seq,
    ...readersAt(companyOf(services, game), game.seats),
  };
}
