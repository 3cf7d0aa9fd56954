import type { Contest } from '../../../shared/contest/contest';
import { memberIn, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import { sittersOf } from '../../../shared/game/seats';
import { entrantIds, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { together } from '../../platform/together';
import { familiesOf } from '../membership';
import { putInFeed, type Happening } from './feed';

// What games, duels, runs and tournaments put in a feed.

/** A family hears of it only if everyone in it was a member by then, so none learns of another's people. */
async function tellFamilies(
  services: Services,
  involved: readonly string[],
  happening: Happening,
): Promise<void> {
  const people = involved.filter(isPerson);
  const families = people[0] ? await familiesOf(services, people[0]) : [];
  const wereIn = (family: Family): boolean =>
    people.every((id) => (memberIn(family, id)?.since.at ?? Infinity) <= happening.at);
  await together(families.filter(wereIn).map(({ id }) => putInFeed(services.store, id, happening)));
}

/** Only what was played out, between people, and is no part of a tournament. */
export async function tellResult(
  services: Services,
  { contest }: { contest: Contest },
): Promise<void> {
  const { setup, end } = contest;
  const playerIds = sittersOf(contest);
  if (end?.reason !== 'played' || setup.tournamentId || playerIds.filter(isPerson).length < 2)
    return;
  const { at, winners } = end;
  await tellFamilies(services, playerIds, {
    type: 'result',
    at,
    source: setup.id,
    playerIds,
    winners,
    game: setup.options.game,
  });
}

export async function tellChampion(services: Services, tournament: Tournament): Promise<void> {
  const { setup, end } = tournament;
  if (!end?.winners.some(isPerson)) return;
  await tellFamilies(services, entrantIds(tournament), {
    type: 'champion',
    at: end.at,
    source: setup.id,
    playerIds: end.winners,
  });
}
