// A photo as a player's face. It is an upload of their own, attached to their profile.
import { memberIn } from '../../../shared/family/state';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Actor } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { isSameKey } from '../../platform/store/store';
import { attach, deleteMedia, ownMedia, type Place } from '../media';
import { familiesSeenBy } from '../membership';
import { changePlayer, getPlayer, ownPlayer, playerKey } from '../players';

export async function setPortrait(
  services: Services,
  playerId: string,
  mediaId: string | null,
): Promise<void> {
  const { store } = services;
  if (mediaId) {
    await ownMedia(store, playerId, mediaId, 'image/jpeg');
    await attach(store, mediaId, playerKey(playerId));
  }
  // The old one goes first, so that no kill leaves a photo behind that its player has given up.
  const before = (await ownPlayer(store, playerId)).portrait;
  if (before && before !== mediaId) await deleteMedia(services, before);
  await changePlayer(store, playerId, { portrait: mediaId });
}

export async function maySeePortrait(
  services: Services,
  { place, senderId, caller }: { place: Place; senderId: string; caller: Actor },
): Promise<boolean> {
  if (!isSameKey(place, playerKey(senderId))) return false;
  const [owner, families] = await Promise.all([
    getPlayer(services.store, senderId),
    familiesSeenBy(services, caller),
  ]);
  return (
    isHelpedBy(owner, caller.playerId) || families.some((family) => memberIn(family, senderId))
  );
}
