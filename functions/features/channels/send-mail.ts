import { LIMITS } from '../../../shared/kernel/limits';
import type { Delivery } from '../../platform/senders/delivery';
import type { Mail } from '../../platform/senders/mailer';
import type { Services } from '../../platform/services/services';
import { createCode, signInLink } from '../players';
import { confirmToken, unsubscribeToken } from './address';
import { layOut } from './mail-layout';
import type { Outgoing } from './message';
import { addressId, noticeAddress, signInAddress, type Channels } from './settings';

/** Null if there is no address that this message may go to. */
export async function mailMessage(
  services: Services,
  message: Outgoing,
  channels: Channels,
): Promise<Delivery | null> {
  const { mail: mailer } = services.senders;
  const mail = mailer && (await mailOf(services, message, channels));
  return mail && mailer.send(mail);
}

async function mailOf(
  services: Services,
  { reader, player, opensAs, asked, say, wording }: Outgoing,
  channels: Channels,
): Promise<Mail | null> {
  const { keys, settings } = services;
  const text = wording('mail');
  const content = {
    ...text,
    button: say(text.button, { name: player.name }),
    language: reader.language,
  };
  const keepIt = say('notice.keepIt', { name: reader.name });

  if (asked?.kind === 'confirm') {
    const to = channels.pendingAddress;
    if (!to || addressId(keys, to) !== asked.addressId) return null;
    const link = `${settings.address}${text.path}#${confirmToken(services, player, asked.addressId)}`;
    return { to, ...layOut({ ...content, link, footnote: say('notice.confirm.notYou') }) };
  }

  const path = text.path + (opensAs === reader.id ? '' : `?as=${opensAs}`);
  const signsIn = signInAddress(channels) !== undefined;
  const link = signsIn ? signInLink(services, reader, path) : settings.address + path;

  if (asked?.kind === 'sign-in') {
    if (!channels.address || !signsIn) return null;
    const code = {
      label: say('notice.signIn.code', { minutes: LIMITS.codeMinutes }),
      value: (await createCode(services, player)).code,
    };
    return { to: channels.address, ...layOut({ ...content, link, code, footnote: keepIt }) };
  }

  const to = noticeAddress(services, channels);
  if (!to) return null;
  const token = unsubscribeToken(keys, reader.id, to);
  const stop = { label: say('notice.stop'), link: `${settings.address}/notices/stop#${token}` };
  const footnote = signsIn ? keepIt : say('notice.meantFor', { name: reader.name });
  return {
    to,
    ...layOut({ ...content, link, footnote, stop }),
    unsubscribeUrl: `${settings.address}/api/unsubscribe/${token}`,
  };
}
