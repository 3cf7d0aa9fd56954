import type { TournamentInvitation } from '../../../shared/contract/tournaments';
import { tooLate } from '../../../shared/tournament/entries';
import { invitedIds, membersOf } from '../../../shared/tournament/state';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { getPlayers, type Admission } from '../players';
import { namesOf } from './names';
import { TOURNAMENTS, tournamentStream } from './stream';
import { headingOf, memberOf } from './views';

/** Null unless `invite` is to a tournament that is still waiting. */
export async function tournamentAdmission(
  services: Services,
  invite: string,
): Promise<Admission | null> {
  const tournament = await TOURNAMENTS.invited(services, invite);
  if (tournament?.status !== 'waiting') return null;
  const { setup, enteredAtOnce, leavers } = tournament;
  // A place that is freed can go to another newcomer.
  const removed = leavers.filter(({ cause }) => cause === 'removed').length;
  const freed = removed + Math.min(leavers.length - removed, enteredAtOnce);
  return { stream: tournamentStream(setup.id), places: setup.size - enteredAtOnce + freed };
}

/** An invitation dies when its tournament starts: from then on it names nobody. */
export async function describeTournamentInvitation(
  services: Services,
  invite: string,
): Promise<TournamentInvitation> {
  const tournament = await TOURNAMENTS.invited(services, invite);
  if (!tournament) throw new Refusal('invitation-invalid');
  const late = tooLate(tournament);
  if (late)
    throw new Refusal(
      late.code,
      undefined,
      tournament.end?.reason === 'cancelled' ? 'cancelled' : undefined,
    );
  const { id } = tournament.setup;
  const [people, names] = await Promise.all([
    getPlayers(services.store, membersOf(tournament)),
    namesOf(services.store, [{ id, organiser: tournament.organiser }]),
  ]);
  return {
    ...headingOf(tournament),
    name: names.get(id),
    organiser: memberOf(tournament.organiser, people),
    invited: invitedIds(tournament).map((id) => memberOf(id, people)),
    entrants: tournament.entrants.map(({ playerId, recall }) => ({
      ...memberOf(playerId, people),
      recall,
    })),
  };
}
