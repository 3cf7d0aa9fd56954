// What is derived from closed weeks, and from the family's tournaments.
import { sitterOf } from '../../../shared/contest/view';
import type { PastWeek } from '../../../shared/contract/nest';
import type { PlayerData } from '../../../shared/contract/player-data';
import type { AnswerOf } from '../../../shared/contract/routes';
import { memberIn, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import type { Sitter } from '../../../shared/game/schemas';
import { daysBefore } from '../../../shared/kernel/calendar';
import { LIMITS } from '../../../shared/kernel/limits';
import { allTreasures, type Week } from '../../../shared/nest/week';
import { entrantIds, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { placeInPast } from '../contests';
import { streakRecord } from '../daily';
import { everyFamilyOf, familiesSharedBy, familyStream } from '../membership';
import { getPlayers } from '../players';
import { openWeekAt } from './weeks';

interface WeekRow extends Item {
  monday: string;
  nests: Week['nests'];
  steals: number;
  crowned: readonly string[];
}

/** By Monday, each closed week's count, so that the hoard is one read. */
interface HoardItem extends Item {
  weeks: Record<string, number>;
}

interface CupRow extends Item {
  id: string;
  at: number;
  winners: readonly string[];
}

const WEEK = 'nest.week#';
const CUP = 'nest.cup#';
const TREASURES_SHOWN = 30;

function hoardKey(familyId: string): Key {
  return { pk: familyStream(familyId), sk: 'nest.hoard' };
}

export async function addToHoard(store: Store, week: Week): Promise<void> {
  const {
    setup: { familyId, monday },
    nests,
    steals,
    end,
  } = week;
  const count = allTreasures(week).length;
  if (!end || count === 0) return;
  const key = hoardKey(familyId);
  await together([
    store.put<WeekRow>({
      pk: key.pk,
      sk: WEEK + monday,
      monday,
      nests,
      steals: steals.length,
      crowned: end.crowned,
    }),
    store.change<HoardItem>(key, (old) =>
      old?.weeks[monday] ? old : { ...key, weeks: { ...old?.weeks, [monday]: count } },
    ),
  ]);
}

/** `seen` may have closed just now, and not be in it yet. */
export async function hoardOf(store: Store, familyId: string, seen?: Week | null): Promise<number> {
  const weeks = {
    ...(await store.get<HoardItem>(hoardKey(familyId)))?.weeks,
    ...(seen?.end && { [seen.setup.monday]: allTreasures(seen).length }),
  };
  return Object.values(weeks).reduce((sum, count) => sum + count, 0);
}

export async function keepCup(services: Services, tournament: Tournament): Promise<void> {
  const {
    setup: { id },
    end,
  } = tournament;
  if (!end?.winners.some(isPerson)) return;
  const { at, winners } = end;
  const families = await familiesSharedBy(services, entrantIds(tournament), at);
  await together(
    families.map((family) =>
      services.store.put<CupRow>({
        pk: familyStream(family.id),
        sk: CUP + placeInPast(at, id),
        id,
        at,
        winners,
      }),
    ),
  );
}

async function latest<Row extends Item>(
  store: Store,
  family: Family,
  prefix: string,
  most: number,
  to?: string,
): Promise<Row[]> {
  const rows: Row[] = [];
  const range = { to: to && prefix + to, reverse: true, pageSize: most };
  for await (const row of store.query<Row>(familyStream(family.id), prefix, range))
    if (rows.push(row) >= most) break;
  return rows;
}

/** For those of `ids` who are members today. */
async function naming(
  store: Store,
  family: Family,
  ids: readonly string[],
): Promise<(some: readonly string[]) => Sitter[]> {
  const people = await getPlayers(
    store,
    ids.filter((id) => memberIn(family, id)),
  );
  return (some) => some.filter((id) => people.has(id)).map((id) => sitterOf(id, people));
}

async function presented(
  store: Store,
  family: Family,
  rows: readonly WeekRow[],
): Promise<PastWeek[]> {
  const named = await naming(
    store,
    family,
    rows.flatMap(({ crowned }) => crowned),
  );
  return rows.map(({ monday, nests, steals, crowned }) => {
    const all = allTreasures({ nests });
    return {
      week: monday,
      count: all.length,
      treasures: all.slice(0, TREASURES_SHOWN),
      steals,
      crowned: named(crowned),
    };
  });
}

/** Null if that week had no treasure. */
export async function weekBefore(
  store: Store,
  family: Family,
  monday: string,
): Promise<PastWeek | null> {
  const row = await store.get<WeekRow>({
    pk: familyStream(family.id),
    sk: WEEK + daysBefore(monday, 7),
  });
  return (await presented(store, family, row ? [row] : []))[0] ?? null;
}

export async function hoardPage(
  { store }: Services,
  family: Family,
  next?: string,
): Promise<AnswerOf<'GET /api/families/{id}/hoard'>> {
  const [hoard, record, rows, cups] = await Promise.all([
    hoardOf(store, family.id),
    streakRecord(store, family),
    latest<WeekRow>(store, family, WEEK, LIMITS.pageSize + 1, next),
    latest<CupRow>(store, family, CUP, LIMITS.pageSize),
  ]);
  const named = await naming(
    store,
    family,
    cups.flatMap(({ winners }) => winners),
  );
  return {
    hoard,
    ...record,
    cups: cups.map(({ id, at, winners }) => ({ id, at, winners: named(winners) })),
    weeks: await presented(store, family, rows.slice(0, LIMITS.pageSize)),
    next: rows[LIMITS.pageSize]?.monday,
  };
}

/** A player's own nests, in every family that they have been in. */
export async function nestsOf(services: Services, playerId: string): Promise<PlayerData['nests']> {
  const families = (await everyFamilyOf(services, playerId)).map(async (family) => {
    const { setup, week } = await openWeekAt(services, family, services.clock());
    const rows = await services.store.all<WeekRow>(familyStream(family.id), WEEK);
    return [
      ...rows,
      { monday: setup.monday, nests: week?.nests ?? [], crowned: [] as string[] },
    ].flatMap(({ monday, nests, crowned }) =>
      nests
        .filter((it) => it.playerId === playerId)
        .map(({ treasures }) => ({
          familyId: family.id,
          week: monday,
          treasures,
          isCrowned: crowned.includes(playerId),
        })),
    );
  });
  return (await Promise.all(families)).flat();
}
