import type { Contest } from '../../../shared/contest/contest';
import type { Game } from '../../../shared/game/state';
import type { Services } from '../../platform/services/services';
import { createTopic } from '../../platform/services/topics';
import { ignoreUnwritable } from '../../platform/store/faults';
import type { Player } from '../players';

/** Write what you derive from this contest's log. A rebuild says it too, so tell nobody anything. It is not said of runs. */
export const contestRead = createTopic<{
  contest: Contest;
  /** Its members, but for bots and those who have been deleted. */
  people: ReadonlyMap<string, Player>;
}>();

/** A contest has ended, or has been found damaged. It may be said twice. */
export const contestStopped = createTopic<{ tournamentId: string | null }>();

/** A game or duel is over. It is said before its players are told, and may be said twice. */
export const contestEnded = createTopic<Contest>();

/** As `contestRead`, for a run. */
export const runRead = createTopic<Game>();

/** A run is over, and has been read. It may be said twice. */
export const runEnded = createTopic<Game>();

/** The request that ends a run records it, so that its result shows at once. The worker is the guarantee behind that. */
export async function recordIfOver(services: Services, contest: Contest): Promise<void> {
  if (contest.kind !== 'game' || !contest.setup.run || !contest.end) return;
  await runRead
    .tell(services, contest)
    .then(() => runEnded.tell(services, contest))
    .catch(ignoreUnwritable);
}
