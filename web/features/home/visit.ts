import type { HomeView } from '../../../shared/contract/home';
import type { PastWeek } from '../../../shared/contract/nest';
import type { TournamentSummary } from '../../../shared/contract/tournaments';
import { dayOf } from '../../../shared/kernel/calendar';
import { needsMe } from '../../game/GameRow';
import { actingId, command } from '../../lib/api';
import { isEndingUnseen } from '../../lib/endings';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { remember, remembered } from '../../lib/storage';
import { pathOf } from '../../lib/story';
import { isSpokenTo } from '../../lib/voice';
import { wordsOf } from '../../lib/words';

// A visit leads through the endings that were missed, every table that waits, and then the daily table.

const t = wordsOf('room');

/** Each is offered once, since the player may leave one as it is, and a list may lag. */
const passed = new Set<string>();

/** The tables that it has led to, endings apart. */
let played = 0;
const ABSENT_AFTER_DAYS = 4;

export function beginVisit(): void {
  passed.clear();
  played = 0;
}

export function isInvitedTo({ status, invited }: TournamentSummary): boolean {
  return status === 'waiting' && Boolean(invited?.includes(actingId() ?? ''));
}

/** In order. Today's daily table has no `path` until it is begun. */
function stopsOf({
  games,
  tournaments,
  daily,
}: HomeView): { id?: string; path?: string; isTable?: boolean }[] {
  return [
    ...games.filter(isEndingUnseen).map((it) => ({ id: it.id, path: pathOf(it) })),
    ...games.filter(needsMe).map((it) => ({ id: it.id, path: pathOf(it), isTable: true })),
    ...tournaments.filter(isInvitedTo).map(({ id }) => ({ id, path: `/tournaments/${id}` })),
    ...(daily.leftOver
      ? [{ id: daily.leftOver, path: `/games/${daily.leftOver}`, isTable: true }]
      : []),
    ...(daily.run?.isOver ? [] : [{ id: daily.run?.gameId, isTable: true }]),
  ].filter(({ id }) => !passed.has(id ?? ''));
}

export function hasSomethingToPlay(home: HomeView): boolean {
  return stopsOf(home).length > 0;
}

/** Takes note that the table `after` has been left, and answers whether to offer a rest before the next. */
export function hasHadPlenty(home: HomeView, after?: string): boolean {
  if (after) passed.add(after);
  return played === (isSpokenTo() ? 2 : 3) && hasSomethingToPlay(home);
}

/** The page to go to next, or null at the end. */
export async function nextStop(home: HomeView): Promise<string | null> {
  const [stop] = stopsOf(home);
  if (!stop) return null;
  const path = stop.path ?? `/games/${(await command('POST /api/daily', {})).id}`;
  if (stop.isTable) played++;
  return path;
}

/** Last week's crowning, the first time that this device shows this week, and a welcome after an absence. Each is answered once. */
export function openingFor({
  room,
  daily,
}: HomeView): { isBack: boolean; lastWeek: PastWeek | null } | undefined {
  const [dayKey, weekKey] = [`visited.${actingId()}`, `week.${room?.id}.${actingId()}`];
  // Safari forgets a visit after a week, and another device never knew of it.
  const seen = [remembered(dayKey), daily.latestDate].flatMap((date) => (date ? dayOf(date) : []));
  const isBack = seen.length > 0 && dayOf(daily.date) - Math.max(...seen) >= ABSENT_AFTER_DAYS;
  const lastWeek = room && remembered(weekKey) !== room.week ? room.lastWeek : null;
  remember(dayKey, daily.date);
  if (room && lastWeek) remember(weekKey, room.week);
  return isBack || lastWeek ? { isBack, lastWeek } : undefined;
}

export function whatComesNext({ games }: HomeView): string {
  const awaited = games.flatMap(({ status, turn, you, seats }) =>
    status === 'playing' && turn !== you ? (seats[turn ?? -1] ?? []) : [],
  );
  const names = [...new Set(awaited.filter(({ bot }) => !bot).map(nameOf))];
  return [names.length > 0 && t('visit.waitingFor', { names: listOf(names) }), t('visit.tomorrow')]
    .filter(Boolean)
    .join(' ');
}
