import { expect, test } from 'vitest';
import { range } from '../../../shared/kernel/lists';
import { momentsOf } from '../../../shared/review/moments';
import { reviewGame } from '../../../shared/review/review';
import { legalMoves } from '../../support/moves';
import { seededLot } from '../../support/random';
import { newTable } from '../../support/table';

test.each(['steal', 'match'] as const)(
  'a story of %s has up to three different moments, in order, each true to its kind',
  (game) => {
    const kinds = new Set<string>();
    for (const seed of range(20)) {
      const table = newTable({ game, seats: 2, roundsToWin: 1 }, { seed });
      const lot = seededLot(seed);
      while (table.game.turn) {
        const moves = legalMoves(table.game);
        table.now += lot(60_000);
        table.move(moves[lot(moves.length)]);
      }
      const review = reviewGame(table.game);
      const [{ attempts, turningPoint }] = review.rounds;
      const moments = momentsOf(review.rounds);
      const places = moments.map(({ attempt }) => attempts.indexOf(attempt));
      expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
      expect(new Set(moments.map(({ kind }) => kind)).size).toBe(moments.length);
      expect([1, 2, 3]).toContain(moments.length);
      if (turningPoint !== null) expect(moments[places.indexOf(turningPoint)].kind).toBe('turn');
      for (const { kind, attempt } of moments) {
        kinds.add(kind);
        if (kind === 'memory')
          expect(attempt.age).toBe(
            Math.max(...review.tallies.map(({ longest }) => longest?.age ?? 0)),
          );
        if (kind === 'luck')
          expect([attempt.verdict, attempt.luckExpected < 1]).toEqual(['lucky', true]);
        if (kind === 'steal')
          expect([attempt.verdict, attempt.sureWin?.type]).toEqual(['remembered', 'steal']);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['turn', 'memory', 'luck']));
  },
);

test('a round that nobody played has no moment', () => {
  const table = newTable({ game: 'steal', seats: 2 });
  table.move({ type: 'resign' });
  expect(momentsOf(reviewGame(table.game).rounds)).toEqual([]);
});
