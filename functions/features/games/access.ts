import { isPerson } from '../../../shared/game/bot-ids';
import { guestsOf, seatedAtOnce, type Game } from '../../../shared/game/state';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { serveWith, type Caller } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import type { Store } from '../../platform/store/store';
import { getPlayers } from '../players';
import type { Gathering } from '../reach';
import { loadGame } from './stream';
import { runWanted } from './topics';

// The one place that decides who may see a game or a duel: for every route, list and link, from how things stand today.

/** Who has to do with a game or a duel. */
export interface Company extends Gathering {
  /** Those who sit or have a seat kept. */
  guests: readonly string[];
  /** The people whom the maker sat down, whether or not they have stayed. */
  seatedByMaker: readonly string[];
  watchers: readonly string[];
  isInTournament: boolean;
  /** That of the one whose rematch this is. */
  first: () => Promise<Company | null>;
}

export function companyOf(services: Services, game: Game): Company {
  const { maker, watchers, tournamentId, rematchOf } = game.setup;
  return {
    guests: guestsOf(game),
    joined: game.end && !game.round ? [] : game.seats.flatMap(({ playerId }) => playerId ?? []),
    maker,
    createdAt: game.createdAt,
    isOver: game.end !== null,
    // Only one who is not at the table needs it, and it walks the whole log.
    get seatedByMaker() {
      return seatedAtOnce(game).filter(isPerson);
    },
    watchers,
    isInTournament: tournamentId !== null,
    async first() {
      const first = rematchOf && (await loadGame(services, rematchOf).catch(nullIfDamaged));
      return first ? companyOf(services, first) : null;
    },
  };
}

/** Whether `playerId` is one of `ids`, or helps one. */
export async function isAmong(
  store: Store,
  playerId: string,
  ids: readonly string[],
): Promise<boolean> {
  return (
    ids.includes(playerId) ||
    [...(await getPlayers(store, ids)).values()].some((it) => isHelpedBy(it, playerId))
  );
}

/** Whether one who may see it has a part in it, and does not only watch. */
export async function takesPart(
  store: Store,
  { maker, guests }: Company,
  playerId: string,
): Promise<boolean> {
  return maker === playerId || isAmong(store, playerId, guests);
}

export async function admits(store: Store, company: Company, playerId: string): Promise<boolean> {
  const { guests, maker, watchers } = company;
  if (await isAmong(store, playerId, guests)) return true;
  // Nobody leaves a tournament's list of entrants once it has games.
  if (company.isInTournament) return isAmong(store, playerId, watchers);
  if (await isAmong(store, playerId, [maker])) {
    // A maker who sat relatives down sees it only for as long as one of them is in their care.
    const { seatedByMaker } = company;
    return seatedByMaker.length === 0 || isAmong(store, maker, seatedByMaker);
  }
  // Whoever set the first one up for others follows its rematch for as long as they may see the first.
  const first = (await isAmong(store, playerId, watchers)) && (await company.first());
  return Boolean(first && (await admits(store, first, playerId)));
}

export async function maySee(services: Services, game: Game, playerId: string): Promise<boolean> {
  if (await admits(services.store, companyOf(services, game), playerId)) return true;
  return (
    Boolean(game.setup.run) &&
    (await runWanted.tell(services, { run: game, playerId })).includes(true)
  );
}

export async function visibleTo(
  services: Services,
  game: Game | null,
  playerId: string,
): Promise<Game> {
  if (!game || !(await maySee(services, game, playerId))) throw new Refusal('no-such-game');
  return game;
}

/** For a route under `/api/games/{id}`: the game arrives as `loaded`. */
export const serveGame = serveWith((services, { id }) => loadGame(services, id));

/** The game of such a route, if its caller may see it. */
export function gameOf({ services, loaded, caller }: InGame): Promise<Game> {
  return visibleTo(services, loaded, caller.playerId);
}

export interface InGame {
  services: Services;
  loaded: Game | null;
  caller: Caller;
}
