import { NOTE_PLACES } from '../../../shared/kernel/places';
import type { Feature } from '../../platform/services/services';
import { maySee } from '../contests';
import { mediaWanted } from '../media';
import { maySeeFamily } from '../membership';
import { boardOf, loadPlace, mayHear, placeOf } from './board';
import { noteTeller } from './news';
import { eraseNotesBy, notesBy } from './notes';
import { endpoints } from './routes';

export const notes: Feature = {
  endpoints,
  hears: [
    mediaWanted.heardBy(async (services, { place: { pk }, senderId, caller }) => {
      const place = NOTE_PLACES.includes(placeOf(pk).kind) ? await loadPlace(services, pk) : null;
      if (!place || 'members' in place) return place !== null && maySeeFamily(place, caller);
      return (
        ('entrants' in place || (await maySee(services, place, caller.playerId))) &&
        mayHear(services, boardOf(place, caller.playerId), senderId)
      );
    }),
  ],
  news: { note: noteTeller },
  items: {
    'game# note#': { exported: 'notes', erased: 'emptied' },
    'duel# note#': { exported: 'notes', erased: 'emptied' },
    'tournament# note#': { exported: 'notes', erased: 'emptied' },
    'family# note#': { exported: 'notes', erased: 'emptied' },
    'player# unread#': { exported: null, erased: 'removed' },
    'player# note#': { exported: null, erased: 'removed' },
  },
  exportPlayer: async ({ store }, playerId) => ({
    notes: (await notesBy(store, playerId)).sort((a, b) => a.at - b.at),
  }),
  erasePlayer: eraseNotesBy,
};

export { boardOf, noteKey, placeOf, type NoteItem } from './board';
export { leaveNote, notesOn, withdrawNote } from './notes';
export { noteLeft } from './topics';
export { unreadNotes, unreadOf, withUnread } from './unread';
