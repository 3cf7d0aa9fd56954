import { later, type Screen } from '../../lib/screens';

export const loadTree = (): Promise<typeof import('./Tree')> => import('./Tree');

export const nestScreens: Screen[] = [
  ['/families/:id/hoard', 'players', later(() => import('./Hoard'), 'Hoard')],
];

export const Tree = later(loadTree, 'Tree');
export const Opening = later(() => import('./Opening'), 'Opening');
export const Loot = later(() => import('./Loot'), 'Loot');
