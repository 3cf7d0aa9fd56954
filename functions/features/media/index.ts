import type { Feature } from '../../platform/services/services';
import { deleteMedia, sweepMedia } from './keep';
import { endpoints } from './routes';
import { uploadsBy } from './upload';

export const media: Feature = {
  endpoints,
  streams: { media: { settle: sweepMedia } },
  items: {
    'media# about': { exported: 'media', erased: 'emptied' },
    'media# bytes': { exported: 'media', erased: 'removed' },
    'player# media#': { exported: 'media', erased: 'removed' },
    'player# media.weight': { exported: null, erased: 'removed' },
  },
  exportPlayer: async ({ store }, playerId) => ({ media: await uploadsBy(store, playerId) }),
  async erasePlayer(services, playerId) {
    for (const { id } of await uploadsBy(services.store, playerId)) await deleteMedia(services, id);
  },
};

export type { Place } from './items';
export { attach, attachVoice, deleteMedia, mediaOf, ownMedia } from './keep';
export { uploadsBy } from './upload';
export { mediaDeleted, mediaWanted } from './topics';
