import type { Session } from '../../../shared/contract/players';
import type { Services } from '../../platform/services/services';
import { noteVisit, playersOn, type Device } from './devices';
import { getPlayers, ownerId, profileOf, relativesOf } from './players';

/** The first backup of each of six months, or DynamoDB's own past. */
const BACKUP_DAYS = { atHome: 180, onAws: 35 };

/** Who is at a browser, and what kind of server it has reached. */
export async function sessionOf(services: Services, device: Device | null): Promise<Session> {
  const { store, keys, settings, backups } = services;
  const ids = playersOn(device);
  const [players, relatives, owner] = await Promise.all([
    getPlayers(store, ids),
    Promise.all(ids.map((id) => relativesOf(store, id))),
    device && ownerId(store),
    device && noteVisit(services, device),
  ]);
  return {
    players: ids
      .flatMap((id) => players.get(id) ?? [])
      .map((player) => ({ ...profileOf(player), owner: player.id === owner })),
    relatives: relatives.flat().map(profileOf),
    openSignUp: settings.openSignUp || settings.loopbackOnly,
    loopbackOnly: settings.loopbackOnly,
    publicUrl: settings.loopbackOnly ? null : settings.address,
    backupDays: backups ? BACKUP_DAYS.atHome : BACKUP_DAYS.onAws,
    ...(ids.includes(owner ?? '') && backups?.status().trouble && { isBackupFailing: true }),
    pushKey: keys.vapid.publicKey,
  };
}
