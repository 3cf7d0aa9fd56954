import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { awayChanged, invitationShown } from '../players';
import { gatheringsWanted, reachNarrowed } from '../reach';
import { gatheringsOn, knownPeople } from './guests';
import { gameAdmission } from './invitations';
import { GAME_SHELF } from './lists';
import { endpoints } from './routes';
import { isWaiting, keepsOwnTime, wakeShelf } from './shelf';

export const games: Feature = {
  endpoints,
  streams: {
    // The bots come with these, and stay out of the API's cold start.
    game: {
      settle: async (services, id) => (await import('./settle')).settleGame(services, id),
      rebuild: async (services, id) => (await import('./settle')).rebuildGame(services, id),
    },
  },
  hears: [
    invitationShown.heardBy(gameAdmission),
    gatheringsWanted.heardBy((services, asked) => gatheringsOn(GAME_SHELF, services, asked)),
    reachNarrowed.heardBy((services, playerId) =>
      wakeShelf(GAME_SHELF, services, playerId, isWaiting),
    ),
    awayChanged.heardBy((services, playerId) =>
      wakeShelf(GAME_SHELF, services, playerId, keepsOwnTime),
    ),
  ],
  items: {
    'game# log#': { exported: 'games', erased: 'kept' },
    'game# side': BOOKKEEPING,
    'player# open.': { exported: 'games', erased: 'removed', isDerived: true },
    'player# past.': { exported: 'games', erased: 'removed', isDerived: true },
  },
  exportPlayer: async (services, playerId) => ({ people: await knownPeople(services, playerId) }),
  // A game drops a player whose profile is gone whenever it is settled. One that is not listed yet
  // is still due, or is being listed just now and is found by the deletion's second pass.
  erasePlayer: (services, playerId) => wakeShelf(GAME_SHELF, services, playerId),
};

export {
  admits,
  companyOf,
  gameOf,
  isAmong,
  maySee,
  serveGame,
  takesPart,
  type Company,
  type InGame,
} from './access';
export { checkAlbum, optionsAgain } from './album';
export {
  checkMayOfferRematch,
  checkMaySit,
  checkMayTakeUp,
  gatheringsOn,
  lapsedInvitations,
  sortGuests,
} from './guests';
export { GAME_SHELF } from './lists';
export {
  withRoomOnShelf,
  everyRowOn,
  isWaiting,
  keepsOwnTime,
  pageOf,
  shelve,
  unfinishedOn,
  wakeShelf,
  type GameRow,
  type Shelf,
  byUrgency,
} from './shelf';
export { commandAsSeen, commandGame, gameStream, loadGame, openGame } from './stream';
export { albumWanted, gameRead, gameSettled, photosWanted, runRead, runWanted } from './topics';
export { markNotesChanged, present, sideKey, type Side } from './views';
