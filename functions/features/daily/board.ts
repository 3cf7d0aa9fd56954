import { sitterOf } from '../../../shared/contest/view';
import type { DailyBoard, DailyResult } from '../../../shared/contract/daily';
import { memberIds, type Family } from '../../../shared/family/state';
import { streakOf, withDay, type Stretch } from '../../../shared/family/streak';
import type { Game } from '../../../shared/game/state';
import { dayOf, localTime } from '../../../shared/kernel/calendar';
import { itemAt } from '../../../shared/kernel/lists';
import { scoreOf } from '../../../shared/par/run';
import type { Services } from '../../platform/services/services';
import type { Item, Key } from '../../platform/store/store';
import { together } from '../../platform/together';
import { familiesOf, familyStream } from '../membership';
import { getPlayers } from '../players';
import { dailyResultOf, dailyRuns, keepDaily, todayOf } from './table';

/** One item a family, so that its streak is one read however long it has played. */
interface StreakItem extends Item {
  stretches: Stretch[];
}

/** The zone in which a date ends last. */
const LAST_ZONE = 'Etc/GMT+12';

function streakKey({ id }: Family): Key {
  return { pk: familyStream(id), sk: 'streak' };
}

/** The members' results for a date, the best margin first. What someone played before they came is their own. */
export async function resultsOn(
  services: Services,
  family: Family,
  date: string,
): Promise<DailyBoard['results']> {
  const ids = family.members.flatMap(({ playerId, since }) =>
    localTime(since.at, LAST_ZONE).date <= date ? playerId : [],
  );
  const runs = await dailyRuns(services, ids, date);
  const people = await getPlayers(services.store, [...runs.keys()]);
  const results = [...runs].flatMap(([playerId, run]) => {
    const result = dailyResultOf(run);
    return result && people.has(playerId)
      ? { ...sitterOf(playerId, people), playerId, ...result }
      : [];
  });

  const rank = ({ margin }: DailyResult): number => margin ?? -Number.MAX_SAFE_INTEGER;
  return results.sort((a, b) => rank(b) - rank(a));
}

/** A date on which two have finished counts towards the streak. */
export async function countDate(services: Services, family: Family, date: string): Promise<void> {
  if ((await resultsOn(services, family, date)).length < 2) return;
  const day = dayOf(date);
  const key = streakKey(family);
  await services.store.change<StreakItem>(key, (old) => {
    const { stretches = [] } = old ?? {};
    const isCounted = stretches.some(([first, last]) => first <= day && day <= last);
    return isCounted ? old : { ...key, stretches: withDay(stretches, day) };
  });
}

/** `today` is that of any one member. The others' zones are read only if they could change the answer. */
export async function familyStreak(
  services: Services,
  family: Family,
  today: string,
): Promise<number> {
  const stretches = (await services.store.get<StreakItem>(streakKey(family)))?.stretches ?? [];
  const streakOn = (date: string): number => streakOf(stretches, dayOf(date));
  if (streakOn(today) === streakOn(todayOf(services, { timeZone: LAST_ZONE })))
    return streakOn(today);
  const people = await getPlayers(services.store, memberIds(family));
  return Math.max(
    streakOn(today),
    ...[...people.values()].map((it) => streakOn(todayOf(services, it))),
  );
}

/** Counts a finished daily run towards the streaks of its player's families. */
export async function hearDaily(services: Services, run: Game): Promise<void> {
  const date = run.setup.run?.date;
  if (!date) return;
  await keepDaily(services.store, run);
  if (scoreOf(run) === null) return;
  const families = await familiesOf(services, itemAt(run.seats, 0).playerId ?? '');
  await together(families.map((family) => countDate(services, family, date)));
}
