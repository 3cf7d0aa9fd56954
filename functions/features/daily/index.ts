import { localTime } from '../../../shared/kernel/calendar';
import { DAY } from '../../../shared/kernel/time';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { together } from '../../platform/together';
import { runRead } from '../contests';
import { familySettled } from '../families';
import { isTimely, teller, type Scheduled } from '../notices';
import { countDate, hearDaily } from './board';
import { endpoints } from './routes';
import { dailyTablesOf, isDailyOpen, upgradeDailies } from './table';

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
  news: {
    daily: teller<Scheduled>('timed', async (services, { news, player }) =>
      isTimely(services, news, player) && (await isDailyOpen(services, player.id, news.date))
        ? {
            words: ({ say }) => ({
              title: say('notice.daily'),
              lines: [say('notice.daily.line')],
              button: 'notice.play',
              path: '/daily',
            }),
          }
        : null,
    ),
  },
  items: {
    'player# daily.past.': { exported: 'daily', erased: 'removed', isDerived: true },
    'player# daily#': { exported: 'daily', erased: 'removed', isDerived: true },
    'player# daily.begun#': { exported: null, erased: 'removed' },
    'player# daily.latest': { exported: null, erased: 'removed' },
    'family# streak': BOOKKEEPING,
  },
  upgradePlayer: upgradeDailies,
  exportPlayer: async ({ store }, playerId) => ({ daily: await dailyTablesOf(store, playerId) }),
};

export { familyStreak } from './board';
export { dailyResultOf, dailyRuns, dailyTableOf, isDailyOpen, pastDailies, todayOf } from './table';
export { streakRecord } from './board';
