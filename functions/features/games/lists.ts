import { deadlineOf } from '../../../shared/game/clock';
import { isAskedToEnd, isLastChance } from '../../../shared/game/endings';
import { outcomeOf } from '../../../shared/game/outcome';
import { isOut, leaversOf, membersOf, seatOf, type Game } from '../../../shared/game/state';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { companyOf } from './access';
import { shelve, type GameRow, type Shelf } from './shelf';
import { gameStream, loadGame } from './stream';

export const GAME_SHELF: Shelf = {
  prefix: '',
  streamOf: gameStream,
  async companyAt(services, id) {
    const game = await loadGame(services, id).catch(nullIfDamaged);
    return game && companyOf(services, game);
  },
};

/** `living` holds those who are not deleted. */
export function updateLists(
  services: Services,
  game: Game,
  living: ReadonlySet<string>,
): Promise<void> {
  const members = membersOf(game).filter((id) => living.has(id));
  return shelve(GAME_SHELF, services, {
    id: game.setup.id,
    version: game.latest.version,
    summaries: new Map(members.map((id) => [id, summaryOf(game, id)])),
    leavers: leaversOf(game),
    end: game.end && { ...game.end, hasStarted: game.round !== null },
  });
}

function summaryOf(game: Game, playerId: string): GameRow['summary'] {
  const { id, options, tournamentId } = game.setup;
  const you = seatOf(game, playerId);
  const winners = game.end?.winners ?? [];
  const deadline = deadlineOf(game);
  return {
    id,
    status: game.status,
    options,
    tournamentId,
    you,
    yourTurn: you !== null && game.turn?.seat === you,
    invited: game.invited.includes(playerId),
    turn: game.turn?.seat ?? null,
    round: game.round?.deal.number ?? 0,
    seats: game.seats.map(({ playerId, roundsWon }) => ({ playerId, roundsWon })),
    winners,
    ending: game.end?.reason ?? null,
    outcome: outcomeOf(you, game.seats.length, winners),
    ...(deadline !== null && { deadline }),
    ...(you !== null && isLastChance(game, you) && { isLastChance: true }),
    ...(you !== null && isOut(game, you) && { isOut: true }),
    ...(you !== null && isAskedToEnd(game, you) && { isAskedToEnd: true }),
    since: game.end?.at ?? game.turn?.since.at ?? game.createdAt,
  };
}
