import { describe, expect, test } from 'vitest';
import type { BotLevel } from '../../../shared/game/bot-ids';
import type { Deck } from '../../../shared/game/modes/options';
import {
  isBest,
  nextRun,
  rungOf,
  standingAfter,
  standingByOldRule,
  type PastRun,
  type Standing,
} from '../../../shared/par/par';
import type { RunSize } from '../../../shared/par/run';

const pairs = (count: number): RunSize => ({ game: 'match', pairs: count });
const against = (deck: Deck, magpie: BotLevel): RunSize => ({ game: 'steal', deck, magpie });
const runs = (size: RunSize, ...scores: number[]) => scores.map((score) => ({ size, score }));

const QUICK = against('quick', 'easy');
const CLASSIC = against('classic', 'easy');
const TRICKY = against('tricky', 'easy');
const TOP = against('fiendish', 'master');

type Case = [rule: string, past: PastRun[], size: RunSize, par: number];

const after = (past: PastRun[]) =>
  past.reduce<Standing | null>((before, run) => standingAfter(before, run), null);

function expectNext(...[, past, size, par]: Case) {
  for (const isChild of [true, false]) {
    expect(nextRun(size.game, after(past), isChild)).toEqual({ size, par });
  }
}

test.each([
  ['match', true, pairs(4)],
  ['match', false, pairs(8)],
  ['steal', true, QUICK],
  ['steal', false, CLASSIC],
] as const)('the warm-up of %s has no par (child: %s)', (game, isChild, size) => {
  expect(nextRun(game, null, isChild)).toEqual({ size, par: null });
});

// Perfect memory needs 4.33, 5.94, 9.17, 12.40 and 15.63 attempts for 3, 4, 6, 8 and 10 pairs.
describe('Memory Match', () => {
  test.each<Case>([
    ['the warm-up sets par', runs(pairs(8), 17), pairs(8), 17],
    ['par is the median', runs(pairs(8), 16, 17, 20), pairs(8), 17],
    ['a thrown run barely moves it', runs(pairs(8), 16, 17, 18, 90), pairs(8), 18],
    ['luck may set it below perfect', runs(pairs(8), 10), pairs(8), 10],
    ['the seventh run back counts', runs(pairs(8), 20, 20, 20, 20, 16, 16, 16), pairs(8), 20],
    ['the eighth does not', runs(pairs(8), 20, 20, 20, 20, 16, 16, 16, 16), pairs(8), 16],
    ['par 8.6 above perfect stays', runs(pairs(8), 21), pairs(8), 21],
    ['par 9.6 above perfect steps down', runs(pairs(8), 22), pairs(6), 15],
    ['one run is one step at most', runs(pairs(8), 76), pairs(6), 45],
    ['nothing is below 3 pairs', runs(pairs(3), 30), pairs(3), 30],
    ['a second run never steps up', runs(pairs(8), 13, 13), pairs(8), 13],
    ['a third with par 2.6 above perfect does', runs(pairs(8), 15, 15, 15), pairs(10), 20],
    ['a third with par 3.6 above does not', runs(pairs(8), 16, 16, 16), pairs(8), 16],
    ['nor does a fourth', runs(pairs(8), 16, 16, 14, 12), pairs(8), 15],
    ['a sixth does', runs(pairs(8), 16, 16, 16, 14, 14, 14), pairs(10), 20],
    ['nothing is above 18 pairs', runs(pairs(18), 29, 29, 29), pairs(18), 29],
    [
      'a run begun before a step up does not undo it',
      runs(pairs(8), 15, 15, 15, 15),
      pairs(10),
      20,
    ],
    ['nor one begun before a step down', runs(pairs(8), 22, 22), pairs(6), 15],
    ['each slip is by its own size', [...runs(pairs(8), 16), ...runs(pairs(4), 8)], pairs(8), 18],
    ['a size off the ladder leads on to it', runs(pairs(5), 10), pairs(4), 8],
  ])('%s', expectNext);
});

describe('Memo Steal', () => {
  test.each<Case>([
    ['the warm-up sets par', runs(CLASSIC, 11), CLASSIC, 11],
    ['par is the median', runs(CLASSIC, 9, 11, 12), CLASSIC, 11],
    ['par may be better than perfect', runs(CLASSIC, 16), CLASSIC, 16],
    ['par of 9 in 21 stays', runs(CLASSIC, 9), CLASSIC, 9],
    ['par of 8 in 21 steps down', runs(CLASSIC, 8), QUICK, 3],
    ['nothing is below the quick deck', runs(QUICK, 1), QUICK, 1],
    ['par is never below no cards', runs(CLASSIC, 0), QUICK, 0],
    ['nor above all of them', runs(CLASSIC, 20, 20, 20), TRICKY, 21],
    ['a second run never steps up', runs(CLASSIC, 14, 14), CLASSIC, 14],
    ['a third with par of 12 in 21 does', runs(CLASSIC, 12, 12, 12), TRICKY, 13],
    ['a third with par of 11 in 21 does not', runs(CLASSIC, 11, 11, 11), CLASSIC, 11],
    ['a third with par of 5 in 9 does', runs(QUICK, 5, 5, 5), CLASSIC, 12],
    ['a third with par of 4 in 9 does not', runs(QUICK, 4, 4, 4), QUICK, 4],
    ['a stronger Magpie lowers par', runs(TRICKY, 14, 14, 14), against('tricky', 'medium'), 12],
    ['nothing is above the master', runs(TOP, 13, 13, 13), TOP, 13],
    ['a run begun before a step up does not undo it', runs(CLASSIC, 12, 12, 12, 12), TRICKY, 13],
    ['a size off the ladder leads on to it', runs(against('classic', 'master'), 9), CLASSIC, 11],
  ])('%s', expectNext);
});

test.each<[RunSize[], number[]]>([
  [[3, 4, 6, 8, 10, 12, 15, 18].map(pairs), [0, 1, 2, 3, 4, 5, 6, 7]],
  [[2, 5, 36].map(pairs), [0, 1, 7]],
  [
    [QUICK, CLASSIC, TRICKY, against('tricky', 'medium'), against('fiendish', 'medium'), TOP],
    [0, 1, 2, 3, 4, 5],
  ],
  [
    [against('quick', 'master'), against('fiendish', 'easy'), against('tricky', 'master')],
    [0, 2, 3],
  ],
])('sizes have their rungs (%#)', (sizes, rungs) => {
  expect(sizes.map(rungOf)).toEqual(rungs);
});

test.each<RunSize>([{ game: 'match' }, { game: 'steal', deck: 'quick' }])(
  '%o is no size',
  (size) => {
    expect(() => rungOf(size)).toThrow(RangeError);
  },
);

test.each<[string, PastRun[], RunSize, number, boolean]>([
  ['a first run', [], pairs(8), 8, false],
  ['the first of its size', runs(pairs(10), 20), pairs(8), 8, false],
  ['fewer attempts than ever', runs(pairs(8), 15, 14), pairs(8), 13, true],
  ['as few as before', runs(pairs(8), 14, 15), pairs(8), 14, false],
  [
    'fewer only at a smaller size',
    [...runs(pairs(4), 6), ...runs(pairs(8), 15)],
    pairs(8),
    14,
    true,
  ],
  ['more cards than ever', runs(CLASSIC, 10, 12), CLASSIC, 13, true],
  ['fewer cards than once', runs(CLASSIC, 12, 10), CLASSIC, 11, false],
  ['the first with its deck', runs(CLASSIC, 10), TRICKY, 15, false],
  ['the first against its Magpie', runs(TRICKY, 10), against('tricky', 'medium'), 15, false],
])('a best: %s', (_, past, size, score, expected) => {
  expect(isBest(after(past), { size, score })).toBe(expected);
});

test('a level that was reached is kept after a step down', () => {
  const standing = after([...runs(pairs(8), 15, 15, 15), ...runs(pairs(10), 40, 40, 40)]);
  expect(standing).toMatchObject({ level: 5, rung: 3 });
});

test('runs of version 1.0 keep the place that the mean gave them', () => {
  const past = runs(pairs(8), 13, 13, 40);
  expect([standingByOldRule(past).rung, after(past).rung]).toEqual([2, 4]);
});
