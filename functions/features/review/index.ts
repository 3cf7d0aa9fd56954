import type { Feature } from '../../platform/services/services';
import { contestRead } from '../contests';
import { intruderShutOut } from '../players';
import { playerScoresFor } from './player-scores';
import { endpoints } from './routes';
import { updateScores } from './scores';
import { revokeAllWatchLinks } from './watch-links';

export const review: Feature = {
  endpoints,
  hears: [
    contestRead.heardBy(
      async (services, { contest, people }) =>
        contest.kind === 'game' && updateScores(services, contest, people),
    ),
    intruderShutOut.heardBy(revokeAllWatchLinks),
  ],
  items: {
    'player# score.': { exported: 'scores', erased: 'removed', isRebuilt: () => true },
    'player# watch#': { exported: null, erased: 'removed' },
  },
  exportPlayer: async (services, playerId) => ({
    scores: await playerScoresFor(services, playerId, playerId),
  }),
};

export { recordWithNames } from './records';
export { scoreDuel } from './scores';
