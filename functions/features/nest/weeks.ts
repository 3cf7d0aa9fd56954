import { memberIn, type Family } from '../../../shared/family/state';
import {
  LAST_ZONE,
  localTime,
  mondayOf,
  nextMonday,
  startOf,
} from '../../../shared/kernel/calendar';
import {
  decideWeek,
  evolveWeek,
  type Nester,
  type Week,
  type WeekCommand,
  type WeekEvent,
  type WeekSetup,
} from '../../../shared/nest/week';
import type { Services } from '../../platform/services/services';
import { defineStream } from '../../platform/services/streams';
import { nullIfDamaged } from '../../platform/store/damage';
import { zoneOf } from '../membership';

const WEEKS = defineStream<Week, WeekCommand, WeekEvent>({
  name: 'week',
  missing: 'no-such-family',
  evolve: evolveWeek,
  needsFollowUp: (events) =>
    events.some(({ type }) => type !== 'treasuresFound' && type !== 'nothingStolen'),
  decide: decideWeek,
});

/** A week as it is, or as it would be opened. */
export interface FoundWeek {
  setup: WeekSetup;
  week: Week | null;
}

export const { streamOf: weekStream, load: loadWeek } = WEEKS;

function idOf(familyId: string, monday: string): string {
  return `${familyId}-${monday}`;
}

export function commandWeek(services: Services, command: WeekCommand): Promise<Week> {
  return WEEKS.command(services, idOf(command.setup.familyId, command.setup.monday), { command });
}

export function nesterOf(family: Family, playerId: string): Nester {
  return { playerId, stay: memberIn(family, playerId)?.since.version ?? 0 };
}

/** A week's zone is fixed as it is opened. One whose log is damaged counts as over, so that play goes on in the next. */
export async function findWeek(
  services: Services,
  family: Family,
  monday: string,
): Promise<FoundWeek> {
  const familyId = family.id;
  const week = await loadWeek(services, idOf(familyId, monday)).catch(
    (error: unknown) => nullIfDamaged(error) ?? undefined,
  );
  if (week) return { setup: week.setup, week };
  const timeZone = await zoneOf(services.store, family);
  const until = week === undefined ? 0 : startOf(nextMonday(monday), timeZone);
  return { setup: { familyId, monday, timeZone, until }, week: null };
}

/**
 * The first week that is neither closed nor over at `time`. So each starts where the last one ended, whatever becomes of zones,
 * and if a clock that leapt ahead has closed this one, the next opens early.
 */
export async function openWeekAt(
  services: Services,
  family: Family,
  time: number,
): Promise<FoundWeek> {
  for (let monday = mondayOf(localTime(time, LAST_ZONE).date); ; monday = nextMonday(monday)) {
    const found = await findWeek(services, family, monday);
    if (!found.week?.end && time < found.setup.until) return found;
  }
}
