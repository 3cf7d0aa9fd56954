import type { PushPayload } from '../../../shared/contract/notices';
import { signature } from '../../platform/keys';
import { isWorthRetrying, type Delivery } from '../../platform/senders/delivery';
import { isAllowedEndpoint } from '../../platform/senders/pusher';
import type { Services } from '../../platform/services/services';
import { amend } from '../../platform/store/store';
import { together } from '../../platform/together';
import { sharedAmong } from '../players';
import { isLive, type Subscription } from './channels';
import { isTurnNews } from './notice';
import type { Situation } from './situation';
import { textOf } from './text';
import { tablesOf } from './waiting';

/** Pushes to each of the reader's devices that is not `finished`, and answers which now are. */
export async function pushNotice(
  services: Services,
  situation: Situation,
  finished: readonly string[],
): Promise<{ deliveries: Delivery[]; finished: string[] }> {
  const { store, senders, keys, settings } = services;
  const waiting = situation.channels.subscriptions.filter(
    (it) => isLive(it) && !finished.includes(it.sk),
  );
  const sent = { deliveries: [] as Delivery[], finished: [] as string[] };
  if (waiting.length === 0) return sent;

  const [badge, shared] = await Promise.all([
    turnsWaiting(services, situation),
    sharedAmong(
      store,
      waiting.map(({ deviceId }) => deviceId),
    ),
  ]);
  const push = { vapid: keys.vapid, site: settings.address, now: situation.now };
  await together(
    waiting.map(async (to) => {
      // The operator may have taken an origin off the list since it was stored.
      const delivery: Delivery = isAllowedEndpoint(to.endpoint, settings.pushOrigins)
        ? await senders.push.send({
            ...push,
            to,
            payload: payloadOf(services, situation, badge, shared.includes(to.deviceId)),
          })
        : { failure: 'refused' };
      const last = { at: situation.now, failure: delivery.failure };
      if (last.failure || to.last?.failure) await amend<Subscription>(store, to, { last });
      sent.deliveries.push(delivery);
      if (!isWorthRetrying(delivery)) sent.finished.push(to.sk);
    }),
  );
  return sent;
}

function payloadOf(
  services: Services,
  situation: Situation,
  badge: number,
  isShared: boolean,
): PushPayload {
  const { notice, player, reader, subject } = situation;
  const { title, lines, path } = textOf(situation, 'push', isShared);
  // A device may hold several players, so the link says whose page it is.
  const as = notice.toHelper ? reader.id : player.id;
  const page = `${path}?as=${as}`;
  return {
    web_push: 8030,
    notification: {
      title,
      body: lines.join('\n'),
      navigate: services.settings.address + page,
      data: page,
      lang: reader.language,
      // Newer news of a game takes the place of older, on the way and on the screen.
      tag: signature(services.keys, 'tag', player.id, subject?.id ?? notice.pk),
      app_badge: badge,
    },
    app_badge: badge,
  };
}

async function turnsWaiting({ store }: Services, situation: Situation): Promise<number> {
  const { notice, player, reader, subject } = situation;
  // The list may not have caught up with this game yet.
  const others = (await tablesOf(store, reader.id)).filter(
    (it) => it.yourTurn && it.id !== subject?.id,
  );
  const isOwnTurn = subject?.wait?.playerId === reader.id;
  const isRelayedTurn = reader !== player && isTurnNews(notice.news);
  return others.length + (isOwnTurn || isRelayedTurn ? 1 : 0);
}
