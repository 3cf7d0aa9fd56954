import { isPerson } from '../../../shared/game/bot-ids';
import { entrantIds, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { together } from '../../platform/together';
import { familiesSharedBy } from '../membership';
import { putInFeed, type Happening } from './feed';

export async function tellChampion(services: Services, tournament: Tournament): Promise<void> {
  const { setup, end } = tournament;
  if (!end?.winners.some(isPerson)) return;
  const happening: Happening = {
    type: 'champion',
    at: end.at,
    source: setup.id,
    playerIds: end.winners,
  };
  const families = await familiesSharedBy(services, entrantIds(tournament), end.at);
  await together(families.map(({ id }) => putInFeed(services.store, id, happening)));
}
