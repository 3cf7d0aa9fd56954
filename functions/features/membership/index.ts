import type { Feature } from '../../platform/services/services';

/** A family's log and who is in it, for the features that depend on that. Its routes are those of `features/families`. */
export const membership: Feature = {
  endpoints: [],
  items: {
    'family# log#': { exported: 'families', erased: 'kept' },
    'family# name': { exported: 'families', erased: 'removed' },
    'player# family': { exported: 'families', erased: 'removed' },
  },
};

export { familyOf, isKeeper, maySeeFamily, serveFamily, type InFamily } from './access';
export { enter, everyFamilyOf, familiesOf, familiesSeenBy, familyRow, fellowsIn } from './members';
export { headingOfFamily, nameItem } from './names';
export { commandFamily, FAMILIES, familyStream, loadFamily } from './stream';
export { familiesSharedBy } from './members';
export { zoneOf } from './members';
