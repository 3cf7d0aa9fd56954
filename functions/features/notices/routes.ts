import { serve } from '../../platform/http/endpoint';
import { duelCompany, duelOf, duelStream, serveDuel } from '../duels';
import { companyOf, gameOf, gameStream, serveGame } from '../games';
import { deviceTokens, findDevice, ownPlayer, playersOn, profileOf, signInHere } from '../players';
import {
  cancelPending,
  confirmAddress,
  proposeAddress,
  removeAddress,
  setSubscribed,
  stopMail,
} from './address';
import { changeSettings } from './channels';
import { releaseHeld } from './held';
import { nudge, nudgeStatusOf } from './nudge';
import { waitInDuel } from './of-duels';
import { waitInGame } from './of-games';
import { chooseHours } from './schedule';
import { noticeStatusOf } from './status';
import { subscribe, unsubscribe } from './subscriptions';
import { sendTest } from './test-notice';

export const endpoints = [
  serve('GET /api/me/notices', ({ services, caller }) => noticeStatusOf(services, caller)),
  serve(
    'PATCH /api/me/notices',
    async ({ services, caller, body: { quietHours, mailSubscribed, mailSignsIn, ...hours } }) => {
      if (mailSubscribed !== undefined) await setSubscribed(services.store, caller, mailSubscribed);
      if (Object.keys(hours).length > 0) await chooseHours(services, caller.playerId, hours);
      await changeSettings(services.store, caller.playerId, {
        ...(quietHours !== undefined && { quietHours }),
        ...(mailSignsIn && { isUnproven: undefined }),
      });
      if (quietHours !== undefined) await releaseHeld(services, caller.playerId);
      return noticeStatusOf(services, caller);
    },
  ),
  serve('POST /api/me/notices/test', async ({ services, caller, body }) =>
    sendTest(services, await ownPlayer(services.store, caller.playerId), body.channel),
  ),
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
  serve('PUT /api/me/address', async ({ services, caller, body }) => {
    await proposeAddress(services, caller, body);
    return noticeStatusOf(services, caller);
  }),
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
  serveGame('GET /api/games/{id}/nudge', async (asked) =>
    nudgeStatusOf(
      asked.services,
      gameStream((await gameOf(asked)).setup.id),
      asked.caller.playerId,
    ),
  ),
  serveGame('POST /api/games/{id}/nudge', async (asked) => {
    const { services, caller, body } = asked;
    const game = await gameOf(asked);
    const company = companyOf(services, game);
    const waits = game.setup.run ? [] : company.guests.flatMap((id) => waitInGame(game, id) ?? []);
    const nudged = { stream: gameStream(game.setup.id), status: game.status, company, waits };
    return nudge(services, nudged, caller, body);
  }),
  serveDuel('POST /api/duels/{id}/nudge', async (asked) => {
    const { services, caller, body } = asked;
    const duel = await duelOf(asked);
    const company = duelCompany(services, duel);
    const waits = company.guests.flatMap((id) => waitInDuel(duel, id) ?? []);
    const nudged = { stream: duelStream(duel.setup.id), status: duel.status, company, waits };
    return nudge(services, nudged, caller, body);
  }),
];
