import { randomUUID } from 'node:crypto';
import { timeZone, type SignUpRequest } from '../../../shared/contract/players';
import { LIMITS } from '../../../shared/kernel/limits';
import type { RefusalCode } from '../../../shared/kernel/refusals';
import { HOUR, MINUTE } from '../../../shared/kernel/time';
import { signature } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import { OWNER_KEY } from '../../platform/store/restoring';
import type { Item } from '../../platform/store/store';
import { checkRoomOn, playersOn, type Device } from './devices';
import { isOwnerToken, readSignInToken } from './links';
import { createPlayer, getPlayer, ownerId, type Player } from './players';
import { tombstoneOf } from './tombstone';
import { invitationShown } from './topics';

/** Whoever repeats a sign-up is signed in as its player, so it works only briefly. */
const REPEAT_WINDOW = 5 * MINUTE;

export async function signUp(
  services: Services,
  request: SignUpRequest,
  device: Device | null,
): Promise<Player> {
  const { store, keys, clock, settings } = services;
  const { invite, commandId = randomUUID(), ...given } = request;
  const wanted = { ...given, timeZone: timeZone.safeParse(given.timeZone).data };
  const id = signature(keys, 'player', commandId.toLowerCase(), wanted.name, invite ?? '').slice(
    0,
    20,
  );

  const repeated = await getPlayer(store, id);
  if (repeated) {
    const isLate = clock() - repeated.createdAt > REPEAT_WINDOW;
    if (isLate && !playersOn(device).includes(id)) throw new Refusal('sign-up-repeated-late');
    return repeated;
  }
  if (await tombstoneOf(store, id)) throw new Refusal('sign-up-repeated-late');
  checkRoomOn(device, id);

  if (invite !== undefined && (await isOwnerToken(services, invite))) {
    const owner = await claimOwner(services, id);
    return createPlayer(services, { ...wanted, id: owner });
  }
  if (settings.loopbackOnly) await claimOwner(services, id);
  else await admit(services, id, invite);
  return createPlayer(services, { ...wanted, id });
}

/** The player that a sign-in link or the owner's link stands for. */
export async function redeem(services: Services, token: string): Promise<Player> {
  if (await isOwnerToken(services, token)) {
    const owner = await ownerId(services.store);
    const player = owner && (await getPlayer(services.store, owner));
    if (!player) throw new Refusal('no-owner-yet');
    return player;
  }
  const link = await readSignInToken(services, token);
  if (!link) throw new Refusal('link-invalid');
  if (link.expired) throw new Refusal('link-expired');
  return link.player;
}

/** Makes `playerId` the owner unless there is one, and answers who is. */
async function claimOwner({ store }: Services, playerId: string): Promise<string> {
  const claimed = await store.putNew({ ...OWNER_KEY, playerId });
  return claimed ? playerId : ((await ownerId(store)) ?? playerId);
}

async function admit(
  services: Services,
  playerId: string,
  invite: string | undefined,
): Promise<void> {
  const { store, settings, clock } = services;
  const refusal =
    invite === undefined ? 'invitation-needed' : await useInvitation(services, playerId, invite);
  if (!refusal) return;
  if (!settings.openSignUp) throw new Refusal(refusal);
  const allowance = { name: 'sign-ups', most: LIMITS.signUpsPerHour, period: HOUR };
  if (!(await spend(store, allowance, clock()))) throw new Refusal('too-many-sign-ups');
}

/** Answers why the invitation does not admit this newcomer, if it does not. */
async function useInvitation(
  services: Services,
  playerId: string,
  invite: string,
): Promise<RefusalCode | null> {
  const admission = (await invitationShown.tell(services, invite)).find(Boolean);
  if (!admission) return 'invitation-invalid';
  // One relative may sign up many times, in browsers that forget, and never sit down.
  const most = admission.places + LIMITS.spareSignUps;
  if (admission.places <= 0) return 'invitation-used-up';
  const key = { pk: admission.stream, sk: 'admitted' };
  const admitted = await services.store.change<Item & { players: Set<string> }>(key, (old) =>
    (old?.players.size ?? 0) < most
      ? { ...key, players: new Set(old?.players).add(playerId) }
      : old,
  );
  return admitted?.players.has(playerId) ? null : 'invitation-used-up';
}
