import { guestsOf } from '../../../shared/game/state';
import type { Feature } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { loadGame, maySee } from '../games';
import { mediaWanted } from '../media';
import { boardOfGame, mayHear, placeOf } from './board';
import { eraseNotesBy, notesBy } from './notes';
import { endpoints } from './routes';
import { readersWanted } from './topics';

export const notes: Feature = {
  endpoints,
  hears: [
    readersWanted.heardBy(async (services, { kind, id }) => {
      const game = kind === 'game' && (await loadGame(services, id).catch(nullIfDamaged));
      return game ? { readers: guestsOf(game) } : null;
    }),
    mediaWanted.heardBy(async (services, { place, senderId, caller: { playerId } }) => {
      const { kind, id } = placeOf(place.pk);
      const game = kind === 'game' && (await loadGame(services, id));
      if (!game || !(await maySee(services, game, playerId))) return false;
      return mayHear(services, boardOfGame(services, game, playerId), senderId);
    }),
  ],
  items: {
    'game# note#': { exported: 'notes', erased: 'emptied' },
    'duel# note#': { exported: 'notes', erased: 'emptied' },
    'family# note#': { exported: 'notes', erased: 'emptied' },
    'player# unread#': { exported: null, erased: 'removed' },
    'player# note#': { exported: null, erased: 'removed' },
  },
  exportPlayer: async ({ store }, playerId) => ({
    notes: (await notesBy(store, playerId)).sort((a, b) => a.at - b.at),
  }),
  erasePlayer: eraseNotesBy,
};

export {
  boardOfGame,
  mayHear,
  type NoteBoard,
  readersAt,
  type NoteItem,
  noteKey,
  placeOf,
} from './board';
export { addNote, deleteNote, notesOn, leaveNote, withdrawNote } from './notes';
export { readersWanted, noteLeft } from './topics';
export { unreadNotes, unreadOf, type UnreadNote, type UnreadRow, withUnread } from './unread';
