import type { Feature } from '../../platform/services/services';
import { helperLost } from '../families';
import { personOf, playerDeleted, relativesOf } from '../players';
import { releaseRelatives } from './deletion';
import { takeHelperAway } from './helpers';
import { helpingPeople } from './relatives';
import { endpoints } from './routes';

export const relatives: Feature = {
  endpoints,
  hears: [
    helperLost.heardBy(takeHelperAway),
    playerDeleted.heardBy((services, { playerId, tombstone, deviceIds }) =>
      releaseRelatives(services, playerId, tombstone.by === playerId ? null : deviceIds),
    ),
  ],
  items: { 'player# relative#': { exported: 'relatives', erased: 'removed' } },
  async exportPlayer({ store }, playerId) {
    const [helper = null, secondHelper] = await helpingPeople(store, playerId);
    return { helper, secondHelper, relatives: (await relativesOf(store, playerId)).map(personOf) };
  },
};

export { checkOwner } from './authority';
