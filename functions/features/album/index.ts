import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { mediaDeleted, mediaWanted, uploadsBy } from '../media';
import { loadFamily, maySeeFamily } from '../membership';
import { familyIdAt, findPhoto, removeRow } from './photos';
import { endpoints } from './routes';

export const album: Feature = {
  endpoints,
  hears: [
    mediaWanted.heardBy(async (services, { place, caller }) => {
      const familyId = familyIdAt(place);
      const family = familyId && (await loadFamily(services, familyId));
      return Boolean(family && maySeeFamily(family, caller));
    }),
    // So a deleted player's photos leave the album with their uploads.
    mediaDeleted.heardBy(({ store }, { place, mediaId }) => removeRow(store, place, mediaId)),
  ],
  items: {
    'album# photo#': { exported: 'photos', erased: 'removed' },
    'album# added#': BOOKKEEPING,
    'player# dealt#': { exported: null, erased: 'removed', isDerived: true },
  },
  async exportPlayer({ store }, playerId) {
    const sent = (await uploadsBy(store, playerId)).filter(({ type }) => type === 'image/jpeg');
    const rows = await Promise.all(sent.map(({ id }) => findPhoto(store, id)));
    return { photos: rows.flatMap((row) => (row ? { ...row.photo, familyId: row.familyId } : [])) };
  },
};

export { checkAlbum, mayPlayWithAlbum, noteDealt, withPhotos } from './dealing';
export { findPhoto } from './photos';
export { photosAdded } from './topics';
