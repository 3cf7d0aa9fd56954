import { later, type Screen } from '../../lib/screens';

export const contestScreens: Screen[] = [
  ['/join', 'anyone', later(() => import('./Join'), 'JoinGame')],
  ['/duels/join', 'anyone', later(() => import('./Join'), 'JoinDuel')],
];

export const EndOffer = later(() => import('./EndOffer'), 'EndOffer');
export const Unseen = later(() => import('./Unseen'), 'Unseen');

const together = (): Promise<typeof import('./parts')> => import('./parts');
/** For a screen that shows these at once, and should not have them arrive under a finger. */
export const loadContestParts = together;
export const Meanwhile = later(together, 'Meanwhile');
export const Notes = later(together, 'Notes');
export const WaitingRoom = later(together, 'WaitingRoom');
export const WaysOut = later(together, 'WaysOut');
