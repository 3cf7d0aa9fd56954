import { isPerson } from '../../../shared/game/bot-ids';
import { DAY } from '../../../shared/kernel/time';
import type { CatchUp } from '../../../shared/tournament/commands';
import { reportOf, reportOfDamaged } from '../../../shared/tournament/result';
import { invitedIds, membersOf, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { setTimer, wake } from '../../platform/store/due';
import { together } from '../../platform/together';
import { commandAsSeen } from '../contests';
import { putFacts } from '../notices';
import { getPlayers, hasAwayChanged, type Player } from '../players';
import { introduce, outOfReach } from '../reach';
import { openContests, orderFor } from './contests';
import { gatheringOf, updateTournamentLists } from './lists';
import { tournamentFacts } from './news';
import { commandTournament, loadTournament, tournamentStream } from './stream';
import { tournamentRead } from './topics';

/** After this many looks it goes to the back of the queue. */
const MOST_LOOKS = 20;

/**
 * Brings a tournament and its games into step. After any write it looks at everything again, so a
 * run that acted on an old reading puts that right itself.
 */
export async function settleTournament(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  for (let look = 0; look < MOST_LOOKS; look++) {
    const tournament = await loadTournament(services, id);
    if (!tournament) return;
    const [people, contests] = await Promise.all([
      getPlayers(store, membersOf(tournament)),
      openContests(services, tournament),
    ]);
    const { organiser } = tournament;
    const lapsed = await outOfReach(
      services,
      { playerId: organiser, signedInAs: organiser },
      invitedIds(tournament),
    );
    const command = catchUp(tournament, contests, people, lapsed);
    const { version } = await commandTournament(services, id, { command }, tournament);
    if (version > tournament.version) continue;

    const told = contests.flatMap(({ running, contest }) => {
      const order = contest && orderFor(tournament, running, contest, clock());
      return order ? commandAsSeen(services, contest, order) : [];
    });
    if ((await together(told)).length > 0) continue;
    await together([
      project(services, tournament, people),
      putFacts(services, tournamentFacts(tournament)),
      // A damaged contest cannot say so itself.
      tournament.status === 'playing' &&
        setTimer(store, tournamentStream(id), (Math.floor(clock() / DAY) + 1) * DAY),
    ]);
    if (tournament.status !== 'playing' || !(await hasAwayChanged(store, people))) return;
  }
  await wake(store, tournamentStream(id), clock());
}

export async function rebuildTournament(services: Services, id: string): Promise<void> {
  const tournament = await loadTournament(services, id);
  if (tournament)
    await project(services, tournament, await getPlayers(services.store, membersOf(tournament)));
}

async function project(
  services: Services,
  tournament: Tournament,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  const { store } = services;
  if (tournament.end) await introduce(store, gatheringOf(tournament), new Set(people.keys()));
  await together([
    updateTournamentLists(store, tournament),
    tournamentRead.tell(services, tournament),
  ]);
}

function catchUp(
  tournament: Tournament,
  contests: Awaited<ReturnType<typeof openContests>>,
  people: ReadonlyMap<string, Player>,
  lapsed: readonly string[],
): CatchUp {
  return {
    type: 'catchUp',
    finished: contests.flatMap(({ running, contest }) =>
      contest ? (reportOf(contest) ?? []) : reportOfDamaged(running.id),
    ),
    deleted: membersOf(tournament).filter(
      (id) => isPerson(id) && (!people.has(id) || lapsed.includes(id)),
    ),
    away: new Map([...people.values()].map(({ id, awayUntil }) => [id, awayUntil])),
  };
}
