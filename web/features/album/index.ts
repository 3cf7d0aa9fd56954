import { later, type Screen } from '../../lib/screens';

export const albumScreens: Screen[] = [
  ['/albums/:id', 'players', later(() => import('./Album'), 'Album')],
];

export const PortraitField = later(() => import('./PortraitField'), 'PortraitField');
