import type { PlayerData } from '../../../shared/contract/player-data';
import type { Services } from '../../platform/services/services';
import { together } from '../../platform/together';
import { playerStream } from '../players';
import { addressKey, channelsOf, NOTICE_ITEMS, settingsOf } from './settings';

/**
 * Removes a player's addresses, subscriptions and wishes. Call it before the rest of their partition
 * goes. It is safe to repeat. Notices and codes hold ids only, and are void once the profile is gone.
 */
export async function eraseNoticeData({ store, keys }: Services, playerId: string): Promise<void> {
  const { address } = await settingsOf(store, playerId);
  if (address) await store.remove(addressKey(keys, address, playerId));
  const items = await store.all(playerStream(playerId), NOTICE_ITEMS);
  await together(items.map((item) => store.remove(item)));
}

export async function exportNoticeData(
  { store }: Services,
  playerId: string,
): Promise<PlayerData['notices']> {
  const channels = await channelsOf(store, playerId);
  return {
    address: channels.address ?? null,
    pendingAddress: channels.pendingAddress ?? null,
    unsubscribed: channels.unsubscribed ?? false,
    quietHours: channels.quietHours,
    digestHour: channels.digestHour ?? null,
    dailyHour: channels.dailyHour ?? null,
    pushSubscriptions: channels.subscriptions.map(({ endpoint, addedAt }) => ({
      service: new URL(endpoint).host,
      addedAt,
    })),
  };
}
