import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { intruderShutOut } from '../players';
import { eraseNoticeData, exportNoticeData } from './player-data';
import { endpoints } from './routes';
import { dropSignedOut } from './subscriptions';

/** Addresses, push subscriptions and sending. It knows nothing of what is sent. */
export const channels: Feature = {
  endpoints,
  hears: [intruderShutOut.heardBy(dropSignedOut)],
  items: {
    'player# notices#settings': { exported: 'notices', erased: 'removed' },
    'player# notices#push#': { exported: 'notices', erased: 'removed', isBoundToAddress: true },
    'address# player#': { exported: null, erased: 'removed' },
    'server undelivered#': BOOKKEEPING,
  },
  exportPlayer: async (services, playerId) => ({
    notices: await exportNoticeData(services, playerId),
  }),
  erasePlayer: eraseNoticeData,
};

export { cancelPending, playersAt, proposeAddress, removeAddress, setSubscribed } from './address';
export { deliver, nextTry } from './deliver';
export { refundMail, spendOnMail } from './mail-limits';
export { type Asked, type Outgoing, type Progress, type Wording } from './message';
export {
  changeSettings,
  channelsOf,
  goesToHelper,
  isLive,
  isWorking,
  noticeAddress,
  settingsOf,
  signInAddress,
  type Channels,
  type NoticeSettings,
} from './settings';
export { noticeStatusOf, worksFor } from './status';
