import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { GAME_SHELF } from './lists';
import { openKey } from './shelf';
import { loadGame } from './stream';

/** Such a game can never end, so nothing else would take it off the list. Answers whether it did. */
export async function unlistIfDamaged(
  services: Services,
  id: string,
  playerId: string,
): Promise<boolean> {
  const game = await loadGame(services, id).catch(nullIfDamaged);
  const key = openKey(GAME_SHELF, playerId, id);
  if (game || !(await services.store.get(key))) return false;
  await services.store.remove(key);
  return true;
}
