import { deadlineOf } from '../game/clock';
import { isLastChance } from '../game/endings';
import type { Ending } from '../game/events';
import { isAskedToEnd } from '../game/life';
import type { ContestView } from '../game/schemas';
import { keptSeats, seatOf } from '../game/seats';
import { isOut } from '../game/state';
import { awaitedIn, clockOf, type Contest } from './contest';
import { newsFor } from './story';

/** A contest in one player's list, by ids. It gets its names when it is read. */
export interface Summary extends Pick<
  ContestView,
  'id' | 'kind' | 'status' | 'options' | 'tournamentId' | 'you' | 'winners' | 'news'
> {
  yourTurn: boolean;
  invited: boolean;
  turn: number | null;
  round: number;
  seats: { playerId: string | null; roundsWon: number }[];
  ending: Ending | null;
  deadline?: number;
  isLastChance?: boolean;
  isOut?: boolean;
  isAskedToEnd?: boolean;
  since: number;
}

export function summaryOf(contest: Contest, playerId: string): Summary {
  const { kind, status, setup, end } = contest;
  const you = seatOf(contest, playerId);
  const awaited = awaitedIn(contest);
  const turn = awaited.find((seat) => seat === you) ?? awaited[0] ?? null;
  const clock = clockOf(contest, turn);
  const deadline = deadlineOf(contest, clock);
  const kept = new Map([...keptSeats(contest)].map(([id, seat]) => [seat, id]));
  const isByTurns = contest.kind === 'game';
  return {
    id: setup.id,
    kind,
    status,
    options: setup.options,
    tournamentId: setup.tournamentId,
    you,
    yourTurn: you !== null && turn === you,
    invited: status === 'waiting' && contest.invited.includes(playerId),
    turn,
    round: isByTurns ? (contest.round?.deal.number ?? 0) : contest.rounds.length,
    seats: contest.seats.map((it, seat) => ({
      playerId: it.playerId ?? kept.get(seat) ?? null,
      roundsWon: it.roundsWon,
    })),
    winners: end?.winners ?? [],
    ending: end?.reason === 'abandoned' ? 'called-off' : (end?.reason ?? null),
    // A rematch has a row of its own. Two happenings keep the row small.
    news: newsFor(contest, playerId)
      .filter(({ type }) => !['rematchOffered', 'joined', 'started', 'played'].includes(type))
      .slice(-2),
    ...(deadline !== null && { deadline }),
    ...(you !== null && isByTurns && isLastChance(contest, you) && { isLastChance: true }),
    ...(you !== null && isByTurns && isOut(contest, you) && { isOut: true }),
    ...(you !== null && isAskedToEnd(contest, you) && { isAskedToEnd: true }),
    since: end?.at ?? clock?.since.at ?? contest.createdAt,
  };
}

export function byUrgency(a: Summary, b: Summary): number {
  const rank = (it: Summary): number => (it.yourTurn ? 0 : it.invited || it.isAskedToEnd ? 1 : 2);
  // The turn that has waited longest comes first; of the others, the liveliest.
  return rank(a) - rank(b) || (a.yourTurn ? a.since - b.since : b.since - a.since);
}
