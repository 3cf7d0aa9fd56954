import { later, type Screen } from '../../lib/screens';
import { loadTree } from '../nest';

/** The tree comes with Home, or it would arrive late and move what is under a finger. */
const together = async (): Promise<typeof import('./screens')> =>
  (await Promise.all([import('./screens'), loadTree()]))[0];

export const homeScreens: Screen[] = [
  ['/', 'players', later(together, 'Home')],
  ['/next', 'players', later(together, 'Next')],
  ['/games', 'players', later(together, 'Games')],
];
