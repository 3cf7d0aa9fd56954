import { memberIn } from '../../../shared/family/state';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { wake } from '../../platform/store/due';
import { photosAdded } from '../album';
import { mediaWanted } from '../media';
import { familiesOf, familyStream, headingOfFamily, isKeeper } from '../membership';
import { noteLeft, placeOf } from '../notes';
import { invitationShown } from '../players';
import { tournamentRead } from '../tournaments';
import { answerItem, answersBy, answerTeller } from './answers';
import { followsFromLogs, putInFeed } from './feed';
import { tellChampion } from './happenings';
import { familyAdmission } from './invitations';
import { newcomer } from './news';
import { placeOldRelative } from './placing';
import { maySeePortrait } from './portraits';
import { endpoints } from './routes';
import { followDepartures, rebuildFamily, settleFamily } from './settle';

export const families: Feature = {
  endpoints,
  streams: { family: { settle: settleFamily, rebuild: rebuildFamily } },
  hears: [
    invitationShown.heardBy(familyAdmission),
    noteLeft.heardBy(async ({ store }, { noteId: source, at, by, stream }) => {
      const { kind, id } = placeOf(stream);
      if (kind === 'family')
        await putInFeed(store, id, { type: 'note', at, source, playerIds: [by] });
    }),
    photosAdded.heardBy(({ store }, { familyId, by, photo: { id: source, at } }) =>
      putInFeed(store, familyId, { type: 'photo', at, source, playerIds: [by] }),
    ),
    mediaWanted.heardBy(maySeePortrait),

    tournamentRead.heardBy(tellChampion),
  ],
  news: { newcomer, answer: answerTeller },
  items: {
    'family# feed#': { ...BOOKKEEPING, isRebuilt: followsFromLogs },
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
      await answerItem(services, playerId, item, null);
    for (const { id } of await familiesOf(services, playerId))
      await wake(store, familyStream(id), clock());
  },
};

export { feedOf, putInFeed, type Happening } from './feed';
export { familyForRelative, isPlaced, place } from './placing';
export { checkNotLastKeeper } from './removal';
export { familySettled, helperLost } from './topics';
export { memberViews } from './views';
