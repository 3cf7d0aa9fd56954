import { serve } from '../../platform/http/endpoint';
import { deviceTokens, findDevice, playersOn, profileOf, signInHere } from '../players';
import { cancelPending, confirmAddress, removeAddress, stopMail } from './address';
import { changeSettings } from './settings';
import { noticeStatusOf } from './status';
import { subscribe, unsubscribe } from './subscriptions';

export const endpoints = [
  serve('GET /api/me/notices', ({ services, caller }) => noticeStatusOf(services, caller)),

  serve('POST /api/me/notices/received', async ({ services, caller, body }) => {
    const change = { [`${body.channel}ReceivedAt`]: services.clock() };
    await changeSettings(services.store, caller.playerId, change);
    return noticeStatusOf(services, caller);
  }),

  serve('POST /api/me/push-subscriptions', ({ services, caller, body }) =>
    subscribe(services, caller, body),
  ),

  serve('POST /api/me/push-subscriptions/remove', ({ services, caller, body }) =>
    unsubscribe(services.store, caller.signedInAs, body.endpoint),
  ),

  serve('DELETE /api/me/address', async ({ services, caller }) => {
    await removeAddress(services, caller.playerId);
    return noticeStatusOf(services, caller);
  }),

  serve('DELETE /api/me/address/pending', async ({ services, caller }) => {
    await cancelPending(services.store, caller.playerId);
    return noticeStatusOf(services, caller);
  }),

  serve('POST /api/confirm-address', async ({ services, c, body }) => {
    const here = playersOn(await findDevice(services.store, deviceTokens(c)));
    const { player, signsIn } = await confirmAddress(services, body.token, here);
    return signsIn ? signInHere(services, c, player) : profileOf(player);
  }),

  serve('POST /api/unsubscribe/{token}', ({ services, params }) =>
    stopMail(services, params.token),
  ),

  serve('GET /api/unsubscribe/{token}', async ({ c, params }) =>
    c.redirect(`/notices/stop#${encodeURIComponent(params.token)}`, 303),
  ),
];
