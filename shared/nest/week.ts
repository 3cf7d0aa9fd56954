// One week of a family's nests: what is found, what is stolen, and who is crowned.
import { localTime } from '../kernel/calendar';
import { accept, type Decision } from '../kernel/decision';
import { highest } from '../kernel/lists';
import type { Picture } from '../kernel/pictures';

/** A member, for as long as they stay. One who leaves and comes back has another `stay`, and so an empty nest. */
export interface Nester {
  playerId: string;
  stay: number;
}

export interface Nest extends Nester {
  /** Oldest first. */
  treasures: readonly Picture[];
}

export interface Steal {
  /** The id of the game or duel. */
  source: string;
  by: string;
  from: string;
  treasure: Picture;
  /** In the family's zone. */
  date: string;
  at: number;
}

export interface WeekSetup {
  familyId: string;
  monday: string;
  timeZone: string | null;
  until: number;
}

export interface Week {
  setup: WeekSetup;
  /** Those of members who have gone are among them. */
  nests: readonly Nest[];
  steals: readonly Steal[];
  /** By the id of each result that it has heard, what that put into a nest. */
  heard: ReadonlyMap<string, readonly Picture[]>;
  /** `members` are those who were there at the end. */
  end: { members: readonly Nester[]; crowned: readonly string[] } | null;
}

export type Result = { source: string; at: number } & (
  | { type: 'find'; finder: Nester; treasures: readonly Picture[] }
  | { type: 'rob'; thief: Nester; victim: Nester }
);

export type WeekCommand = (
  Result | { type: 'open' } | { type: 'close'; members: readonly Nester[] }
) & {
  /** For a week that has not been opened yet. */
  setup: WeekSetup;
};

export type WeekEvent =
  | ({ type: 'weekOpened' } & WeekSetup)
  | { type: 'treasuresFound'; source: string; finder: Nester; treasures: readonly Picture[] }
  | ({ type: 'treasureStolen'; thief: Nester; victim: Nester } & Omit<Steal, 'by' | 'from'>)
  | { type: 'nothingStolen'; source: string }
  | { type: 'weekClosed'; members: readonly Nester[]; crowned: readonly string[] };

/** A closed week takes nothing, and an open one takes each result once. */
export function decideWeek(before: Week | null, command: WeekCommand): Decision<WeekEvent> {
  const opened = { type: 'weekOpened', ...command.setup } as const;
  const week = before ?? evolveWeek(null, opened);
  if (week.end || ('source' in command && week.heard.has(command.source))) return accept();
  return accept<WeekEvent>(...(before ? [] : [opened]), ...eventsOf(week, command));
}

function eventsOf(week: Week, command: WeekCommand): WeekEvent[] {
  switch (command.type) {
    case 'open':
      return [];
    case 'find': {
      const { source, finder, treasures } = command;
      return [{ type: 'treasuresFound', source, finder, treasures }];
    }
    case 'rob':
      return [rob(week, command)];
    case 'close': {
      const { members } = command;
      const filled = members.filter((it) => treasuresOf(week, it).length > 0);
      const crowned = highest(filled, (it) => treasuresOf(week, it).length);
      return [{ type: 'weekClosed', members, crowned: crowned.map(({ playerId }) => playerId) }];
    }
  }
}

/** The newest treasure, but never the last, and once a day from one victim. */
function rob(
  week: Week,
  { source, at, thief, victim }: Extract<Result, { type: 'rob' }>,
): WeekEvent {
  const { date } = localTime(at, week.setup.timeZone);
  const treasure = treasuresOf(week, victim).slice(1).at(-1);
  const hasRobbed = week.steals.some(
    (it) => it.by === thief.playerId && it.from === victim.playerId && it.date === date,
  );
  return treasure && !hasRobbed
    ? { type: 'treasureStolen', source, thief, victim, treasure, date, at }
    : { type: 'nothingStolen', source };
}

export function evolveWeek(week: Week | null, event: WeekEvent): Week {
  if (event.type === 'weekOpened') {
    const { type, ...setup } = event;
    return { setup, nests: [], steals: [], heard: new Map(), end: null };
  }
  if (!week) throw new Error(`A week cannot begin with ${event.type}`);
  if (event.type === 'weekClosed')
    return { ...week, end: { members: event.members, crowned: event.crowned } };

  const found = event.type === 'treasuresFound' ? event.treasures : [];
  const after = { ...week, heard: new Map(week.heard).set(event.source, found) };
  switch (event.type) {
    case 'treasuresFound':
      return withNest(after, event.finder, (treasures) => [...treasures, ...found]);
    case 'treasureStolen': {
      const { type, thief, victim, ...steal } = event;
      const robbed = withNest(after, victim, (treasures) => treasures.slice(0, -1));
      return {
        ...withNest(robbed, thief, (treasures) => [...treasures, steal.treasure]),
        steals: [...week.steals, { ...steal, by: thief.playerId, from: victim.playerId }],
      };
    }
    case 'nothingStolen':
      return after;
  }
}

function isSame(one: Nester, other: Nester): boolean {
  return one.playerId === other.playerId && one.stay === other.stay;
}

export function treasuresOf(week: Week | null, nester: Nester): readonly Picture[] {
  return week?.nests.find((it) => isSame(it, nester))?.treasures ?? [];
}

function withNest(
  week: Week,
  nester: Nester,
  change: (treasures: readonly Picture[]) => Picture[],
): Week {
  const others = week.nests.filter((it) => !isSame(it, nester));
  return {
    ...week,
    nests: [...others, { ...nester, treasures: change(treasuresOf(week, nester)) }],
  };
}

/** All that goes into the hoard. */
export function allTreasures({ nests }: Pick<Week, 'nests'>): Picture[] {
  return nests.flatMap(({ treasures }) => treasures);
}
