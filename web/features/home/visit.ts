import type { HomeView } from '../../../shared/contract/home';
import { needsMe } from '../../game/GameRow';
import { command } from '../../lib/api';
import { isEndingUnseen } from '../../lib/endings';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { pathOf } from '../../lib/story';
import { wordsOf } from '../../lib/words';

// A visit leads through the endings that were missed, every table that waits, and then the daily table.

const t = wordsOf('room');

/** Each is offered once, since the player may leave one as it is, and a list may lag. */
const passed = new Set<string>();

export function beginVisit(): void {
  passed.clear();
}

export function hasSomethingToPlay({ games, daily }: HomeView): boolean {
  return (
    games.some(needsMe) ||
    games.some(isEndingUnseen) ||
    daily.leftOver !== undefined ||
    !daily.run?.isOver
  );
}

/** The page to go to next, or null at the end. */
export async function nextStop({ games, daily }: HomeView, after?: string): Promise<string | null> {
  if (after) passed.add(after);
  const table = [...games.filter(isEndingUnseen), ...games.filter(needsMe)].find(
    ({ id }) => !passed.has(id),
  );
  if (table) return pathOf(table);
  if (daily.leftOver && !passed.has(daily.leftOver)) return `/games/${daily.leftOver}`;
  if (daily.run?.isOver || passed.has(daily.run?.gameId ?? '')) return null;
  return `/games/${(await command('POST /api/daily', {})).id}`;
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
