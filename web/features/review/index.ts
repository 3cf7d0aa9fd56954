import { later, type Screen } from '../../lib/screens';

export const reviewScreens: Screen[] = [
  ['/games/:id/replay', 'players', later(() => import('./GameReplay'), 'GameReplay')],
  ['/duels/:id/replay', 'players', later(() => import('./Race'), 'DuelReplay')],
  ['/watch/duel', 'anyone', later(() => import('./Race'), 'WatchDuel')],
  ['/past', 'players', later(() => import('./PlayerPage'), 'PlayerPage')],
  ['/players/:id', 'players', later(() => import('./PlayerPage'), 'PlayerPage')],
  ['/watch', 'anyone', later(() => import('./Watch'), 'Watch')],
  ['/open', 'anyone', later(() => import('./OpenRecord'), 'OpenRecord')],
];

export const ShareGame = later(() => import('./ShareGame'), 'ShareGame');
