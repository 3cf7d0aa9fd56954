import type { Contest } from '../../../shared/contest/contest';
import type { Note } from '../../../shared/contract/notes';
import { memberIds, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { guestsOf, seatOf } from '../../../shared/game/seats';
import type { NotePlace } from '../../../shared/kernel/places';
import { entrantIds, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Item, Key, Store } from '../../platform/store/store';
import { contestStream, findContest, isAmong, takesPart } from '../contests';
import { familyStream, loadFamily } from '../membership';
import { silencedFor } from '../reach';
import { loadTournament, tournamentStream } from '../tournaments';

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
  /** Null in a room or a tournament. */
  table: Contest | null;
}

/** A deleted note keeps its item, emptied, so that its command sent again does not bring it back. */
export interface NoteItem extends Item {
  note?: Note;
  /** In a tournament. */
  authorId?: string;
}

export type BoardPlace = Contest | Tournament | Family;

export const NOTE = 'note#';

export function noteKey(stream: string, noteId: string): Key {
  return { pk: stream, sk: `${NOTE}${noteId}` };
}

export function placeOf(stream: string): NotePlace {
  const [kind, id = ''] = stream.split('#');
  return { kind: kind as NotePlace['kind'], id };
}

/** A table's notes are for those who sit there, their helpers and its maker: one who only watches gets none. */
export async function mayRead(
  store: Store,
  { table, readers, playerId }: NoteBoard,
): Promise<boolean> {
  return table ? takesPart(store, table, playerId) : isAmong(store, playerId, readers);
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

export function boardOf(place: BoardPlace, playerId: string): NoteBoard {
  if ('entrants' in place) {
    const { id } = place.setup;
    const readers = [...new Set([...entrantIds(place), place.organiser])].filter(isPerson);
    return {
      id,
      stream: tournamentStream(id),
      playerId,
      seat: readers.includes(playerId) ? 0 : null,
      seq: 0,
      readers,
      table: null,
    };
  }
  if ('members' in place)
    return {
      id: place.id,
      stream: familyStream(place.id),
      playerId,
      seat: 0,
      seq: 0,
      readers: memberIds(place),
      table: null,
    };
  return {
    id: place.setup.id,
    stream: contestStream(place),
    playerId,
    seat: seatOf(place, playerId),
    seq: place.kind === 'game' ? place.latest.seq : place.latest.version,
    readers: guestsOf(place).filter(isPerson),
    table: place,
  };
}

/** Null if it is gone or damaged. */
export async function loadPlace(services: Services, stream: string): Promise<BoardPlace | null> {
  const { kind, id } = placeOf(stream);
  if (kind === 'tournament') return loadTournament(services, id).catch(nullIfDamaged);
  return kind === 'family'
    ? loadFamily(services, id).catch(nullIfDamaged)
    : findContest(services, kind, id);
}
