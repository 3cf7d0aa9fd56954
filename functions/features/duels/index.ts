import { duellistsOf } from '../../../shared/duel/state';
import { BOOKKEEPING } from '../../platform/services/feature';
import type { Feature } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { wake } from '../../platform/store/due';
import {
  gameSettled,
  gatheringsOn,
  isWaiting,
  keepsOwnTime,
  runRead,
  runWanted,
  wakeShelf,
} from '../games';
import { mediaWanted } from '../media';
import { mayHear, placeOf, readersWanted } from '../notes';
import { awayChanged, invitationShown } from '../players';
import { gatheringsWanted, reachNarrowed } from '../reach';
import { boardOfDuel, maySeeDuel } from './access';
import { duelAdmission } from './invitations';
import { DUEL_SHELF, forgetMakers } from './lists';
import { keepRun } from './par';
import { endpoints } from './routes';
import { rebuildDuel, settleDuel } from './settle';
import { duelStream, loadDuel } from './stream';

export const duels: Feature = {
  endpoints,
  streams: { duel: { settle: settleDuel, rebuild: rebuildDuel } },
  hears: [
    invitationShown.heardBy(duelAdmission),
    gatheringsWanted.heardBy((services, asked) => gatheringsOn(DUEL_SHELF, services, asked)),
    reachNarrowed.heardBy((services, playerId) =>
      wakeShelf(DUEL_SHELF, services, playerId, isWaiting),
    ),
    awayChanged.heardBy((services, playerId) =>
      wakeShelf(DUEL_SHELF, services, playerId, keepsOwnTime),
    ),
    readersWanted.heardBy(async (services, { kind, id }) => {
      const duel = kind === 'duel' && (await loadDuel(services, id).catch(nullIfDamaged));
      return duel ? { readers: duellistsOf(duel) } : null;
    }),
    mediaWanted.heardBy(async (services, { place, senderId, caller: { playerId } }) => {
      const { kind, id } = placeOf(place.pk);
      const duel = kind === 'duel' && (await loadDuel(services, id));
      if (!duel || !(await maySeeDuel(services, duel, playerId))) return false;
      return mayHear(services, boardOfDuel(services, duel, playerId), senderId);
    }),
    runRead.heardBy(({ store }, run) => keepRun(store, run)),
    runWanted.heardBy(async (services, { run, playerId }) => {
      const duelId = run.setup.run?.duelId;
      return maySeeDuel(services, duelId ? await loadDuel(services, duelId) : null, playerId);
    }),
    gameSettled.heardBy(async ({ store, clock }, { game: { setup, end } }) => {
      if (setup.run?.duelId && end) await wake(store, duelStream(setup.run.duelId), clock());
    }),
  ],
  items: {
    'duel# log#': { exported: 'duels', erased: 'kept' },
    'duel# side': BOOKKEEPING,
    'player# duels.': { exported: 'duels', erased: 'removed', isDerived: true },
    'player# run.': { exported: 'runs', erased: 'removed', isDerived: true },
  },
  upgradePlayer: forgetMakers,
  erasePlayer: (services, playerId) => wakeShelf(DUEL_SHELF, services, playerId),
};

export { duelCompany, duelOf, maySeeDuel, serveDuel } from './access';
export { DUEL_SHELF } from './lists';
export { commandDuel, duelStream, loadDuel } from './stream';
export { duelSettled, duelRead } from './topics';
export { runViewOf } from './views';
export { nextRunOf } from './par';
export { openRun } from './runs';
export { besideOwnPast } from './standing';
