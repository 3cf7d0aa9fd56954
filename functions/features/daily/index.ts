import { localTime } from '../../../shared/kernel/calendar';
import { DAY } from '../../../shared/kernel/time';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { together } from '../../platform/together';
import { familySettled } from '../families';
import { runRead } from '../games';
import { countDate, hearDaily } from './board';
import { endpoints } from './routes';
import { dailyTablesOf } from './table';

export const daily: Feature = {
  endpoints,
  hears: [
    runRead.heardBy(hearDaily),
    // A newcomer may have played today's already.
    familySettled.heardBy((services, family) => {
      const dates = new Set(
        [-DAY / 2, 0, DAY / 2].map((span) => localTime(services.clock() + span, null).date),
      );
      return together([...dates].map((date) => countDate(services, family, date)));
    }),
  ],
  items: {
    'player# daily#': { exported: 'daily', erased: 'removed', isDerived: true },
    'player# daily.begun#': { exported: null, erased: 'removed' },
    'family# streak': BOOKKEEPING,
  },
  exportPlayer: async ({ store }, playerId) => ({ daily: await dailyTablesOf(store, playerId) }),
};

export { todayOf, dailyRuns, dailyResultOf, dailyTableOf } from './table';
export { familyStreak } from './board';
