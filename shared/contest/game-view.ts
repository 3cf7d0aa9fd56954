import { deadlineOf } from '../game/clock';
import { isLastChance } from '../game/endings';
import { recapFor, revealedPositions } from '../game/recap';
import { rulesOf } from '../game/rules';
import type { Cell, GameView, SeatView } from '../game/schemas';
import type { Game, Round } from '../game/state';
import { itemAt } from '../kernel/lists';
import { countOf, marginIn, scoreOf } from '../par/run';
import { rematchState } from './story';
import { contestViewOf, type Surroundings } from './view';

/** A game as `viewer` may see it. It copies named fields only, so that no hidden face can slip in. */
export function viewOf(game: Game, viewer: string | null, around: Surroundings): GameView {
  const view = contestViewOf(game, viewer, around);
  const {
    setup: { photos, run, options },
    round,
    turn,
    rematch,
  } = game;
  const own = game.seats[view.you ?? -1];
  const playing = own && !own.resigned ? view.you : null;
  const seesAllRevealed = playing !== null && own?.recall === 'open';
  const seesPiles = seesAllRevealed || rulesOf(game.setup).pilesArePublic;
  const score = scoreOf(game);

  const seats = game.seats.map(({ playerId, recall, resigned }, seat): SeatView => {
    const pile = round?.piles[seat] ?? [];
    return {
      ...itemAt(view.seats, seat),
      cards: pile.length,
      recall,
      resigned: resigned !== null,
      here: around.here.includes(playerId ?? ''),
      ...(isLastChance(game, seat) && { isLastChance: true }),
      ...(seesPiles && { pile }),
    };
  });

  return {
    ...view,
    kind: game.kind,
    ...(photos && { photos }),
    turn: turn?.seat ?? null,
    turnSince: turn?.since.at ?? null,
    deadline: deadlineOf(game, turn),
    rematch:
      viewer !== null && rematch
        ? { seat: rematch.seat, gameId: rematch.id, state: rematchState(around.rematch) }
        : null,
    seats,
    round: round && {
      number: round.deal.number,
      back: round.deal.back,
      commitment: round.deal.commitment,
      contenders: round.deal.contenders,
      faceUp: round.faceUp,
      table: tableOf(round, seesAllRevealed ? revealedPositions(game) : null),
    },
    results: game.results.map(({ number, deciding, winner, leaders, reason, cards }) => ({
      number,
      deciding,
      winner,
      leaders,
      reason,
      cards,
    })),
    recap: recapFor(game, playing),
    ...(run && {
      run: {
        ...run,
        count: countOf(game),
        score,
        margin: marginIn(options.game, { score, par: run.par }),
      },
    }),
  };
}

function tableOf(round: Round, revealed: ReadonlySet<number> | null): Cell[] {
  return round.deal.layout.map((face, position) => {
    if (round.taken[position]) return 'gone';
    return position === round.faceUp || revealed?.has(position) ? face : 'down';
  });
}
