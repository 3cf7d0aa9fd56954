import type { RunNews } from '../../../shared/contract/duels';
import { GAMES, type GameKind } from '../../../shared/game/modes/options';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import {
  isBest,
  nextRun,
  standingAfter,
  standingByOldRule,
  type PastRun,
  type Standing,
} from '../../../shared/par/par';
import { scoreOf, sizeOf } from '../../../shared/par/run';
import type { Services } from '../../platform/services/services';
import type { Item, Key, Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayer, ownPlayer, playerStream, type Player } from '../players';
import { RUN, type RunRow } from './run-rows';

/** One small record for each player and game. It is not derived, so no rebuild or repair changes it. */
interface ParItem extends Item {
  standing: Standing;
  /** The run counted last. Its receipt may not have been written yet. */
  last: { gameId: string; news: RunNews } | null;
}

/** Says that a run has been counted, and what that brought. */
interface Receipt extends Item {
  news: RunNews;
}

/** Of the runs from before there was such a record, only the latest can still be heard of again. */
const OLD_RECEIPTS = 20;

function parKey(playerId: string, game: GameKind): Key {
  return { pk: playerStream(playerId), sk: `par#${game}` };
}

function receiptKey(playerId: string, gameId: string): Key {
  return { pk: playerStream(playerId), sk: `par.counted#${gameId}` };
}

export async function nextRunOf(
  store: Store,
  playerId: string,
  game: GameKind,
): Promise<ReturnType<typeof nextRun>> {
  const [player, item] = await Promise.all([
    ownPlayer(store, playerId),
    store.get<ParItem>(parKey(playerId, game)),
  ]);
  return nextRun(
    game,
    item?.standing ?? standingByOldRule(await earlierRuns(store, playerId, game)),
    player.child,
  );
}

/** What a run brought its player. Null until it is counted, and if it never is. */
export async function newsOfRun(
  store: Store,
  playerId: string,
  gameId: string,
): Promise<RunNews | null> {
  return (await store.get<Receipt>(receiptKey(playerId, gameId)))?.news ?? null;
}

/** Moves its player's par by a finished run, once however often it is called. */
export async function countRun(store: Store, run: Game): Promise<void> {
  const [player, score] = [
    await getPlayer(store, itemAt(run.seats, 0).playerId ?? ''),
    scoreOf(run),
  ];
  if (!player || score === null) return;
  const {
    id: gameId,
    options: { game },
  } = run.setup;
  const key = parKey(player.id, game);
  const played = { size: sizeOf(run), score };

  for (;;) {
    const seen =
      (await store.get<ParItem>(key)) ?? (await carryOver(store, player.id, game, gameId));
    // A run leaves `last` only once it has its receipt, so one of the two always says that it was counted.
    if (seen) await acknowledge(store, player, game, seen);
    if (await newsOfRun(store, player.id, gameId)) return;
    const before = seen?.standing ?? null;
    const standing = standingAfter(before, played);
    const { level } = standing;
    const news = {
      isBest: isBest(before, played),
      isNewLevel: level > (before?.level ?? 0),
      level,
      nextPar: nextRun(game, standing, false).par,
    };
    const after = await store.change<ParItem>(key, (old) =>
      old?.standing.runs === before?.runs ? { ...key, standing, last: { gameId, news } } : old,
    );
    if (after?.last?.gameId === gameId) return acknowledge(store, player, game, after);
  }
}

/** The level is copied to the profile, so that it goes wherever the player's face does. */
async function acknowledge(
  store: Store,
  player: Player,
  game: GameKind,
  { standing: { level }, last }: ParItem,
): Promise<void> {
  if (level > (player.levels?.[game] ?? 0))
    await store.change<Player>(
      player,
      (old) =>
        old && {
          ...old,
          levels: { ...old.levels, [game]: Math.max(level, old.levels?.[game] ?? 0) },
        },
    );
  if (last && !(await newsOfRun(store, player.id, last.gameId)))
    await store.putNew<Receipt>({ ...receiptKey(player.id, last.gameId), news: last.news });
}

/** Version 1.0 worked par out from a player's whole past, each time. */
async function earlierRuns(
  store: Store,
  playerId: string,
  game: GameKind,
): Promise<(PastRun & { gameId: string })[]> {
  const rows = await store.all<RunRow>(playerStream(playerId), `${RUN}${game}.`);
  return rows.flatMap(({ gameId, kind, size, score }) =>
    score !== null && kind !== 'practice' && kind !== 'even' ? { gameId, size, score } : [],
  );
}

/** Makes the record from a player's earlier runs, if they have any but the one that is being counted. */
async function carryOver(
  store: Store,
  playerId: string,
  game: GameKind,
  counting?: string,
): Promise<ParItem | null> {
  const past = (await earlierRuns(store, playerId, game)).filter(
    ({ gameId }) => gameId !== counting,
  );
  const standing = standingByOldRule(past);
  if (!standing) return null;
  const key = parKey(playerId, game);
  const first: ParItem = { ...key, standing, last: null };
  const item = await store.change<ParItem>(key, (old) => old ?? first);
  if (item?.last) return item;
  const news = {
    isBest: false,
    isNewLevel: false,
    level: standing.level,
    nextPar: nextRun(game, standing, false).par,
  };
  await together(
    past
      .slice(-OLD_RECEIPTS)
      .map(({ gameId }) => store.putNew<Receipt>({ ...receiptKey(playerId, gameId), news })),
  );
  return item;
}

export async function upgradePar({ store }: Services, playerId: string): Promise<void> {
  const player = await getPlayer(store, playerId);
  for (const game of GAMES) {
    const item =
      player &&
      ((await store.get<ParItem>(parKey(playerId, game))) ??
        (await carryOver(store, playerId, game)));
    if (item) await acknowledge(store, player, game, item);
  }
}
