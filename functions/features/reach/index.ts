import { serve } from '../../platform/http/endpoint';
import type { Feature } from '../../platform/services/services';
import { block, blockedBy, blockKey } from './blocks';

export const reach: Feature = {
  endpoints: [
    serve('GET /api/me/blocked', async ({ services, caller }) => ({
      people: await blockedBy(services.store, caller.playerId),
    })),
    serve('PUT /api/me/blocked/{playerId}', ({ services, caller, params }) =>
      block(services, caller.playerId, params.playerId),
    ),
    serve('DELETE /api/me/blocked/{playerId}', ({ services, caller, params }) =>
      services.store.remove(blockKey(caller.playerId, params.playerId)),
    ),
  ],
  items: {
    'player# blocked#': { exported: 'blocked', erased: 'removed' },
    'player# known#': { exported: 'people', erased: 'removed', isRebuilt: () => true },
  },
  exportPlayer: async ({ store }, playerId) => ({ blocked: await blockedBy(store, playerId) }),
};

export { checkMayJoin, hasBlock } from './blocks';
export { introduce, knownKey, metIds, type Gathering } from './meetings';
export { checkReach, haveMet, outOfReach, silencedFor, tiesOf } from './ties';
export { gatheringsWanted, reachNarrowed } from './topics';
