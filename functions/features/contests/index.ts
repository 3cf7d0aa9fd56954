import { CONTEST_KINDS, keepsOwnTime } from '../../../shared/contest/contest';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { awayChanged, invitationShown } from '../players';
import { gatheringsWanted, reachNarrowed } from '../reach';
import { knownPeople, unfinishedGatherings } from './guests';
import { admissionTo } from './invitations';
import { endpoints } from './routes';
import { upgradeLists, wakeContests } from './rows';
import { TELLERS } from './tellers';

/** What games and duels have in common: their logs, access, lists, life and news. */
export const contests: Feature = {
  endpoints,
  hears: [
    ...CONTEST_KINDS.map((kind) =>
      invitationShown.heardBy((services, invite) => admissionTo(services, kind, invite)),
    ),
    gatheringsWanted.heardBy(unfinishedGatherings),
    reachNarrowed.heardBy((services, playerId) =>
      wakeContests(services, playerId, ({ status }) => status === 'waiting'),
    ),
    awayChanged.heardBy((services, playerId) => wakeContests(services, playerId, keepsOwnTime)),
  ],
  news: TELLERS,
  items: {
    'game# log#': { exported: 'games', erased: 'kept' },
    'duel# log#': { exported: 'duels', erased: 'kept' },
    ' side': BOOKKEEPING,
    ' nudge#': BOOKKEEPING,
    'player# open.': { exported: 'games', erased: 'removed', isDerived: true },
    'player# past.': { exported: 'games', erased: 'removed', isDerived: true },
    'player# duels.': { exported: 'duels', erased: 'removed', isDerived: true },
  },
  upgradePlayer: upgradeLists,
  exportPlayer: async (services, playerId) => ({ people: await knownPeople(services, playerId) }),
  // A contest drops a player whose profile is gone whenever it is settled. One that is not listed yet
  // is still due, or is being listed just now and is found by the deletion's second pass.
  erasePlayer: (services, playerId) => wakeContests(services, playerId),
};

export {
  contestOf,
  gatheringOf,
  isAmong,
  maySee,
  serveContest,
  serveDuel,
  serveGame,
  takesPart,
  visibleTo,
  type InContest,
} from './access';
export { sortGuests } from './guests';
export { isFiltered, pageOf } from './lists';
export { createContest } from './organise';
export { execute } from './routes';
export { placeInPast, waitingFor } from './rows';
export { contestWorker } from './settle';
export {
  commandAsSeen,
  commandContest,
  commandDuel,
  contestStream,
  DUEL_LOGS,
  findContest,
  GAME_LOGS,
  gameStream,
  loadDuel,
  loadGame,
  logsOf,
  openContest,
  runIdIn,
  type ContestOf,
} from './streams';
export { contestRead, contestStopped, recordIfOver, runEnded, runRead } from './topics';
export { markHere, markNotesChanged, surroundingsOf, toView } from './views';
export { contestEnded } from './topics';
