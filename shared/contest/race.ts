import type { Run } from '../duel/state';
import type { GameKind } from '../game/modes/options';
import { marginOf } from '../par/run';
import type { Attempt } from '../review/attempts';

/**
 * The attempt that decided a round of a duel, from 1: the first after which its loser could no longer draw level, whatever they
 * turned. `attempts` are all those at the loser's table of `size` cards, the Magpie's too.
 */
export function decidingAttempt(
  game: GameKind,
  size: number,
  attempts: readonly Attempt[],
  loser: Pick<Run, 'par'>,
  winner: Pick<Run, 'par' | 'score'>,
): number {
  const toDraw = marginOf(game, winner.score ?? 0, winner.par ?? 0);
  const isLost = ({ cards: [own = 0, magpies = 0] }: Attempt, index: number): boolean => {
    const left = size - own - magpies;
    const best: Record<GameKind, number> = {
      match: index + 1 + left / 2,
      steal: own + left + Math.min(left, magpies),
    };
    return marginOf(game, best[game], loser.par ?? 0) < toDraw;
  };
  return attempts.findIndex(isLost) + 1 || attempts.length;
}
