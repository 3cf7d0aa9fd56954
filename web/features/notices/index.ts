import { later, type Screen } from '../../lib/screens';

const together = (): Promise<typeof import('./screens')> => import('./screens');

export const noticeScreens: Screen[] = [
  ['/settings/notices', 'grown-ups', later(together, 'NoticeSettings')],
  ['/notices/confirm', 'anyone', later(together, 'ConfirmAddress')],
  ['/notices/stop', 'anyone', later(together, 'StopMail')],
  ['/notices/received/:channel', 'players', later(together, 'Received')],
  ['/notices/iphone', 'anyone', later(together, 'IphoneGuide')],
];

export const AfterTurn = later(() => import('./AfterTurn'), 'AfterTurn');
export const Remind = later(() => import('./Remind'), 'Remind');
export const Offer = later(() => import('./Offer'), 'Offer');
