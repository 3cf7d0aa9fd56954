import { clocksOf, type Contest } from '../../../shared/contest/contest';
import { sitterOf } from '../../../shared/contest/view';
import type { Member, TournamentGame, TournamentView } from '../../../shared/contract/tournaments';
import { deadlineOf } from '../../../shared/game/clock';
import { DAY } from '../../../shared/kernel/time';
import { awayLeft, awayUntil } from '../../../shared/tournament/catch-up';
import { reportOf, roundsOf } from '../../../shared/tournament/result';
import { standingsOf } from '../../../shared/tournament/standings';
import {
  invitedIds,
  isInPlay,
  membersOf,
  opponentsOf,
  runningGames,
  SIDES,
  withdrawalOf,
  type Pairing,
  type Tournament,
} from '../../../shared/tournament/state';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { findContest, isAmong } from '../contests';
import { getPlayers, type Player } from '../players';
import { kindOf } from './contests';
import { namesOf } from './names';
import { TOURNAMENTS } from './stream';

type Heading = Pick<
  TournamentView,
  'id' | 'status' | 'format' | 'size' | 'options' | 'gamesAtOnce' | 'play' | 'even'
>;

export function headingOf({ setup, status }: Tournament): Heading {
  const { id, format, size, options, gamesAtOnce, duels } = setup;
  return {
    id,
    status,
    format,
    size,
    options,
    gamesAtOnce,
    ...(duels && { play: 'duels', even: duels.even }),
  };
}

export function memberOf(playerId: string, people: ReadonlyMap<string, Player>): Member {
  return { ...sitterOf(playerId, people), playerId };
}

/** The tournament, if `playerId` may see it: a member, or the helper of one. */
export async function visibleTournament(
  { store }: Services,
  tournament: Tournament | null,
  playerId: string,
): Promise<Tournament> {
  if (tournament && (await isAmong(store, playerId, membersOf(tournament)))) return tournament;
  const wasRemoved = tournament?.leavers.some(
    (it) => it.playerId === playerId && it.cause === 'removed',
  );
  throw new Refusal(wasRemoved ? 'removed-from-tournament' : 'no-such-tournament');
}

/** The view for `viewer`, whose right to it the caller has checked. It holds no card. */
export async function presentTournament(
  services: Services,
  tournament: Tournament,
  viewer: string,
): Promise<TournamentView> {
  const { setup, status, version, organiser, entrants, pairings, startedAt, end } = tournament;
  const members = membersOf(tournament);
  const [people, names, live] = await Promise.all([
    getPlayers(services.store, members),
    namesOf(services.store, [{ id: setup.id, organiser }]),
    Promise.all(
      runningGames(tournament).map((running) =>
        findContest(services, kindOf(tournament), running.id),
      ),
    ),
  ]);
  const now = services.clock();
  const invites =
    status === 'waiting' && members.includes(viewer) && !invitedIds(tournament).includes(viewer);
  return {
    ...headingOf(tournament),
    name: names.get(setup.id),
    version,
    organiser: memberOf(organiser, people),
    invite: invites ? TOURNAMENTS.invite(services.keys, setup.id) : undefined,
    entrants: entrants.map((entrant) => ({
      ...memberOf(entrant.playerId, people),
      recall: entrant.recall,
      withdrawn: withdrawalOf(tournament, entrant.playerId),
      inPlay: isInPlay(tournament, entrant.playerId),
      awayUntil: status === 'playing' ? awayUntil(entrant, now) : null,
      awayDaysLeft: Math.floor(awayLeft(entrant, Infinity) / DAY),
    })),
    invited: invitedIds(tournament).map((id) => memberOf(id, people)),
    pairings: pairings.map(({ number, stage, players, outcome, withdrawal }) => ({
      number,
      stage,
      players,
      outcome,
      withdrawal,
    })),
    games: pairings.flatMap((pairing) => gamesOf(pairing, kindOf(tournament), live)),
    standings: setup.format === 'round-robin' && startedAt !== null ? standingsOf(tournament) : [],
    winners: end?.winners ?? [],
    ending: end?.reason ?? null,
    startedAt,
    endedAt: end?.at ?? null,
  };
}

/** One that the worker has yet to make is left out, so that every id in a view can be opened. */
function gamesOf(
  pairing: Pairing,
  kind: TournamentGame['kind'],
  live: readonly (Contest | null)[],
): TournamentGame[] {
  const players = opponentsOf(pairing);
  return pairing.games.flatMap(({ id, starter, result: recorded }): TournamentGame[] => {
    const contest = live.find((it) => it?.setup.id === id);
    const result = contest ? reportOf(contest)?.result : recorded;
    const rounds = contest ? roundsOf(contest) : recorded?.rounds;
    if (!players || !rounds) return [];
    const clocks = contest ? clocksOf(contest) : [];
    const { winner = null, ending = null } = result ?? {};
    const status = result ? 'finished' : 'playing';
    return [
      {
        id,
        kind,
        pairing: pairing.number,
        players,
        starter,
        status,
        rounds,
        winner,
        ending,
        awaited: SIDES.filter((side) => clocks.some(({ seat }) => seat === side)),
        turnSince: clocks[0]?.since.at ?? null,
        deadline: contest ? deadlineOf(contest, clocks[0]) : null,
      },
    ];
  });
}
