import type { Channel } from '../../../shared/contract/notices';
import { HOUR, SECOND } from '../../../shared/kernel/time';
import { isWorthRetrying, type Delivery } from '../../platform/senders/delivery';
import { reportFailures } from '../../platform/senders/failures';
import type { Services } from '../../platform/services/services';
import { playerStream } from '../players';
import type { Leg, Outgoing, Progress } from './message';
import { mailMessage } from './send-mail';
import { pushMessage } from './send-push';
import { recordDelivery, type Channels } from './settings';

const FIRST_PAUSE = 5 * SECOND;
/** With pauses that grow threefold up to an hour, about a day. */
const MOST_TRIES = 30;
const MAIL_AFTER_PUSH = HOUR;

function startingProgress({ asked }: Outgoing, now: number): Progress {
  const only = asked && (asked.kind === 'test' ? asked.channel : 'mail');
  const leg = (channel: Channel): Leg => ({
    next: (only ?? channel) === channel ? now : null,
    tries: 0,
    delivered: false,
  });
  return { push: leg('push'), mail: leg('mail'), finished: [] };
}

export function nextTry({ push, mail }: Progress): number | null {
  const times = [push.next, mail.next].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Tries each channel whose time has come: push first, and mail if push did not get through. */
export async function deliver(
  services: Services,
  message: Outgoing,
  channels: Channels,
  before?: Progress,
): Promise<Progress> {
  const now = services.clock();
  const isDue = ({ next }: Leg): boolean => next !== null && next <= now;
  let { push, mail, finished } = before ?? startingProgress(message, now);

  if (isDue(push)) {
    const sent = await pushMessage(services, message, channels, finished);
    finished = [...finished, ...sent.finished];
    push = await afterTry(services, message, 'push', push, sent.deliveries);
    if (push.delivered && !before?.push.delivered && mail.next !== null)
      mail = { ...mail, next: now + MAIL_AFTER_PUSH };
  }
  if (push.delivered && !(message.isPressing && channels.address)) mail = { ...mail, next: null };
  if (isDue(mail)) {
    const delivery = await mailMessage(services, message, channels);
    mail = await afterTry(services, message, 'mail', mail, delivery ? [delivery] : []);
  }
  return { push, mail, finished };
}

async function afterTry(
  { store, clock, logger }: Services,
  { asked, reader }: Outgoing,
  channel: Channel,
  leg: Leg,
  deliveries: readonly Delivery[],
): Promise<Leg> {
  const now = clock();
  const tries = leg.tries + 1;
  const delivered = leg.delivered || deliveries.some(({ failure }) => failure === null);
  const failures = deliveries.flatMap(({ failure }) => failure ?? []);
  const about = { stream: playerStream(reader.id), channel, tries, at: now };
  await reportFailures({ store, logger }, deliveries, about);
  // One device that hears is enough for the channel to work.
  if (deliveries.length > 0) {
    const failure = delivered ? null : (failures[0] ?? null);
    await recordDelivery(store, reader.id, asked?.kind === 'confirm' ? 'confirm' : channel, {
      at: now,
      failure,
    });
  }

  const waits = deliveries.filter(isWorthRetrying).map(({ retryAfter = 0 }) => retryAfter);
  if (waits.length === 0 || tries >= MOST_TRIES) return { next: null, tries, delivered };
  const pause = Math.min(FIRST_PAUSE * 3 ** leg.tries, HOUR);
  return { next: now + Math.max(pause, ...waits), tries, delivered };
}
