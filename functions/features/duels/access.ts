import { duellistsOf, duelSeatOf, type Duel } from '../../../shared/duel/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { serveWith, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { admits, type Company } from '../games';
import { readersAt, type NoteBoard } from '../notes';
import { duelStream, loadDuel } from './stream';

export function duelCompany(services: Services, duel: Duel): Company {
  const { maker, seated, watchers, tournamentId, rematchOf } = duel.setup;
  return {
    guests: duellistsOf(duel),
    joined:
      duel.end && !duel.hasStarted ? [] : duel.seats.flatMap(({ playerId }) => playerId ?? []),
    maker,
    createdAt: duel.created.at,
    isOver: duel.end !== null,
    seatedByMaker: seated.filter(isPerson),
    watchers,
    isInTournament: tournamentId !== null,
    async first() {
      const first = rematchOf && (await loadDuel(services, rematchOf).catch(nullIfDamaged));
      return first ? duelCompany(services, first) : null;
    },
  };
}

export async function maySeeDuel(
  services: Services,
  duel: Duel | null,
  playerId: string,
): Promise<boolean> {
  return duel !== null && admits(services.store, duelCompany(services, duel), playerId);
}

export interface InDuel {
  services: Services;
  loaded: Duel | null;
  caller: Caller;
}

/** For a route under `/api/duels/{id}`: the duel arrives as `loaded`. */
export const serveDuel = serveWith((services, { id }) => loadDuel(services, id));

/** The duel of such a route, if its caller may see it. */
export async function duelOf({ services, loaded, caller }: InDuel): Promise<Duel> {
  if (!loaded || !(await maySeeDuel(services, loaded, caller.playerId)))
    throw new Refusal('no-such-duel');
  return loaded;
}

export function boardOfDuel(services: Services, duel: Duel, playerId: string): NoteBoard {
  const { id } = duel.setup;
  return {
    id,
    stream: duelStream(id),
    playerId,
    seat: duelSeatOf(duel, playerId),
    seq: duel.version,
    ...readersAt(duelCompany(services, duel), duel.seats),
  };
}
