import { randomUUID } from 'node:crypto';
import type { BodyOf } from '../../../shared/contract/routes';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import { DAY } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import { readToken, signToken, type Keys } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Store } from '../../platform/store/store';
import { getPlayer, listedPlayers, revokeLinks, type Player } from '../players';
import { spendOnMail } from './mail-limits';
import type { Asked } from './message';
import {
  addressId,
  addressKey,
  amendSettings,
  changeSettings,
  settingsOf,
  signInAddress,
} from './settings';

const NOTHING_PENDING = {
  pendingAddress: undefined,
  confirmAttempt: undefined,
  confirmingSignsIn: false,
};
const ANSWERED = { pendingAddress: undefined, confirmAttempt: undefined, unsubscribed: false };

/**
 * Answers the request to confirm that must be mailed, if any. Until that is answered, an earlier address stays in use. It is also
 * how a helper asks a relative who has unsubscribed to take notices again.
 */
export async function proposeAddress(
  services: Services,
  { playerId, signedInAs }: Caller,
  { address, signsIn = true }: BodyOf<'PUT /api/me/address'>,
): Promise<Asked | undefined> {
  const { store, keys, senders } = services;
  if (!senders.mail) throw new Refusal('mail-is-off');
  const settings = await settingsOf(store, playerId);
  if (settings.address === address) {
    if (signedInAs === playerId)
      return void (await changeSettings(store, playerId, {
        ...NOTHING_PENDING,
        unsubscribed: false,
      }));
    if (!settings.unsubscribed) return void (await cancelPending(store, playerId));
  }

  const news = {
    kind: 'confirm',
    addressId: addressId(keys, address),
    by: signedInAs,
    request: randomUUID(),
  } as const;
  const refusal = await spendOnMail(services, playerId, news);
  if (refusal) throw new Refusal(refusal);

  const confirmingSignsIn = signsIn && signedInAs !== playerId;
  await changeSettings(store, playerId, {
    ...NOTHING_PENDING,
    pendingAddress: address,
    confirmingSignsIn,
  });
  return news;
}

export function cancelPending(store: Store, playerId: string): Promise<void> {
  return changeSettings(store, playerId, NOTHING_PENDING);
}

/** A helper may stop the notices, but not start them again. */
export async function setSubscribed(
  store: Store,
  { playerId, signedInAs }: Caller,
  isSubscribed: boolean,
): Promise<void> {
  if (isSubscribed && signedInAs !== playerId) throw new Refusal('only-in-person');
  const { address, pendingAddress } = await settingsOf(store, playerId);
  await changeSettings(store, playerId, {
    ...(pendingAddress && pendingAddress === address && NOTHING_PENDING),
    unsubscribed: !isSubscribed,
  });
}

/** It may sign its reader in too, so it dies with the player's other links. */
export function confirmToken({ keys, clock }: Services, player: Player, id: string): string {
  const expiry = (clock() + LIMITS.confirmationDays * DAY).toString(36);
  return signToken(keys, 'confirm', player.id, id, String(player.linkEpoch), expiry);
}

/** `here` are the players on the device that confirms. An address that was mistyped must give its stranger no way in. */
export async function confirmAddress(
  services: Services,
  token: string,
  here: readonly string[],
): Promise<{ player: Player; signsIn: boolean }> {
  const { store, keys, clock } = services;
  const [playerId, id, epoch, expiry = '0'] = readToken(keys, 'confirm', token) ?? [];
  const player = playerId ? await getPlayer(store, playerId) : null;
  if (!player || String(player.linkEpoch) !== epoch || parseInt(expiry, 36) <= clock())
    throw new Refusal('confirmation-invalid');

  const settings = await settingsOf(store, player.id);
  // Before that was stored, an address of someone with a helper was given as a way in.
  const {
    address,
    pendingAddress,
    confirmingSignsIn: signsIn = player.helperId !== null,
  } = settings;
  const isProven = signsIn || here.some((id) => id === player.id || isHelpedBy(player, id));
  if (address && addressId(keys, address) === id) {
    // With another address pending, `signsIn` is about that one.
    if (pendingAddress && pendingAddress !== address) return { player, signsIn: false };
    const change = {
      ...(isProven && { isUnproven: undefined }),
      ...(pendingAddress && { ...ANSWERED, mailAttempt: settings.confirmAttempt }),
    };
    await amendSettings(store, player.id, change);
    return { player, signsIn };
  }
  if (!pendingAddress || addressId(keys, pendingAddress) !== id)
    throw new Refusal('confirmation-invalid');

  await store.put(addressKey(keys, pendingAddress, player.id));
  const confirmed = {
    address: pendingAddress,
    isUnproven: isProven ? undefined : true,
    ...ANSWERED,
    mailAttempt: settings.confirmAttempt,
    mailReceivedAt: clock(),
  };
  await amendSettings(store, player.id, confirmed);
  if (address) await retire(services, player.id, address);
  return { player, signsIn };
}

export async function removeAddress(services: Services, playerId: string): Promise<void> {
  const { store } = services;
  const { address } = await settingsOf(store, playerId);
  await changeSettings(store, playerId, {
    ...NOTHING_PENDING,
    address: undefined,
    isUnproven: undefined,
    mailAttempt: undefined,
    mailReceivedAt: undefined,
  });
  if (address) await retire(services, playerId, address);
}

/** Whoever reads the old mailbox holds sign-in links, so those go with it. */
async function retire({ store, keys }: Services, playerId: string, address: string): Promise<void> {
  await revokeLinks(store, playerId);
  await store.remove(addressKey(keys, address, playerId));
}

/** A couple may share one. */
export async function playersAt({ store, keys }: Services, address: string): Promise<Player[]> {
  const listed = await listedPlayers(store, addressKey(keys, address, ''));
  const settings = await Promise.all(listed.map(({ id }) => settingsOf(store, id)));
  return listed.filter((_, index) => signInAddress(settings[index] ?? {}) === address);
}

/** It never expires, and can do nothing but stop the notices to this address. */
export function unsubscribeToken(keys: Keys, playerId: string, address: string): string {
  return signToken(keys, 'stop', playerId, addressId(keys, address));
}

/** The address stays, as a way to sign in. */
export async function stopMail({ store, keys }: Services, token: string): Promise<void> {
  const [playerId, id] = readToken(keys, 'stop', token) ?? [];
  if (!playerId) throw new Refusal('link-invalid');
  const { address } = await settingsOf(store, playerId);
  if (address && addressId(keys, address) === id)
    await amendSettings(store, playerId, { unsubscribed: true });
}
