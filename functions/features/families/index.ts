import { formerIds, memberIds, memberIn } from '../../../shared/family/state';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { wake } from '../../platform/store/due';
import { duelRead } from '../duels';
import { gameRead, gameSettled } from '../games';
import { mediaWanted } from '../media';
import { noteLeft, placeOf, readersWanted } from '../notes';
import { invitationShown } from '../players';
import { familiesWanted } from '../reach';
import { tournamentRead } from '../tournaments';
import { isKeeper, maySeeFamily } from './access';
import { answerItem, answersBy } from './answers';
import { followsFromLogs, putInFeed } from './feed';
import { tellBest, tellChampion, tellResult } from './happenings';
import { familyAdmission } from './invitations';
import { everyFamilyOf, familiesOf } from './membership';
import { headingOfFamily } from './names';
import { placeOldRelative } from './placing';
import { endpoints } from './routes';
import { followDepartures, rebuildFamily, settleFamily } from './settle';
import { familyStream, loadFamily } from './stream';

export const families: Feature = {
  endpoints,
  streams: { family: { settle: settleFamily, rebuild: rebuildFamily } },
  hears: [
    invitationShown.heardBy(familyAdmission),
    familiesWanted.heardBy(everyFamilyOf),
    readersWanted.heardBy(async (services, { kind, id }) => {
      const family = kind === 'family' && (await loadFamily(services, id).catch(nullIfDamaged));
      return family ? { readers: memberIds(family), barred: formerIds(family) } : null;
    }),
    noteLeft.heardBy(async ({ store }, { noteId: source, at, by, stream }) => {
      const { kind, id } = placeOf(stream);
      if (kind === 'family')
        await putInFeed(store, id, { type: 'note', at, source, playerIds: [by] });
    }),
    mediaWanted.heardBy(async (services, { place, caller }) => {
      const { kind, id } = placeOf(place.pk);
      const family = kind === 'family' && (await loadFamily(services, id));
      return Boolean(family && maySeeFamily(family, caller));
    }),
    gameRead.heardBy((services, { game }) => tellResult(services, game)),
    duelRead.heardBy(tellResult),
    // Not in a rebuild, which meets a player's runs in any order and so cannot tell a best.
    gameSettled.heardBy(async (services, { game }) => game.setup.run && tellBest(services, game)),
    tournamentRead.heardBy(tellChampion),
  ],
  items: {
    'family# log#': { exported: 'families', erased: 'kept' },
    'family# name': { exported: 'families', erased: 'removed' },
    'family# feed#': { ...BOOKKEEPING, isRebuilt: followsFromLogs },
    'player# family': { exported: 'families', erased: 'removed' },
    'player# answer#': { exported: 'answers', erased: 'removed' },
  },
  async exportPlayer(services, playerId) {
    const own = (await familiesOf(services, playerId)).map(async (family) => ({
      ...(await headingOfFamily(services.store, family)),
      keeper: isKeeper(family, playerId),
      since: memberIn(family, playerId)?.since.at ?? family.createdAt,
    }));
    return { families: await Promise.all(own), answers: await answersBy(services.store, playerId) };
  },
  async upgradePlayer(services, playerId) {
    await placeOldRelative(services, playerId);
    // Data of version 1.0 lists no family that a player has gone from, and keeps invitations that have lapsed.
    for (const family of await familiesOf(services, playerId))
      await followDepartures(services, family);
  },
  async erasePlayer(services, playerId) {
    const { store, clock } = services;
    for (const item of await answersBy(store, playerId))
      await answerItem(store, playerId, item, null);
    for (const { id } of await familiesOf(services, playerId))
      await wake(store, familyStream(id), clock());
  },
};

export { familyOf, isKeeper, maySeeFamily, serveFamily, type InFamily } from './access';
export { familyStream, loadFamily } from './stream';
export { familiesOf, familiesSeenBy, fellowsIn } from './membership';
export { familyForRelative, isPlaced, place } from './placing';
export { checkNotLastKeeper } from './removal';
export { familySettled, helperLost } from './topics';
export { headingOfFamily } from './names';
export { feedOf } from './feed';
export { memberViews } from './views';
