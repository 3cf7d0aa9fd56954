import { randomUUID } from 'node:crypto';
import type { BodyOf } from '../../../shared/contract/routes';
import type { Devices, NewDevice, Renewal } from '../../../shared/contract/sign-in';
import { guestsOf } from '../../../shared/game/seats';
import { LIMITS } from '../../../shared/kernel/limits';
import { DAY, HOUR } from '../../../shared/kernel/time';
import type { Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import type { Store } from '../../platform/store/store';
import {
  channelsOf,
  isWorking,
  playersAt,
  removeAddress,
  settingsOf,
  signInAddress,
  spendOnMail,
} from '../channels';
import { findContest } from '../contests';
import { putFacts } from '../notices';
import {
  closeWaysIn,
  createCode,
  devicesOf,
  getPlayer,
  readSignInToken,
  signInLink,
  type DeviceRow,
  type Player,
} from '../players';

export async function admitDevice(services: Services, player: Player): Promise<NewDevice> {
  const allowance = { name: `codes#${player.id}`, most: LIMITS.codesAnHour, period: HOUR };
  if (!(await spend(services.store, allowance, services.clock())))
    throw new Refusal('too-many-codes');
  const { code, until } = await createCode(services, player);
  return { link: signInLink(services, player), code, codeExpiresAt: until };
}

/** Ends the same way whether or not the address is known, so that nobody learns who plays here. */
export async function signInByMail(
  services: Services,
  address: string,
  path: string,
): Promise<void> {
  if (!services.senders.mail) throw new Refusal('mail-is-off');
  for (const player of await playersAt(services, address)) await mailLink(services, player, path);
}

/** For an expired link: a fresh one by mail, or else a word to the helper. */
export async function renewLink(services: Services, token: string, path: string): Promise<Renewal> {
  const { store, senders } = services;
  const { player } = (await readSignInToken(services, token)) ?? {};
  if (!player) throw new Refusal('link-invalid');

  if (senders.mail && signInAddress(await settingsOf(store, player.id))) {
    if (!(await mailLink(services, player, path))) throw new Refusal('too-many-sign-in-mails');
    return { sentTo: 'mail' };
  }
  return askHelper(services, player);
}

/** Only those who know the table can ask, and only while it is under way. Anything else is answered as if there were no helper. */
export async function askFromTable(
  services: Services,
  { kind, id, playerId }: BodyOf<'POST /api/sign-in/ask'>,
): Promise<Renewal> {
  const [contest, player] = await Promise.all([
    findContest(services, kind, id),
    getPlayer(services.store, playerId),
  ]);
  return player && contest && !contest.end && guestsOf(contest).includes(playerId)
    ? askHelper(services, player)
    : { sentTo: 'nobody' };
}

/** Once a day, however often it is asked. */
async function askHelper(services: Services, player: Player): Promise<Renewal> {
  if (!player.helperId) return { sentTo: 'nobody' };
  const at = services.clock();
  const news = { kind: 'link-wanted', day: Math.floor(at / DAY) } as const;
  await putFacts(services, [{ playerId: player.id, news, toHelper: true, at }]);
  return { sentTo: 'helper' };
}

async function mailLink(services: Services, { id }: Player, path: string): Promise<boolean> {
  const at = services.clock();
  const news = { kind: 'sign-in', path, request: randomUUID() } as const;
  if (await spendOnMail(services, id, news)) return false;
  await putFacts(services, [{ playerId: id, news, at }]);
  return true;
}

export async function listDevices(store: Store, caller: Caller): Promise<Devices> {
  const { playerId } = caller;
  const [rows, { subscriptions }] = await Promise.all([
    devicesOf(store, playerId),
    channelsOf(store, playerId),
  ]);
  const isCurrent = (row: DeviceRow): number => Number(row.deviceId === caller.deviceId);
  rows.sort((a, b) => isCurrent(b) - isCurrent(a));
  return {
    devices: rows.map(({ deviceId, userAgent, addedAt, seenAt }) => ({
      id: deviceId,
      userAgent,
      addedAt,
      seenAt,
      current: deviceId === caller.deviceId,
      push: subscriptions.some((it) => it.deviceId === deviceId && isWorking(it)),
    })),
  };
}

export async function revokeDevice(
  services: Services,
  playerId: string,
  deviceId: string,
  readsMail: boolean,
): Promise<void> {
  if (!(await devicesOf(services.store, playerId)).some((row) => row.deviceId === deviceId))
    throw new Refusal('no-such-device');
  if (readsMail) await removeAddress(services, playerId);
  await closeWaysIn(services, playerId, (id) => id === deviceId);
}
