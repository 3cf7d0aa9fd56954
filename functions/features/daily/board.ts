import { sitterOf } from '../../../shared/contest/view';
import type { DailyBoard, DailyResult } from '../../../shared/contract/daily';
import { memberIds, type Family } from '../../../shared/family/state';
import {
  countOf,
  longestStreakOf,
  streakOf,
  withDays,
  withOutages,
  type Days,
} from '../../../shared/family/streak';
import type { Game } from '../../../shared/game/state';
import { dayOf, LAST_ZONE, localTime } from '../../../shared/kernel/calendar';
import { itemAt } from '../../../shared/kernel/lists';
import { scoreOf } from '../../../shared/par/run';
import type { Services } from '../../platform/services/services';
import { knownOutages } from '../../platform/store/pulse';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { familiesOf, familyStream, zoneOf } from '../membership';
import { getPlayers } from '../players';
import { dailyResultOf, dailyRuns, keepDaily, todayOf } from './table';

/** One item a family, so that its streak is one read however long it has played. */
type StreakItem = Item & Days;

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

/** The server remembers only its latest outages, so a family keeps the days that they excuse. */
async function excusing(services: Services, family: Family): Promise<(days: Days) => Days> {
  const { store, clock } = services;
  const outages = await knownOutages(store, clock());
  const zone = outages.length > 0 ? await zoneOf(store, family) : null;
  return (days) => withOutages(days, outages, zone, dayOf(localTime(clock(), zone).date));
}

/** A date on which two have finished counts towards the streak. */
export async function countDate(services: Services, family: Family, date: string): Promise<void> {
  if ((await resultsOn(services, family, date)).length < 2) return;
  const day = dayOf(date);
  const key = streakKey(family);
  const excuse = await excusing(services, family);
  await services.store.change<StreakItem>(key, (old) => {
    const { stretches = [], excused } = old ?? {};
    const isCounted = stretches.some(([first, last]) => first <= day && day <= last);
    return isCounted
      ? old
      : { ...key, ...excuse({ stretches: withDays(stretches, [day, day]), excused }) };
  });
}

export async function streakRecord(
  store: Store,
  family: Family,
): Promise<{ daysTogether: number; longestStreak: number }> {
  const days = (await store.get<StreakItem>(streakKey(family))) ?? { stretches: [] };
  return { daysTogether: countOf(days.stretches), longestStreak: longestStreakOf(days) };
}

/** `today` is that of any one member. The others' zones are read only if they could change the answer. */
export async function familyStreak(
  services: Services,
  family: Family,
  today: string,
): Promise<number> {
  const [stored, excuse] = await Promise.all([
    services.store.get<StreakItem>(streakKey(family)),
    excusing(services, family),
  ]);
  const days = excuse(stored ?? { stretches: [] });
  const streakOn = (date: string): number => streakOf(days, dayOf(date));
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
