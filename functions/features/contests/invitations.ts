import { seatedAtOnce, type Contest, type ContestKind } from '../../../shared/contest/contest';
import { runViewOf } from '../../../shared/contest/duel-view';
import { sitterOf } from '../../../shared/contest/view';
import type { Invitation } from '../../../shared/contract/games';
import { keptSeats, membersOf } from '../../../shared/game/seats';
import { itemAt } from '../../../shared/kernel/lists';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { getPlayers, type Admission } from '../players';
import { contestStream, logsOf } from './streams';

/** Null unless `invite` is to a contest of this kind that is still waiting. */
export async function admissionTo(
  services: Services,
  kind: ContestKind,
  invite: string,
): Promise<Admission | null> {
  const contest = await logsOf(kind).invited(services, invite);
  if (contest?.status !== 'waiting') return null;
  // A seat that is given up can go to another newcomer.
  const taken = seatedAtOnce(contest).length + contest.setup.invited.length - contest.left.length;
  return { stream: contestStream(contest), places: contest.seats.length - Math.max(0, taken) };
}

export function checkNotCancelled({ end }: Contest): void {
  if (end?.reason === 'cancelled') throw new Refusal('game-over', undefined, 'cancelled');
}

/** An invitation dies when its contest starts: from then on it names nobody. */
export async function describeInvitation(
  services: Services,
  kind: ContestKind,
  invite: string,
): Promise<Invitation> {
  const contest = await logsOf(kind).invited(services, invite);
  if (!contest) throw new Refusal('invitation-invalid');
  checkNotCancelled(contest);
  if (contest.status !== 'waiting') throw new Refusal('already-started');
  const { id, options, maker } = contest.setup;
  const people = await getPlayers(services.store, membersOf(contest));
  const seats = contest.seats.map((seat) => ({
    ...sitterOf(seat.playerId, people),
    ...('recall' in seat && { recall: seat.recall }),
  }));
  const invited = [...keptSeats(contest)].map(([playerId, seat]) => ({
    ...sitterOf(playerId, people),
    seat,
  }));
  const invitation = {
    id,
    kind,
    status: contest.status,
    options,
    maker: sitterOf(maker, people),
    seats,
    invited,
  };
  if (contest.kind === 'game') return invitation;
  const played = contest.runs.find(({ round, score }) => round !== null && score !== null);
  return {
    ...invitation,
    even: contest.setup.even,
    toBeat: played ? { ...runViewOf(played), by: itemAt(seats, played.seat) } : null,
  };
}
