import type { NoticeStatus } from '../../../shared/contract/notices';
import type { Caller } from '../../platform/http/endpoint';
import type { Services } from '../../platform/services/services';
import { ownPlayer } from '../players';
import {
  channelsOf,
  goesToHelper,
  isLive,
  noticeAddress,
  signInAddress,
  type Channels,
} from './settings';

export async function noticeStatusOf(
  services: Services,
  { playerId, deviceId }: Caller,
): Promise<NoticeStatus> {
  const [player, channels] = await Promise.all([
    ownPlayer(services.store, playerId),
    channelsOf(services.store, playerId),
  ]);
  return { ...statusOf(services, channels, deviceId), goToHelper: goesToHelper(player) };
}

function statusOf(
  services: Services,
  channels: Channels,
  deviceId?: string,
): Omit<NoticeStatus, 'goToHelper'> {
  const { subscriptions, pushAttempt, mailAttempt, confirmAttempt } = channels;
  return {
    push: {
      works: subscriptions.some(({ last }) => !last?.failure),
      last: pushAttempt ?? null,
      testReceivedAt: channels.pushReceivedAt ?? null,
      lastHere:
        subscriptions
          .filter((it) => it.deviceId === deviceId)
          .sort((a, b) => b.addedAt - a.addedAt)[0]?.last ?? null,
      devices: subscriptions.filter(isLive).length,
      publicKey: services.keys.vapid.publicKey,
    },
    mail: {
      works: noticeAddress(services, channels) !== undefined && !mailAttempt?.failure,
      last: (channels.address ? mailAttempt : confirmAttempt) ?? null,
      testReceivedAt: channels.mailReceivedAt ?? null,
      available: services.senders.mail !== null,
      address: channels.address ?? null,
      pendingAddress: channels.pendingAddress ?? null,
      pendingLast: confirmAttempt ?? null,
      signsIn: signInAddress(channels) !== undefined,
      subscribed: !channels.unsubscribed,
    },
    quietHours: channels.quietHours,
    digestHour: channels.digestHour ?? null,
    dailyHour: channels.dailyHour ?? null,
  };
}

export function worksFor(services: Services, channels: Channels): boolean {
  const { push, mail } = statusOf(services, channels);
  return push.works || mail.works;
}
