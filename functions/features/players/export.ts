import type { PlayerData } from '../../../shared/contract/player-data';
import type { Services } from '../../platform/services/services';

/** It holds no token, key or link: the file may be passed on without opening the account. */
export async function playerDataOf(services: Services, playerId: string): Promise<PlayerData> {
  const parts = await Promise.all(
    services.features.map(({ exportPlayer }) => exportPlayer?.(services, playerId)),
  );
  return Object.assign({ format: 1, exportedAt: services.clock() }, ...parts) as PlayerData;
}
