import { serve } from '../../platform/http/endpoint';
import { familyOf, serveFamily } from '../membership';
import { ownPlayer } from '../players';
import { familyStreak, resultsOn } from './board';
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

    const results = await resultsOn(services, family, date);
    return { date, streak: await familyStreak(services, family, today), results };
  }),
];
