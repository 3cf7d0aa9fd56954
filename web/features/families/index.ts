import { later, type Screen } from '../../lib/screens';

const managing = (): Promise<typeof import('./screens')> => import('./screens');

export const familyScreens: Screen[] = [
  ['/families/new', 'grown-ups', later(managing, 'NewFamily')],
  ['/families/join', 'anyone', later(managing, 'JoinFamily')],
  ['/families/:id', 'players', later(() => import('./Room'), 'RoomScreen')],
  ['/families/:id/members', 'grown-ups', later(managing, 'People')],
  ['/relatives', 'grown-ups', later(managing, 'People')],
];
