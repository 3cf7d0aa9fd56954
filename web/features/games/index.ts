import { later, type Screen } from '../../lib/screens';
import { GameScreen } from './GameScreen';

export const gameScreens: Screen[] = [
  ['/games/:id', 'players', GameScreen],
  ['/new', 'players', later(() => import('./NewGame'), 'NewGame')],
];
