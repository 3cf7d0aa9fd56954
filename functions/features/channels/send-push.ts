import type { PushPayload } from '../../../shared/contract/notices';
import { signature } from '../../platform/keys';
import { isWorthRetrying, type Delivery } from '../../platform/senders/delivery';
import { isAllowedEndpoint } from '../../platform/senders/pusher';
import type { Services } from '../../platform/services/services';
import { amend } from '../../platform/store/store';
import { together } from '../../platform/together';
import { sharedAmong } from '../players';
import type { Outgoing } from './message';
import { isLive, type Channels, type Subscription } from './settings';

/** Pushes to each of the reader's devices that is not `finished`, and answers which now are. */
export async function pushMessage(
  services: Services,
  message: Outgoing,
  channels: Channels,
  finished: readonly string[],
): Promise<{ deliveries: Delivery[]; finished: string[] }> {
  const { store, senders, keys, settings } = services;
  const waiting = channels.subscriptions.filter((it) => isLive(it) && !finished.includes(it.sk));
  const sent = { deliveries: [] as Delivery[], finished: [] as string[] };
  if (waiting.length === 0) return sent;

  const [badge, shared] = await Promise.all([
    message.badge?.(),
    sharedAmong(
      store,
      waiting.map(({ deviceId }) => deviceId),
    ),
  ]);
  const push = { vapid: keys.vapid, site: settings.address, now: services.clock() };
  await together(
    waiting.map(async (to) => {
      // The operator may have taken an origin off the list since it was stored.
      const delivery: Delivery = isAllowedEndpoint(to.endpoint, settings.pushOrigins)
        ? await senders.push.send({
            ...push,
            to,
            payload: payloadOf(services, message, badge, shared.includes(to.deviceId)),
          })
        : { failure: 'refused' };
      const last = { at: services.clock(), failure: delivery.failure };
      if (last.failure || to.last?.failure) await amend<Subscription>(store, to, { last });
      sent.deliveries.push(delivery);
      if (!isWorthRetrying(delivery)) sent.finished.push(to.sk);
    }),
  );
  return sent;
}

/** `isShared` is for a device on which others play too, where a title must say whom it is for. */
function payloadOf(
  { settings, keys }: Services,
  message: Outgoing,
  badge: number | undefined,
  isShared: boolean,
): PushPayload {
  const { player, reader, opensAs, say, tag } = message;
  const { title, lines, path } = message.wording('push');
  // A device may hold several players, so the link says whose page it is.
  const page = `${path}?as=${opensAs}`;
  return {
    web_push: 8030,
    mutable: true,
    notification: {
      title:
        isShared && reader === player ? say('notice.for', { name: reader.name, title }) : title,
      body: lines.join('\n'),
      navigate: settings.address + page,
      data: page,
      lang: reader.language,
      tag: signature(keys, 'tag', player.id, tag),
      app_badge: badge,
    },
    app_badge: badge,
  };
}
