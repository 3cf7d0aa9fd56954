import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { awayChanged, zoneChanged } from '../players';
import { wakeInbox } from './inbox';
import { moveHeldNotices, moveOldNotice } from './old-notices';
import { TELLERS } from './own-news';
import { endpoints } from './routes';
import { settleSchedule, wakeSchedule } from './schedule';

/** Each reader's inbox. Features hand it facts, and declare in `news` how each is checked and worded. */
export const notices: Feature = {
  endpoints,
  streams: {
    // The texts of six languages come with it, and stay out of the API's cold start.
    inbox: { settle: async (services, id) => (await import('./settle')).settleInbox(services, id) },
    schedule: { settle: settleSchedule },
    notice: { settle: moveOldNotice },
  },
  hears: [
    zoneChanged.heardBy(wakeSchedule),
    zoneChanged.heardBy(wakeInbox),
    awayChanged.heardBy(wakeInbox),
  ],
  news: TELLERS,
  items: {
    'inbox# fact#': { exported: null, erased: 'removed' },
    'inbox# delivery': { exported: null, erased: 'removed' },
    'notice# notice': BOOKKEEPING,
    'player# held#': { exported: null, erased: 'removed' },
  },
  upgradePlayer: moveHeldNotices,
  erasePlayer: wakeInbox,
};

export { teller, type Fact, type NoticeVoice, type Teller, type Telling } from './facts';
export { putFacts } from './inbox';
export { isTimely, type Scheduled } from './schedule';
