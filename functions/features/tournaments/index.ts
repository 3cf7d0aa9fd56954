import type { Feature } from '../../platform/services/services';
import { wake } from '../../platform/store/due';
import { contestStopped } from '../contests';
import { awayChanged, invitationShown } from '../players';
import { gatheringsWanted, reachNarrowed } from '../reach';
import { tournamentAdmission } from './invitations';
import { tournamentsOf, unfinishedGatherings, upgradeTournaments, wakeTournaments } from './lists';
import { namesGivenBy } from './names';
import { TELLERS } from './news';
import { endpoints } from './routes';
import { rebuildTournament, settleTournament } from './settle';
import { tournamentStream } from './stream';

export const tournaments: Feature = {
  endpoints,
  streams: { tournament: { settle: settleTournament, rebuild: rebuildTournament } },
  hears: [
    invitationShown.heardBy(tournamentAdmission),
    awayChanged.heardBy(wakeTournaments),
    reachNarrowed.heardBy(wakeTournaments),
    gatheringsWanted.heardBy((services, { playerId }) => unfinishedGatherings(services, playerId)),
    contestStopped.heardBy(
      async ({ store, clock }, { tournamentId }) =>
        tournamentId && wake(store, tournamentStream(tournamentId), clock()),
    ),
  ],
  news: TELLERS,
  items: {
    'tournament# log#': { exported: 'tournaments', erased: 'kept' },
    'player# tournament.': { exported: 'tournaments', erased: 'removed', isDerived: true },
    'player# tournaments.past.': { exported: 'tournaments', erased: 'removed', isDerived: true },
    'player# tournament-name#': { exported: 'tournamentNames', erased: 'removed' },
  },
  upgradePlayer: upgradeTournaments,
  exportPlayer: async ({ store }, playerId) => ({
    tournaments: await tournamentsOf(store, playerId),
    tournamentNames: await namesGivenBy(store, playerId),
  }),
  erasePlayer: wakeTournaments,
};

export { currentTournaments, pastTournaments } from './lists';
export { loadTournament, tournamentStream } from './stream';
export { tournamentRead } from './topics';
export { visibleTournament } from './views';
export { serveTournament } from './routes';
