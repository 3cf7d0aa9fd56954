import { FEATURES } from '../../app/features';
import type { Key } from '../../platform/store/store';

const PERSONAL = FEATURES.flatMap(({ items }) => Object.entries(items))
  .filter(([, it]) => it.exported && it.erased !== 'kept' && !it.isDerived && !it.isRebuilt)
  .map(([starts]) => starts.split(' '));

/** Whether an item may hold what a person gave: it is in their download, goes with them, and follows from no log. */
export function isPersonal({ pk, sk }: Key): boolean {
  return PERSONAL.some(
    ([partition = '', sort = '']) => pk.startsWith(partition) && sk.startsWith(sort),
  );
}
