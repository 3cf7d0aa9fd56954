import type {
  Channel,
  LastDelivery,
  PushSubscriptionJson,
  QuietHours,
} from '../../../shared/contract/notices';
import { USUAL_QUIET_HOURS } from '../../../shared/kernel/time';
import { signature, type Keys } from '../../platform/keys';
import { isWorthRetrying } from '../../platform/senders/delivery';
import type { Services } from '../../platform/services/services';
import { amend, type Item, type Key, type Store } from '../../platform/store/store';
import { devicesOf, playerStream, type Player } from '../players';

/** A player's wishes, and how delivery to them last went. */
export interface NoticeSettings {
  /** Absent until the player chooses, and null for none. */
  quietHours?: QuietHours | null;
  /** The hour of the one message a day, and of the daily table's reminder. Absent or null for none. */
  digestHour?: number | null;
  dailyHour?: number | null;
  /** When either was last chosen. */
  hoursChosenAt?: number;

  address?: string;
  /** It was confirmed on a device where the player is not signed in, so it may be a stranger's. */
  isUnproven?: boolean;
  pendingAddress?: string;
  /** A helper gave the address as a way in, so confirming it signs in. */
  confirmingSignsIn?: boolean;
  confirmAttempt?: LastDelivery;
  unsubscribed?: boolean;
  pushAttempt?: LastDelivery;
  mailAttempt?: LastDelivery;
  pushReceivedAt?: number;
  mailReceivedAt?: number;
}

export interface Subscription extends Item, PushSubscriptionJson {
  deviceId: string;
  addedAt: number;
  /** It stays when the push service drops the subscription, so that sending that again does not hide it. */
  last?: LastDelivery;
}

/** The ways to reach a player. */
export interface Channels extends NoticeSettings {
  quietHours: QuietHours | null;
  subscriptions: Subscription[];
}

export const NOTICE_ITEMS = 'notices#';
export const SUBSCRIPTIONS = `${NOTICE_ITEMS}push#`;

export function settingsKey(playerId: string): Key {
  return { pk: playerStream(playerId), sk: `${NOTICE_ITEMS}settings` };
}

/** Stands for an address wherever the address itself must not be kept. */
export function addressId(keys: Keys, address: string): string {
  return signature(keys, 'address', address);
}

/** A row of the list of those who have confirmed an address. It is a hint: their own settings decide. */
export function addressKey(keys: Keys, address: string, playerId: string): Key {
  return { pk: `address#${addressId(keys, address)}`, sk: playerStream(playerId) };
}

export async function settingsOf(store: Store, playerId: string): Promise<NoticeSettings> {
  return (await store.get<Item & NoticeSettings>(settingsKey(playerId))) ?? {};
}

export async function channelsOf(store: Store, playerId: string): Promise<Channels> {
  const items = await store.all(playerStream(playerId), NOTICE_ITEMS);
  const key = settingsKey(playerId);
  const { pk, sk, ...settings } = items.find((item) => item.sk === key.sk) ?? key;
  const stored = items.filter((item): item is Subscription => item.sk.startsWith(SUBSCRIPTIONS));
  // However a device came to be signed out, it hears nothing more.
  const devices = stored.length > 0 ? await devicesOf(store, playerId) : [];
  const subscriptions = stored.filter((it) => devices.some((row) => row.deviceId === it.deviceId));
  return { quietHours: USUAL_QUIET_HOURS, ...settings, subscriptions };
}

/** Sets the fields that are given, and removes those given as undefined. */
export async function changeSettings(
  store: Store,
  playerId: string,
  change: NoticeSettings,
): Promise<void> {
  const key = settingsKey(playerId);
  if (Object.keys(change).length > 0)
    await store.change<Item & NoticeSettings>(key, (old) => ({ ...key, ...old, ...change }));
}

/** As `changeSettings`, for work that goes on when the player may have been deleted, and must not bring them back. */
export async function amendSettings(
  store: Store,
  playerId: string,
  change: NoticeSettings,
): Promise<void> {
  await amend<Item & NoticeSettings>(store, settingsKey(playerId), change);
}

export function recordDelivery(
  store: Store,
  playerId: string,
  channel: Channel | 'confirm',
  attempt: LastDelivery,
): Promise<void> {
  return amendSettings(store, playerId, { [`${channel}Attempt`]: attempt });
}

/** The address that notices go to, if there is one and the server can mail it. */
export function noticeAddress({ senders }: Services, settings: NoticeSettings): string | undefined {
  return senders.mail && !settings.unsubscribed ? settings.address : undefined;
}

/** The address whose mails may hold a way in. */
export function signInAddress({ address, isUnproven }: NoticeSettings): string | undefined {
  return isUnproven ? undefined : address;
}

export function isLive({ last }: Subscription): boolean {
  return last?.failure !== 'gone';
}

/** A push service that was busy or silent says nothing of the subscription. */
export function isWorking({ last }: Pick<Subscription, 'last'>): boolean {
  return !last?.failure || isWorthRetrying(last);
}

export function goesToHelper({ child, helperId }: Player): boolean {
  return child && helperId !== null;
}
