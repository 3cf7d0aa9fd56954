import { serve } from '../../platform/http/endpoint';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { contestEnded, runEnded } from '../contests';
import { familyOf, serveFamily } from '../membership';
import { tournamentRead } from '../tournaments';
import { hearContest, hearRun } from './hear';
import { hoardPage, keepCup, nestsOf } from './hoard';
import { lootOf, stealTeller } from './loot';
import { rebuildWeek, settleWeek } from './settle';
import { weekViewOf } from './views';

/** What a family plays for: each week's nests and crown, and the hoard. */
export const nest: Feature = {
  endpoints: [
    serveFamily('GET /api/families/{id}/nest', (asked) =>
      weekViewOf(asked.services, familyOf(asked), asked.query.week),
    ),
    serveFamily('GET /api/families/{id}/hoard', (asked) =>
      hoardPage(asked.services, familyOf(asked), asked.query.next),
    ),
    serve('GET /api/me/loot/{id}', ({ services, caller, params }) =>
      lootOf(services, caller, params.id),
    ),
  ],
  streams: { week: { settle: settleWeek, rebuild: rebuildWeek } },
  hears: [
    runEnded.heardBy(hearRun),
    contestEnded.heardBy(hearContest),
    tournamentRead.heardBy(keepCup),
  ],
  news: { steal: stealTeller },
  items: {
    'week# log#': { exported: 'nests', erased: 'kept' },
    'family# nest.week#': { exported: 'nests', erased: 'kept', isRebuilt: () => true },
    'family# nest.hoard': { ...BOOKKEEPING, isRebuilt: () => true },
    'family# nest.cup#': { ...BOOKKEEPING, isRebuilt: () => true },
    'family# nest.heard#': BOOKKEEPING,
  },
  exportPlayer: async (services, playerId) => ({ nests: await nestsOf(services, playerId) }),
};

export { weekBefore } from './hoard';
export { weekViewOf } from './views';
