import { runViewOf } from '../../../shared/contest/duel-view';
import type { DailyResult, DailyTable } from '../../../shared/contract/daily';
import type { HistoryItem } from '../../../shared/contract/home';
import type { PlayerData } from '../../../shared/contract/player-data';
import type { RunView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import type { Game } from '../../../shared/game/state';
import { daysBefore, localTime } from '../../../shared/kernel/calendar';
import { LIMITS } from '../../../shared/kernel/limits';
import { itemAt } from '../../../shared/kernel/lists';
import { THEMES } from '../../../shared/kernel/themes';
import { DAY } from '../../../shared/kernel/time';
import { scoreOf, sizeOf } from '../../../shared/par/run';
import { derivedId } from '../../platform/keys';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { settingsOf } from '../channels';
import { findContest, loadGame, placeInPast, toView } from '../contests';
import { nextRunOf, openRun } from '../duels';
import { getPlayer, ownPlayer, playerStream, type Player } from '../players';

/** A player's daily table for one date. It is derived from the run's log. */
interface DailyRow extends Item {
  date: string;
  run: RunView;
}

/** The same once it is over, in the order of the player's history. */
interface PastDaily extends DailyRow {
  endedAt: number;
}

const DAILY = 'daily#';
const PAST = 'daily.past.';

function dailyKey(playerId: string, date: string): Key {
  return { pk: playerStream(playerId), sk: `${DAILY}${date}` };
}

/** The id is all that keeps a date from having a second run, whatever becomes of clocks and zones. */
function runIdOf(playerId: string, date: string): string {
  return derivedId('daily', playerId, date);
}

export function todayOf({ clock }: Services, { timeZone }: Pick<Player, 'timeZone'>): string {
  return localTime(clock(), timeZone).date;
}

/** The table that a player began last, and the zone that they were in. */
interface Latest extends Item {
  date: string;
  timeZone: string | null;
}

function latestKey(playerId: string): Key {
  return { pk: playerStream(playerId), sk: 'daily.latest' };
}

/** After a change of zone, the next table comes only when the date already played has ended in the old one. */
function dateAfter(services: Services, latest: Latest | null, player: Player): string {
  const own = todayOf(services, player);
  if (!latest) return own;
  const there = todayOf(services, latest);
  return there === latest.date || (there > latest.date && own < latest.date) ? latest.date : own;
}

export async function dailyDateOf(
  services: Services,
  player: Player,
): Promise<{ date: string; latestDate?: string }> {
  const latest = await services.store.get<Latest>(latestKey(player.id));
  return { date: dateAfter(services, latest, player), latestDate: latest?.date };
}

async function beginDate(services: Services, player: Player): Promise<string> {
  const key = latestKey(player.id);
  const latest = await services.store.change<Latest>(key, (old) => {
    const date = dateAfter(services, old, player);
    return date === old?.date ? old : { ...key, date, timeZone: player.timeZone };
  });
  return dateAfter(services, latest, player);
}

function viewOfRun(run: Game): RunView {
  const { id: gameId, run: setup } = run.setup;
  return runViewOf({
    gameId,
    size: sizeOf(run),
    par: setup?.par ?? null,
    score: scoreOf(run),
    isOver: run.end !== null,
  });
}

/** Does nothing for any other run, or a former player's. A finished row is never written over by an older look. */
export async function keepDaily(store: Store, run: Game): Promise<void> {
  const date = run.setup.run?.date;
  const { playerId } = itemAt(run.seats, 0);
  if (!date || !playerId || !(await getPlayer(store, playerId))) return;
  const row: DailyRow = { ...dailyKey(playerId, date), date, run: viewOfRun(run) };
  if (!run.end) return void (await store.putNew(row));
  const past: PastDaily = {
    ...row,
    sk: PAST + placeInPast(run.end.at, run.setup.id),
    endedAt: run.end.at,
  };
  await together([store.put(row), store.put(past)]);
}

/** A command sent again after midnight answers the run that it began. */
export async function takeUpDaily(
  services: Services,
  playerId: string,
  commandId: string,
): Promise<GameView> {
  const { store } = services;
  const receipt = { pk: playerStream(playerId), sk: `daily.begun#${commandId.toLowerCase()}` };
  const [player, earlier] = await Promise.all([
    ownPlayer(store, playerId),
    store.get<Item & { date: string }>(receipt),
  ]);
  const date = earlier?.date ?? (await beginDate(services, player));
  if (!earlier) await store.putNew({ ...receipt, date });

  const id = runIdOf(playerId, date);
  const run = (await loadGame(services, id)) ?? (await deal(services, id, playerId, date));
  await keepDaily(store, run);
  return toView(services, run, playerId);
}

async function deal(services: Services, id: string, playerId: string, date: string): Promise<Game> {
  const { size, par } = await nextRunOf(services.store, playerId, 'match');
  const kind = par === null ? 'warm-up' : 'daily';
  const theme = itemAt(THEMES, (Date.parse(date) / DAY) % THEMES.length);
  return openRun(
    services,
    id,
    playerId,
    size,
    { kind, par, duelId: null, round: null, date },
    { theme },
  );
}

/** By player, the runs begun for a date. One that looks unfinished is read again, so nobody waits for the worker. */
export async function dailyRuns(
  services: Services,
  playerIds: readonly string[],
  date: string,
): Promise<Map<string, RunView>> {
  const rows = await services.store.getMany<DailyRow>(playerIds.map((id) => dailyKey(id, date)));
  const runs = playerIds.flatMap((id) => {
    const run = rows.find(({ pk }) => pk === playerStream(id))?.run;
    return run ? [{ id, run }] : [];
  });
  const fresh = runs.map(async ({ id, run }) => {
    const game = !run.isOver && (await loadGame(services, run.gameId).catch(nullIfDamaged));
    return [id, game ? viewOfRun(game) : run] as const;
  });
  return new Map(await Promise.all(fresh));
}

export async function dailyTableOf(services: Services, player: Player): Promise<DailyTable> {
  const { date, latestDate } = await dailyDateOf(services, player);
  const [run = null, before] = await Promise.all(
    [date, daysBefore(date, 1)].map(async (it) =>
      (await dailyRuns(services, [player.id], it)).get(player.id),
    ),
  );
  return { date, latestDate, run, leftOver: before && !before.isOver ? before.gameId : undefined };
}

export function dailyResultOf(run: RunView | undefined): DailyResult | null {
  return run && run.score !== null ? { score: run.score, margin: run.margin } : null;
}

export async function dailyTablesOf(store: Store, playerId: string): Promise<PlayerData['daily']> {
  const rows = await store.all<DailyRow>(playerStream(playerId), DAILY);
  return rows.map(({ date, run }) => ({ date, gameId: run.gameId }));
}

/** Newest first, from the place `from` back. */
export async function* pastDailies(
  store: Store,
  playerId: string,
  from = '~',
): AsyncGenerator<HistoryItem> {
  const range = { to: PAST + from, reverse: true, pageSize: LIMITS.pageSize + 1 };
  for await (const { date, run, endedAt } of store.query<PastDaily>(
    playerStream(playerId),
    PAST,
    range,
  ))
    yield { id: run.gameId, kind: 'daily', endedAt, date, run };
}

/** Version 1.0 kept daily tables by their date alone. */
export async function upgradeDailies(services: Services, playerId: string): Promise<void> {
  for (const { gameId } of await dailyTablesOf(services.store, playerId)) {
    const run = await findContest(services, 'game', gameId);
    if (run) await keepDaily(services.store, run);
  }
}

/** Whether the player wants a reminder of this date's table, and has yet to finish it. */
export async function isDailyOpen(
  services: Services,
  playerId: string,
  date: string,
): Promise<boolean> {
  const [{ dailyHour }, runs] = await Promise.all([
    settingsOf(services.store, playerId),
    dailyRuns(services, [playerId], date),
  ]);
  return typeof dailyHour === 'number' && !runs.get(playerId)?.isOver;
}
