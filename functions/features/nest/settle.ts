import { memberIds } from '../../../shared/family/state';
import type { Week } from '../../../shared/nest/week';
import type { Services } from '../../platform/services/services';
import { setTimer } from '../../platform/store/due';
import { together } from '../../platform/together';
import { putInFeed, type Happening } from '../families';
import { loadFamily } from '../membership';
import { getPlayers } from '../players';
import { addToHoard } from './hoard';
import { commandWeek, loadWeek, nesterOf, openWeekAt, weekStream } from './weeks';

export async function settleWeek(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  let week = await loadWeek(services, id);
  const family = week && (await loadFamily(services, week.setup.familyId));
  if (!week || !family) return;
  const { setup } = week;

  if (!week.end && clock() < setup.until) await setTimer(store, weekStream(id), setup.until);
  else {
    const living = await getPlayers(store, memberIds(family));
    const members = memberIds(family)
      .filter((it) => living.has(it))
      .map((it) => nesterOf(family, it));
    week = await commandWeek(services, { type: 'close', setup, members });
    // That fixes the next week's zone as it begins. A family that has stopped playing is left in peace.
    if (week.nests.length > 0)
      await commandWeek(services, {
        type: 'open',
        setup: (await openWeekAt(services, family, clock())).setup,
      });
  }
  await project(services, week);
}

export async function rebuildWeek(services: Services, id: string): Promise<void> {
  const week = await loadWeek(services, id);
  if (week) await project(services, week);
}

async function project({ store }: Services, week: Week): Promise<void> {
  const {
    setup: { familyId, monday, until },
    steals,
    end,
  } = week;
  const happenings = steals.map(({ source, at, by, from, treasure }): Happening => ({
    type: 'steal',
    at,
    source,
    playerIds: [by, from],
    treasure,
  }));
  if (end?.crowned.length)
    happenings.push({ type: 'crown', at: until, source: monday, playerIds: end.crowned });
  await together([addToHoard(store, week), putInFeed(store, familyId, ...happenings)]);
}
