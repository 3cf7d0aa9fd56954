import { sitterOf } from '../../../shared/contest/view';
import type { GameData } from '../../../shared/contract/player-data';
import type { DuelReview } from '../../../shared/contract/review';
import type { Duel } from '../../../shared/duel/state';
import type { Game } from '../../../shared/game/state';
import type { GameRecord } from '../../../shared/record/schema';
import { recordOf } from '../../../shared/record/write';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Store } from '../../platform/store/store';
import { findContest, loadGame, pageOf, surroundingsOf, toView } from '../contests';
import { boardOf, notesOn } from '../notes';
import { getPlayers } from '../players';

/** The record of a game, with its players' names as they are now. The caller has checked who asks. */
export async function recordWithNames(store: Store, game: Game): Promise<GameRecord> {
  const people = await getPlayers(
    store,
    game.seats.map((seat) => seat.playerId),
  );
  return recordOf(game, (playerId) => sitterOf(playerId, people));
}

/** In pages, since years of records would not fit in one answer from Lambda. */
export async function exportGames(
  services: Services,
  playerId: string,
  next: string | undefined,
): Promise<GameData> {
  const page = await pageOf(services, 'game', playerId, { next });
  const games = page.games.map(async (summary) => {
    const game = await loadGame(services, summary.id).catch(nullIfDamaged);
    if (!game) return { ...summary, record: null, notes: [] };
    const [record, { notes }] = await Promise.all([
      recordWithNames(services.store, game),
      notesOn(services, boardOf(game, playerId)),
    ]);
    return { ...summary, record, notes };
  });
  return { ...page, games: await Promise.all(games) };
}

/** `viewer` is null for a watcher by link. A run that is under way, or damaged, has no record. */
export async function reviewOfDuel(
  services: Services,
  duel: Duel,
  viewer: string | null,
): Promise<DuelReview> {
  const finished = duel.runs.filter(({ round, score }) => round !== null && score !== null);
  const runs = await Promise.all(
    finished.map(({ gameId }) => findContest(services, 'game', gameId)),
  );
  const around = await surroundingsOf(services, duel, viewer);
  const records = runs.flatMap((run) =>
    run
      ? [[run.setup.id, recordOf(run, (playerId) => sitterOf(playerId, around.people))] as const]
      : [],
  );
  return {
    duel: await toView(services, duel, viewer, around),
    records: Object.fromEntries(records),
  };
}
