import type { DuelView, RunView } from '../duel/schemas';
import { DUEL_SEATS, runIn, runUnderWay, type Duel, type Run } from '../duel/state';
import { deadlineOf } from '../game/clock';
import { itemAt } from '../kernel/lists';
import { marginIn } from '../par/run';
import { clockOf } from './contest';
import { rematchState } from './story';
import { contestViewOf, type Surroundings } from './view';

export function runViewOf({
  gameId,
  size: { game, ...size },
  par,
  score,
  isOver,
}: Pick<Run, 'gameId' | 'size' | 'par' | 'score' | 'isOver'>): RunView {
  return { gameId, ...size, par, score, margin: marginIn(game, { score, par }), isOver };
}

/** It holds no card. */
export function duelViewOf(duel: Duel, viewer: string | null, around: Surroundings): DuelView {
  const view = contestViewOf(duel, viewer, around);
  const { rematch } = duel;
  return {
    ...view,
    kind: duel.kind,
    even: duel.setup.even,
    yourTurn: view.you !== null && view.awaited.includes(view.you),
    seats: duel.seats.map(({ resigned }, seat) => ({
      ...itemAt(view.seats, seat),
      runUnderWay: runUnderWay(duel, seat)?.gameId ?? null,
      deadline: deadlineOf(duel, clockOf(duel, seat)),
      resigned,
    })),
    rounds: duel.rounds.map((round) => ({
      ...round,
      runs: DUEL_SEATS.map((seat) => runIn(duel, round.number, seat)).map(
        (run) => run && runViewOf(run),
      ),
    })),
    rematch:
      viewer !== null && rematch
        ? { seat: rematch.seat, duelId: rematch.id, state: rematchState(around.rematch) }
        : null,
  };
}
