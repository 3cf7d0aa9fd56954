import type { WeekView } from '../../../shared/contract/nest';
import { memberIds, type Family } from '../../../shared/family/state';
import { treasuresOf } from '../../../shared/nest/week';
import type { Services } from '../../platform/services/services';
import { hoardOf } from './hoard';
import { findWeek, nesterOf, openWeekAt } from './weeks';

/** `monday` is by default this week's. */
export async function weekViewOf(
  services: Services,
  family: Family,
  monday?: string,
): Promise<WeekView> {
  const { store, clock } = services;
  const { setup, week } = await (monday
    ? findWeek(services, family, monday)
    : openWeekAt(services, family, clock()));
  const members = week?.end?.members ?? memberIds(family).map((id) => nesterOf(family, id));
  return {
    week: setup.monday,
    isClosed: week ? week.end !== null : clock() >= setup.until,
    nests: members.map((it) => ({ playerId: it.playerId, treasures: treasuresOf(week, it) })),
    steals: week?.steals.map(({ by, from, treasure }) => ({ by, from, treasure })) ?? [],
    crowned: week?.end?.crowned ?? [],
    hoard: await hoardOf(store, family.id, week),
  };
}
