import type { Feature } from '../../platform/services/services';
import { findContest, runEnded, runRead } from '../contests';
import { upgradePar } from './par';
import { endpoints } from './routes';
import { keepRun } from './run-rows';
import { countIfDue, recordRuns } from './runs';
import { duelWorker } from './settle';

export const duels: Feature = {
  endpoints,
  streams: { duel: duelWorker },
  hears: [
    runRead.heardBy(({ store }, run) => keepRun(store, run)),
    runEnded.heardBy(async (services, run) => {
      const duel = await findContest(services, 'duel', run.setup.run?.duelId);
      await countIfDue(services, run, duel);
      if (duel) await recordRuns(services, duel);
    }),
  ],
  items: {
    'player# run.': { exported: 'runs', erased: 'removed', isDerived: true },
    'player# par#': { exported: 'scores', erased: 'removed' },
    'player# par.': { exported: null, erased: 'removed' },
  },
  upgradePlayer: upgradePar,
};

export { nextRunOf } from './par';
export { openRun } from './runs';
