import { serve } from '../../platform/http/endpoint';
import { changeSettings, noticeStatusOf, proposeAddress, setSubscribed } from '../channels';
import { ownPlayer } from '../players';
import { putFacts, wakeInbox } from './inbox';
import { sendTest } from './own-news';
import { chooseHours } from './schedule';

export const endpoints = [
  serve(
    'PATCH /api/me/notices',
    async ({ services, caller, body: { quietHours, mailSubscribed, mailSignsIn, ...hours } }) => {
      if (mailSubscribed !== undefined) await setSubscribed(services.store, caller, mailSubscribed);
      if (Object.keys(hours).length > 0) await chooseHours(services, caller.playerId, hours);
      await changeSettings(services.store, caller.playerId, {
        ...(quietHours !== undefined && { quietHours }),
        ...(mailSignsIn && { isUnproven: undefined }),
      });
      await wakeInbox(services, caller.playerId);
      return noticeStatusOf(services, caller);
    },
  ),

  serve('POST /api/me/notices/test', async ({ services, caller, body }) =>
    sendTest(services, await ownPlayer(services.store, caller.playerId), body.channel),
  ),

  serve('PUT /api/me/address', async ({ services, caller, body }) => {
    const news = await proposeAddress(services, caller, body);
    if (news) await putFacts(services, [{ playerId: caller.playerId, news, at: services.clock() }]);
    return noticeStatusOf(services, caller);
  }),
];
