import type { DuelInvitation } from '../../../shared/contract/duels';
import { DUEL_SEATS, duellistsOf, duelMembers, type Duel } from '../../../shared/duel/state';
import { itemAt } from '../../../shared/kernel/lists';
import { readToken, type Keys } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { getPlayers, sitterOf, type Admission } from '../players';
import { lookAtDuel } from './runs';
import { duelStream, loadDuel } from './stream';
import { runViewOf } from './views';

export function invitedDuelId(keys: Keys, invite: string): string | null {
  return readToken(keys, 'duel', invite)?.[0] ?? null;
}

async function invitedDuel(services: Services, invite: string): Promise<Duel | null> {
  const id = invitedDuelId(services.keys, invite);
  return id === null ? null : loadDuel(services, id);
}

/** Null unless `invite` is to a duel that is still waiting. */
export async function duelAdmission(services: Services, invite: string): Promise<Admission | null> {
  const duel = await invitedDuel(services, invite);
  if (duel?.status !== 'waiting') return null;
  return {
    stream: duelStream(duel.setup.id),
    places: DUEL_SEATS.length - duellistsOf(duel).length,
  };
}

export function checkDuelNotCancelled(duel: Duel): void {
  if (duel.end?.reason === 'cancelled') throw new Refusal('game-over', undefined, 'cancelled');
}

/** An invitation dies when its duel starts: from then on it names nobody. */
export async function describeDuelInvitation(
  services: Services,
  invite: string,
): Promise<DuelInvitation> {
  const seen = await invitedDuel(services, invite);
  if (!seen) throw new Refusal('invitation-invalid');
  checkDuelNotCancelled(seen);
  if (seen.status !== 'waiting') throw new Refusal('already-started');
  const duel = await lookAtDuel(services, seen);
  const { id, options, even, maker } = duel.setup;
  const people = await getPlayers(services.store, duelMembers(duel));
  const seats = duel.seats.map(({ playerId }) => sitterOf(playerId, people));
  const played = duel.runs.find(({ round, score }) => round !== null && score !== null);
  const toBeat = played ? { ...runViewOf(played), by: itemAt(seats, played.seat) } : null;
  return { id, status: duel.status, options, even, maker: sitterOf(maker, people), seats, toBeat };
}
