// How a result gets into exactly one week of each family.
import type { Contest } from '../../../shared/contest/contest';
import type { Family } from '../../../shared/family/state';
import { isMove } from '../../../shared/game/events';
import { historyOf, sittersOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { DAY } from '../../../shared/kernel/time';
import { robberyIn, treasuresIn } from '../../../shared/nest/results';
import type { Result, Week } from '../../../shared/nest/week';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { together } from '../../platform/together';
import { findContest } from '../contests';
import { familiesSharedBy, familyStream } from '../membership';
import { putFacts } from '../notices';
import { getPlayer, getPlayers } from '../players';
import { stealFacts } from './news';
import { commandWeek, findWeek, nesterOf, openWeekAt, type FoundWeek } from './weeks';

/** It names the one week that may take a result, and moves on only from a week that has closed without it. */
interface Receipt extends Item {
  monday: string;
}

/** A contest is gone over again for a rematch, and one that ended before there were nests steals nothing then. */
const FRESH_FOR = 40 * DAY;

function receiptKey({ id }: Family, source: string): Key {
  return { pk: familyStream(id), sk: `nest.heard#${source}` };
}

/** Null if the family has not heard of this result. */
export async function weekWith(
  services: Services,
  family: Family,
  source: string,
): Promise<Week | null> {
  const receipt = await services.store.get<Receipt>(receiptKey(family, source));
  return receipt && (await findWeek(services, family, receipt.monday)).week;
}

async function hear(services: Services, family: Family, result: Result): Promise<Week> {
  const { store, clock } = services;
  const key = receiptKey(family, result.source);
  let receipt = await store.get<Receipt>(key);
  // A week that was never opened is closed once its time is over.
  const mayTake = ({ week, setup }: FoundWeek): boolean => week !== null || clock() < setup.until;

  for (;;) {
    const named = receipt && (await findWeek(services, family, receipt.monday));
    if (named && mayTake(named)) {
      const week = await commandWeek(services, { ...result, setup: named.setup });
      if (week.heard.has(result.source)) return week;
    }
    const own = await openWeekAt(services, family, Math.min(result.at, clock()));
    const { monday } = (mayTake(own) ? own : await openWeekAt(services, family, clock())).setup;
    receipt = await store.change<Receipt>(key, (old) =>
      old?.monday === named?.setup.monday ? { ...key, monday } : old,
    );
  }
}

export async function hearRun(services: Services, run: Game): Promise<void> {
  const { end, setup } = run;
  const player = setup.run?.date && (await getPlayer(services.store, sittersOf(run)[0] ?? ''));
  const treasures = player ? treasuresIn(run, player.timeZone) : [];
  if (!player || !end || treasures.length === 0 || end.at < services.clock() - FRESH_FOR) return;
  const families = await familiesSharedBy(services, [player.id], end.at);
  await together(
    families.map((family) =>
      hear(services, family, {
        type: 'find',
        source: setup.id,
        at: end.at,
        finder: nesterOf(family, player.id),
        treasures,
      }),
    ),
  );
}

export async function hearContest(services: Services, contest: Contest): Promise<void> {
  const { end, setup } = contest;
  const seats = robberyIn(contest);
  if (!seats || !end || end.at < services.clock() - FRESH_FOR) return;
  const ids = [seats.thief, seats.victim].map((seat) => contest.seats[seat]?.playerId ?? '');
  const [thief = '', victim = ''] = ids;
  const families = await familiesSharedBy(services, ids, end.at);
  if (families.length === 0 || (await getPlayers(services.store, ids)).size < 2) return;
  if (!(await hasFlipped(services, contest, seats.victim))) return;

  const weeks = await together(
    families.map((family) =>
      hear(services, family, {
        type: 'rob',
        source: setup.id,
        at: end.at,
        thief: nesterOf(family, thief),
        victim: nesterOf(family, victim),
      }),
    ),
  );
  if (weeks.some(({ steals }) => steals.some(({ source }) => source === setup.id)))
    await putFacts(services, stealFacts(contest, services.clock()));
}

async function hasFlipped(services: Services, contest: Contest, seat: number): Promise<boolean> {
  if (contest.kind === 'game')
    return historyOf(contest).some(({ event }) => isMove(event) && event.seat === seat);
  const runs = contest.runs.filter((run) => run.seat === seat && run.round !== null);
  if (runs.some(({ score }) => score !== null)) return true;
  for (const { gameId } of runs) {
    const run = await findContest(services, 'game', gameId);
    if (run && (await hasFlipped(services, run, 0))) return true;
  }
  return false;
}
