import { later, type Screen } from '../../lib/screens';
import { loadContestParts } from '../contests';

const withParts = async <Module>(module: Promise<Module>): Promise<Module> =>
  (await Promise.all([module, loadContestParts()]))[0];

export const duelScreens: Screen[] = [
  ['/duels/:id', 'players', later(() => withParts(import('./Duel')), 'DuelScreen')],
];

export { RunTable } from './RunTable';
