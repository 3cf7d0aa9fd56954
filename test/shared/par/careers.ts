import type { GameKind } from '../../../shared/game/modes/options';
import { LATEST_RULES } from '../../../shared/game/rules';
import { nextRun, standingAfter, type PastRun, type Standing } from '../../../shared/par/par';
import { marginOf, type RunSize } from '../../../shared/par/run';
import { seededLot } from '../../support/random';
import { playRun, type Player } from './players';

export type Runs = (size: RunSize) => ReturnType<typeof playRun>;

/**
 * Draws from a stock of `deals` runs of each size, each played when it is first drawn. A bot's run
 * owes nothing to its earlier ones, and playing every run afresh would take hours.
 */
export function stockOfRuns(player: Player, deals: number, seed: number): Runs {
  const lot = seededLot(seed);
  const stock = new Map<string, ReturnType<Runs>>();
  return (size) => {
    const key = `${size.pairs} ${size.deck} ${size.magpie} ${lot(deals)}`;
    if (!stock.has(key)) stock.set(key, playRun(player, size, lot(2 ** 32)));
    return stock.get(key)!;
  };
}

interface CountedRun extends PastRun {
  attempts: number;
  margin: number | null;
}

const WORST: Record<GameKind, number> = { match: LATEST_RULES.mostAttempts, steal: 0 };

/** A newcomer's runs by number, where 0 is the warm-up. No rival has any effect on them. The one numbered `thrown` is played as badly as can be. */
export function newCareer(game: GameKind, { isChild }: Player, runs: Runs, thrown?: number) {
  const past: CountedRun[] = [];
  let standing: Standing | null = null;
  return (number: number) => {
    while (past.length <= number) {
      const { size, par } = nextRun(game, standing, isChild);
      const { attempts, ...played } = runs(size);
      const score = past.length === thrown ? WORST[game] : played.score;
      past.push({
        size,
        score,
        attempts,
        margin: par === null ? null : marginOf(game, score, par),
      });
      standing = standingAfter(standing, { size, score });
    }
    return past[number];
  };
}
