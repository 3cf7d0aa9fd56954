// The one place that decides who may see a game or a duel: for every route, list and link, from how things stand today.
import { seatedAtOnce, type Contest, type ContestKind } from '../../../shared/contest/contest';
import { isPerson } from '../../../shared/game/bot-ids';
import { guestsOf, hasStarted, sittersOf } from '../../../shared/game/seats';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { serveWith, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Store } from '../../platform/store/store';
import { getPlayers } from '../players';
import type { Gathering } from '../reach';
import { findContest, logsOf, type ContestOf } from './streams';

/** Whether `playerId` is one of `ids`, or helps one. */
export async function isAmong(
  store: Store,
  playerId: string,
  ids: readonly string[],
): Promise<boolean> {
  return (
    ids.includes(playerId) ||
    [...(await getPlayers(store, ids)).values()].some((it) => isHelpedBy(it, playerId))
  );
}

/** Whether one who may see it has a part in it, and does not only watch. */
export async function takesPart(
  store: Store,
  contest: Contest,
  playerId: string,
): Promise<boolean> {
  return contest.setup.maker === playerId || isAmong(store, playerId, guestsOf(contest));
}

export async function maySee(
  services: Services,
  contest: Contest | null,
  playerId: string,
): Promise<boolean> {
  if (!contest) return false;
  const { store } = services;
  const { maker, watchers, tournamentId, rematchOf } = contest.setup;
  if (await isAmong(store, playerId, guestsOf(contest))) return true;
  if ('run' in contest.setup)
    return maySee(
      services,
      await findContest(services, 'duel', contest.setup.run?.duelId),
      playerId,
    );
  // Nobody leaves a tournament's list of entrants once it has games.
  if (tournamentId) return isAmong(store, playerId, watchers);
  if (await isAmong(store, playerId, [maker])) {
    // A maker who sat relatives down sees it only for as long as one of them is in their care.
    const seated = seatedAtOnce(contest).filter(isPerson);
    return seated.length === 0 || isAmong(store, maker, seated);
  }
  // Whoever set the first one up for others follows its rematch for as long as they may see the first.
  return (
    (await isAmong(store, playerId, watchers)) &&
    maySee(services, await findContest(services, contest.kind, rematchOf), playerId)
  );
}

export async function visibleTo<Some extends Contest>(
  services: Services,
  kind: ContestKind,
  contest: Some | null,
  playerId: string,
): Promise<Some> {
  if (!contest || !(await maySee(services, contest, playerId)))
    throw new Refusal(`no-such-${kind}`);
  return contest;
}

/** A request under `/api/games/{id}` or `/api/duels/{id}`. */
export interface InContest<Some extends Contest = Contest> {
  services: Services;
  loaded: { kind: ContestKind; contest: Some | null };
  caller: Caller;
}

export function serveContest<Kind extends ContestKind>(
  kind: Kind,
): ReturnType<typeof serveWith<InContest<ContestOf<Kind>>['loaded']>> {
  return serveWith(async (services, { id }) => ({
    kind: kind as ContestKind,
    contest: await logsOf(kind).load(services, id),
  }));
}

export const serveGame = serveContest('game');
export const serveDuel = serveContest('duel');

/** The contest of such a request, if its caller may see it. */
export function contestOf<Some extends Contest>({
  services,
  loaded,
  caller,
}: InContest<Some>): Promise<Some> {
  return visibleTo(services, loaded.kind, loaded.contest, caller.playerId);
}

export function gatheringOf(contest: Contest): Gathering {
  const { setup, end, createdAt } = contest;
  const joined = end && !hasStarted(contest) ? [] : sittersOf(contest);
  return { joined, maker: setup.maker, createdAt, isOver: end !== null };
}
