import { later, type Screen } from '../../lib/screens';

const together = (): Promise<typeof import('./screens')> => import('./screens');

export const relativeScreens: Screen[] = [
  ['/settings', 'grown-ups', later(together, 'Settings')],
  ['/relatives/add', 'grown-ups', later(together, 'AddRelative')],
  ['/relatives/everyone', 'grown-ups', later(together, 'Everyone')],
  ['/relatives/:playerId', 'grown-ups', later(together, 'RelativeScreen')],
  ['/relatives/:playerId/edit', 'grown-ups', later(together, 'EditRelative')],
  ['/relatives/:playerId/tell/:kinds/:id', 'grown-ups', later(together, 'Tell')],
  ['/family/*', 'anyone', later(together, 'OldAddress')],
];

export const Helping = later(together, 'Helping');
