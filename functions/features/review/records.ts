import type { GameData } from '../../../shared/contract/player-data';
import type { Game } from '../../../shared/game/state';
import type { GameRecord } from '../../../shared/record/schema';
import { recordOf } from '../../../shared/record/write';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Store } from '../../platform/store/store';
import { GAME_SHELF, loadGame, pageOf } from '../games';
import { boardOfGame, notesOn } from '../notes';
import { getPlayers, sitterOf } from '../players';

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
  const page = await pageOf(GAME_SHELF, services, playerId, { next });
  const games = page.games.map(async (summary) => {
    const game = await loadGame(services, summary.id).catch(nullIfDamaged);
    if (!game) return { ...summary, record: null, notes: [] };
    const [record, { notes }] = await Promise.all([
      recordWithNames(services.store, game),
      notesOn(services, boardOfGame(services, game, playerId)),
    ]);
    return { ...summary, record, notes };
  });
  return { ...page, games: await Promise.all(games) };
}
