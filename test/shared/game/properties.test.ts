import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitmentTo } from '../../../shared/game/dealer';
import { RECALLS } from '../../../shared/game/events';
import { DECKS, type WantedOptions } from '../../../shared/game/modes/options';
import { gameView } from '../../../shared/game/schemas';
import { historyOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { range, shuffled, type Lot } from '../../../shared/kernel/lists';
import { PICTURES, type Face } from '../../../shared/kernel/pictures';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { peekingMove, randomMove } from '../../support/moves';
import { seededLot, sha256 } from '../../support/random';
import { newTable, viewFor } from '../../support/table';
import { by, fold, give, house, relaid, resign, type Step } from './given';

type Table = ReturnType<typeof newTable>;

const common = {
  roundsToWin: fc.integer({ min: 1, max: 3 }),
  turnHours: fc.constantFrom(null, 24),
};
const anyOptions: fc.Arbitrary<WantedOptions> = fc.oneof(
  fc.record({
    ...common,
    game: fc.constant('steal' as const),
    seats: fc.integer({ min: 2, max: 4 }),
    deck: fc.constantFrom(...DECKS),
  }),
  fc.record({
    ...common,
    game: fc.constant('match' as const),
    seats: fc.integer({ min: 1, max: 6 }),
    pairs: fc.integer({ min: 2, max: 12 }),
    tiebreak: fc.boolean(),
  }),
);

/** Anything but a move, from anyone. Some of these are refused. */
function interruption({ game, now }: Table, lot: Lot): Step {
  const [seat, other] = [lot(game.seats.length), lot(game.seats.length)];
  const steps = [
    resign(seat),
    by(seat, { type: 'offerEnd' }),
    by(seat, { type: 'declineEnd' }),
    house({ type: 'setAway', seat, until: now + lot(3) * DAY }),
    ...Array<Step>(4).fill(house({ type: 'enforceDeadline' })),
    ...RECALLS.map((recall) => give(other, seat, recall)),
  ];
  return steps[lot(steps.length)];
}

/** Plays whole games of good moves, bad moves and interruptions. `watch` sees each state, the last too. */
function forAllGames(
  numRuns: number,
  watch: (table: Table, lot: Lot) => (() => void) | undefined,
  finish?: (table: Table) => void,
) {
  fc.assert(
    fc.property(anyOptions, fc.nat(), (options, seed) => {
      const table = newTable(options, { seed });
      const lot = seededLot(~seed);
      const look = watch(table, seededLot(seed + 1));
      look?.();
      for (let steps = 0; table.game.status === 'playing'; steps++) {
        if (steps > 10_000) throw new Error('The game did not end');
        table.now += lot(2) * HOUR;
        if (lot(15) === 0) {
          table.now += lot(2) * DAY;
          table.attempt(...interruption(table, lot));
        } else {
          table.move(lot(3) === 0 ? randomMove(table.game, lot) : peekingMove(table.game));
        }
        look?.();
      }
      finish?.(table);
    }),
    { seed: 1993, numRuns },
  );
}

const atTheEnd = (numRuns: number, check: (table: Table) => void) =>
  forAllGames(numRuns, () => undefined, check);
const sorted = (faces: readonly Face[]) => faces.map(String).sort().join(' ');
const viewers = (game: Game) => [...game.seats.map((seat) => seat.playerId), null];

test('cards are conserved', () => {
  forAllGames(100, (table) => () => {
    const { deal, taken, piles } = table.game.round!;
    const onTable = deal.layout.filter((_, position) => !taken[position]);
    expect(sorted([...onTable, ...piles.flat()])).toBe(sorted(deal.layout));
  });
});

test('every game can be finished, and ends every round that it dealt', () => {
  atTheEnd(200, ({ game }) => {
    const marks = historyOf(game)
      .map(({ event }) => event.type)
      .filter((type) => /^(round|gameEnded)/.test(type));
    expect(marks).toEqual([
      ...game.results.flatMap(() => ['roundDealt', 'roundEnded']),
      'gameEnded',
    ]);
    expect(game.round!.faceUp).toBeNull();
    expect(game.end!.winners.filter((seat) => game.seats[seat].resigned)).toEqual([]);
  });
});

test('from any point some seat can win cards within one go round the table', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), fc.nat(60), (options, seed, moves) => {
      const table = newTable(options, { seed });
      const lot = seededLot(seed);
      for (let move = 0; move < 2 * moves && table.game.turn; move++)
        table.move(randomMove(table.game, lot));
      let misses = 0;
      while (table.game.turn) {
        const won = table.playAttempt().some(({ type }) => type === 'paired' || type === 'stolen');
        misses = won ? 0 : misses + 1;
        expect(misses).toBeLessThan(options.seats);
      }
    }),
    { seed: 1993, numRuns: 100 },
  );
});

test('the turn is always with a contender who has not resigned', () => {
  forAllGames(100, (table) => () => {
    const { turn, seats, round } = table.game;
    if (!turn) return;
    expect(seats[turn.seat].resigned).toBeNull();
    expect(round!.deal.contenders ?? range(seats.length)).toContain(turn.seat);
  });
});

test('folding the stored log gives the live state', () => {
  const flat = (game: Game) => ({
    ...game,
    latest: historyOf(game).map(({ previous, ...moment }) => moment),
  });
  atTheEnd(100, ({ game, log }) => {
    expect(flat(fold(JSON.parse(JSON.stringify(log))))).toEqual(flat(game));
  });
});

test("every flip reaches every playing seat's recap, if it looks only before its own attempts and at the end", () => {
  forAllGames(100, (table) => {
    const seen = table.game.seats.map(() => new Set<number>());
    return () => {
      const { turn, round, seats } = table.game;
      const looking = turn ? (round!.faceUp === null ? [turn.seat] : []) : range(seats.length);
      for (const seat of looking.filter((it) => !seats[it].resigned)) {
        for (const { seq } of table.view(seat).recap) seen[seat].add(seq);
        const missed = historyOf(table.game).filter(
          ({ event, seq }) => 'face' in event && !seen[seat].has(seq),
        );
        expect(missed.map(({ seq }) => seq)).toEqual([]);
      }
    };
  });
});

test('two deals that differ only in cards never shown give the same views but for the commitment', () => {
  let compared = 0;
  forAllGames(100, (table, lot) => () => {
    const { game, log } = table;
    if (lot(8) > 0) return;
    const { number, layout } = game.round!.deal;
    const shown = historyOf(game).flatMap(({ event, round }) =>
      round === number && event.type === 'flipped' ? [event.position] : [],
    );
    const unseen = shuffled(
      layout.filter((_, at) => !shown.includes(at)),
      lot,
    );
    const other = layout.map((face, at) => (shown.includes(at) ? face : unseen.pop()!));
    if (String(other) === String(layout)) return;
    const commitment = commitmentTo('other', other, sha256);
    const twin = fold(relaid(log, number, { layout: other, salt: 'other', commitment }));
    for (const viewer of viewers(game)) {
      const view = viewFor(game, viewer);
      expect(viewFor(twin, viewer)).toEqual({ ...view, round: { ...view.round, commitment } });
    }
    compared++;
  });
  expect(compared).toBeGreaterThan(500);
});

test('a Memo Steal view without help names no picture from before the attempt that its recap begins with', () => {
  const pictures = new RegExp(`(?<=[["])(${PICTURES.join('|')})(?=")`, 'g');
  forAllGames(60, (table) => () => {
    const { game } = table;
    if (game.setup.options.game !== 'steal') return;
    const history = historyOf(game);
    for (const [seat, viewer] of viewers(game).entries()) {
      const plays = viewer !== null && !game.seats[seat].resigned;
      if (plays && game.seats[seat].recall !== 'standard') continue;
      const from = history.findLastIndex(
        ({ event, opensAttempt }) =>
          opensAttempt && (!plays || ('seat' in event && event.seat === seat)),
      );
      const allowed = history
        .slice(Math.max(from, 0))
        .flatMap(({ event }) => ('face' in event ? event.face : []));
      const named = JSON.stringify(viewFor(game, viewer)).match(pictures) ?? [];
      expect([...new Set(named)].sort().join()).toBe([...new Set(allowed)].sort().join());
    }
  });
});

test('every view fits the published schema, with nothing left over', () => {
  forAllGames(30, (table, lot) => () => {
    const view = viewFor(table.game, viewers(table.game)[lot(table.game.seats.length + 1)]);
    expect(gameView.parse(view)).toEqual(view);
  });
});
