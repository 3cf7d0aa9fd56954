import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { devicesOf } from './devices';
import { settlePlayer } from './erase';
import { accountOf, ownPlayer } from './players';
import { endpoints } from './routes';

export const players: Feature = {
  endpoints,
  streams: { player: { settle: settlePlayer } },
  items: {
    'player# profile': { exported: 'profile', erased: 'removed' },
    'player# device#': { exported: 'devices', erased: 'removed', isBoundToAddress: true },
    'device# device': { exported: null, erased: 'removed', isBoundToAddress: true },
    'server player#': { exported: null, erased: 'removed' },
    'server owner': { exported: null, erased: 'removed' },
    'player# deleted': BOOKKEEPING,
    'server epoch': BOOKKEEPING,
    'code# code': BOOKKEEPING,
    ' admitted': BOOKKEEPING,
  },
  async exportPlayer({ store }, playerId) {
    const [player, rows] = await Promise.all([
      ownPlayer(store, playerId),
      devicesOf(store, playerId),
    ]);
    const devices = rows.map(({ userAgent, addedAt, seenAt }) => ({ userAgent, addedAt, seenAt }));
    return { profile: accountOf(player), devices };
  },
};

export { createCode, redeemCode } from './codes';
export { deviceTokens, signInHere } from './cookie';
export { devicesOf, findDevice, identify, playersOn, sharedAmong, type DeviceRow } from './devices';
export { shutOut } from './erase';
export { closeWaysIn, ownerLink, readSignInToken, revokeLinks, signInLink } from './links';
export {
  accountOf,
  changePlayer,
  createPlayer,
  getPlayer,
  getPlayers,
  hasAwayChanged,
  listedPlayers,
  ownerId,
  ownPlayer,
  personOf,
  playerKey,
  playerStream,
  profileOf,
  relativeKey,
  relativesOf,
  rosterKey,
  type Player,
} from './players';
export { tombstoneKey, tombstoneOf, type Tombstone } from './tombstone';
export {
  awayChanged,
  intruderShutOut,
  invitationShown,
  playerDeleted,
  zoneChanged,
  type Admission,
} from './topics';
