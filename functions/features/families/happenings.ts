import type { Duel } from '../../../shared/duel/state';
import { memberIn, type Family } from '../../../shared/family/state';
import { isPerson } from '../../../shared/game/bot-ids';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import { scoreOf } from '../../../shared/par/run';
import { entrantIds, type Tournament } from '../../../shared/tournament/state';
import type { Services } from '../../platform/services/services';
import { together } from '../../platform/together';
import { besideOwnPast } from '../duels';
import { putInFeed, type Happening } from './feed';
import { familiesOf } from './membership';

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
  { setup, seats, end }: Game | Duel,
): Promise<void> {
  const playerIds = seats.flatMap(({ playerId }) => playerId ?? []);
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

/** Practice is nobody else's business. */
export async function tellBest(services: Services, run: Game): Promise<void> {
  const { setup, end } = run;
  const { playerId } = itemAt(run.seats, 0);
  const score = scoreOf(run);
  if (!end || score === null || !isPerson(playerId) || setup.run?.kind === 'practice') return;
  if (!(await besideOwnPast(services.store, run, playerId)).isBest) return;
  const playerIds = [playerId];
  await tellFamilies(services, playerIds, {
    type: 'best',
    at: end.at,
    source: setup.id,
    playerIds,
    score,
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
