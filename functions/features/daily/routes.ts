import { serve } from '../../platform/http/endpoint';
import { familyOf, serveFamily } from '../membership';
import { ownPlayer } from '../players';
import { familyStreak, resultsOn } from './board';
import { dailyDateOf, dailyTableOf, takeUpDaily, todayOf } from './table';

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
    const player = await ownPlayer(services.store, caller.playerId);
    const today = todayOf(services, player);
    const date = query.date ?? (await dailyDateOf(services, player)).date;

    const results = await resultsOn(services, family, date);
    return { date, streak: await familyStreak(services, family, today), results };
  }),
];
