import { serve } from '../../platform/http/endpoint';
import { ignoreUnwritable } from '../../platform/store/faults';
import { familyOf, serveFamily } from '../families';
import { ownPlayer } from '../players';
import { countDate, familyStreak, resultsOn } from './board';
import { dailyTableOf, takeUpDaily, todayOf } from './table';

export const endpoints = [
  serve('POST /api/daily', ({ services, caller, body }) =>
    takeUpDaily(services, caller.playerId, body.commandId),
  ),
  serve('GET /api/daily', async ({ services, caller }) =>
    dailyTableOf(services, await ownPlayer(services.store, caller.playerId)),
  ),
  serveFamily('GET /api/families/{id}/daily', async (asked) => {
    const { services, caller, query } = asked;
    const family = familyOf(asked);
    const today = todayOf(services, await ownPlayer(services.store, caller.playerId));
    const { date = today } = query;
    // The worker may not have come yet.
    await countDate(services, family, date).catch(ignoreUnwritable);
    const results = await resultsOn(services, family, date);
    return { date, streak: await familyStreak(services, family, today), results };
  }),
];
