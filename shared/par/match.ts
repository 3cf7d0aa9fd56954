import type { Ladder } from './ladder';
import type { RunSize } from './run';

const sized = (pairs: number): RunSize => ({ game: 'match', pairs });

function pairsOf({ pairs }: RunSize): number {
  if (pairs === undefined) throw new RangeError('A run of Memory Match needs pairs');
  return pairs;
}

/** The attempts that perfect memory needs on average, after Velleman and Warrington. */
function perfect(size: RunSize): number {
  return 1.6137 * pairsOf(size) - 0.511;
}

export const match: Ladder = {
  sizes: [3, 4, 6, 8, 10, 12, 15, 18].map(sized),
  start: { child: sized(4), other: sized(8) },
  reaches: (size, rung) => pairsOf(size) >= pairsOf(rung),
  slip: (size, score) => (score - perfect(size)) / pairsOf(size) ** 2,
  par: (size, slip) => Math.round(perfect(size) + pairsOf(size) ** 2 * slip),
  isTooHard: (size, par) => par - perfect(size) > 9,
  isTooEasy: (size, par) => par - perfect(size) <= 3,
};
