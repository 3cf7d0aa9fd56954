import { serve } from '../../platform/http/endpoint';
import type { Feature } from '../../platform/services/services';
import { digest } from './digest';
import { historyOfPlayer } from './history';
import { homeOf } from './home';

export const home: Feature = {
  endpoints: [
    serve('GET /api/me/home', ({ services, caller, query }) =>
      homeOf(services, caller, query.family),
    ),
    serve('GET /api/me/history', ({ services, caller, query }) =>
      historyOfPlayer(services, caller.playerId, query),
    ),
  ],
  news: { digest },
  items: {},
};
