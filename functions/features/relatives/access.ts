import { helpersOf } from '../../../shared/kernel/helpers';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { cancelPending, removeAddress, settingsOf } from '../channels';
import { changePlayer, closeWaysIn, getPlayer, relativeKey, signInLink } from '../players';

/** Answers the new link, which is then the only way in but an e-mail address that is kept. */
export async function replaceLostPhone(
  services: Services,
  playerId: string,
  readsMail: boolean,
): Promise<string> {
  if (readsMail) await removeAddress(services, playerId);
  await closeWaysIn(services, playerId, () => true);
  const player = await getPlayer(services.store, playerId);
  if (!player) throw new Refusal('not-your-relative');
  return signInLink(services, player);
}

/** The helper may have opened the player's link anywhere, so only the device that asks stays signed in. */
export async function dismissHelper(
  services: Services,
  playerId: string,
  deviceId: string,
): Promise<void> {
  const { store } = services;
  const player = await getPlayer(store, playerId);
  if (!player?.helperId) return;
  if (player.child) throw new Refusal('child-needs-helper');

  const helperIds = helpersOf(player);
  async function shutHelperOut(): Promise<void> {
    for (const helperId of helperIds) await dropHelpersAddress(services, playerId, helperId);
    await closeWaysIn(services, playerId, (id) => id !== deviceId);
  }
  // Before, so that a kill never shows the helper gone while their links work; after, for a link made meanwhile.
  await shutHelperOut();
  await changePlayer(store, playerId, { helperId: null, secondHelperId: null });
  await shutHelperOut();
  for (const helperId of helperIds) await store.remove(relativeKey(helperId, playerId));
}

/** Whoever reads a player's mail can sign in as them. */
export async function dropHelpersAddress(
  services: Services,
  playerId: string,
  helperId: string,
): Promise<void> {
  const { store } = services;
  const [own, helpers] = await Promise.all([
    settingsOf(store, playerId),
    settingsOf(store, helperId),
  ]);
  if (own.address && own.address === helpers.address) await removeAddress(services, playerId);
  else if (own.pendingAddress) await cancelPending(store, playerId);
}
