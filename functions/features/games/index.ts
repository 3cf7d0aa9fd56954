import { botOrder } from '../../../shared/bots/turn';
import type { Feature } from '../../platform/services/services';
import { together } from '../../platform/together';
import { noteDealt } from '../album';
import { contestWorker, runEnded, runRead } from '../contests';
import { endpoints } from './routes';

export const games: Feature = {
  endpoints,
  streams: {
    game: contestWorker('game', {
      botOrder: ({ dealer }, game) => botOrder(game, dealer.lot),
      project: (services, game) =>
        together([noteDealt(services, game), game.setup.run && runRead.tell(services, game)]),
      followUp: async (services, game) =>
        game.setup.run && game.end && runEnded.tell(services, game),
    }),
  },
  items: {},
};
