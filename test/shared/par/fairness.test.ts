import { beforeAll, describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../shared/game/bot-ids';
import { DECKS, GAMES, type GameKind } from '../../../shared/game/modes/options';
import { range } from '../../../shared/kernel/lists';
import type { RunSize } from '../../../shared/par/run';
import { steal } from '../../../shared/par/steal';
import { howMany, IS_LONG } from '../../support/long';
import { figuresOf, FULL_EFFORT, mean, type Effort } from './figures';
import { PLAYERS, playRun } from './players';

const SHORT_EFFORT: Record<GameKind, Effort> = {
  match: { batches: 2, deals: 15, duels: 60 },
  steal: { batches: 2, deals: 14, duels: 60 },
};

/** One pairing's figure in the short run has a standard error of about 6 points, so it may stray further. */
const SLACK = howMany(0.15, 0);

const LONG_ENOUGH_MS = 600_000;

describe.each(GAMES)('duels of %s', (game) => {
  let figures: ReturnType<typeof figuresOf>;
  let unlike: typeof figures.pairings;
  beforeAll(() => {
    figures = figuresOf(game, (IS_LONG ? FULL_EFFORT : SHORT_EFFORT)[game]);
    unlike = figures.pairings.filter(({ weaker, better }) => weaker !== better);
  }, LONG_ENOUGH_MS);

  describe.each(['afterOne', 'afterFifteen'] as const)('with par, %s', (when) => {
    test('the weaker memory wins 43 to 57% over all', () => {
      expect(Math.abs(mean(unlike.map((it) => it[when].share)) - 0.5)).toBeLessThanOrEqual(0.07);
    });

    test('and in each pairing', () => {
      for (const { weaker, better, [when]: duels } of unlike)
        expect(Math.abs(duels.share - 0.5), `${weaker}, ${better}`).toBeLessThanOrEqual(
          0.07 + SLACK,
        );
    });
  });

  test('a thrown run wins the next duel less than 62% of the time', () => {
    for (const { name, share } of figures.thrown) expect(share, name).toBeLessThan(0.62 + SLACK);
  });

  test('with even, the weakest memory almost never beats perfect memory', () => {
    const { even } = unlike.find((it) => it.weaker === 'faint' && it.better === 'master')!;
    expect(even.share).toBeLessThan(0.05);
  });

  test('a best of three takes 3.2 rounds or fewer on average', () => {
    expect(figures.rounds).toBeLessThanOrEqual(3.2);
  });

  test('a run at a settled size takes each memory under 40 attempts on average', () => {
    expect(Math.max(...figures.settled.map(({ attempts }) => attempts))).toBeLessThan(40);
  });
});

describe.runIf(IS_LONG)("Memo Steal's yardsticks fit the bots", () => {
  const sizes = DECKS.flatMap((deck) =>
    BOT_LEVELS.map((magpie): RunSize => ({ game: 'steal', deck, magpie })),
  );

  test.each(sizes)('with $deck against $magpie, master slips by 0 and easy by 1', (size) => {
    const slipOf = (name: string) => {
      const player = PLAYERS.find((it) => it.name === name)!;
      return mean(range(300).map((seed) => steal.slip(size, playRun(player, size, seed).score)));
    };
    expect(Math.abs(slipOf('master'))).toBeLessThan(0.25);
    expect(Math.abs(slipOf('easy') - 1)).toBeLessThan(0.25);
  });
});
