import { GAMES, type GameKind } from '../../../shared/game/modes/options';
import { withDefaults } from '../../../shared/game/rules';
import { highest, range } from '../../../shared/kernel/lists';
import { rungOf } from '../../../shared/par/par';
import { evenSize, marginOf } from '../../../shared/par/run';
import { newCareer, stockOfRuns } from './careers';
import { playDuel, type Margins } from './duels';
import { PLAYERS } from './players';

/** Batches share no run, so their spread gives an error that allows for runs being drawn twice. */
export interface Effort {
  batches: number;
  /** In a batch, for each player and size. */
  deals: number;
  /** In a batch, for each two players. */
  duels: number;
}

export const FULL_EFFORT: Record<GameKind, Effort> = {
  match: { batches: 20, deals: 120, duels: 500 },
  steal: { batches: 20, deals: 35, duels: 500 },
};

const SETTLED_AFTER = 15;

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value) / values.length;

export function standardError(values: readonly number[]) {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

function entrantsOf(game: GameKind, { batches, deals, duels }: Effort) {
  const even = evenSize(withDefaults({ game, seats: 2 }));
  return PLAYERS.map((player, at) => ({
    name: player.name,
    batches: range(batches).map((batch) => {
      const seed = (batch * PLAYERS.length + at) * GAMES.length + GAMES.indexOf(game);
      const runs = stockOfRuns(player, deals, seed);
      return range(duels).map(() => ({
        career: newCareer(game, player, runs),
        cheat: newCareer(game, player, runs, SETTLED_AFTER - 1),
        even: () => marginOf(game, runs(even).score, 0),
      }));
    }),
  }));
}

type Entrant = ReturnType<typeof entrantsOf>[number];
type Terms = (person: Entrant['batches'][number][number]) => Margins;

const withParAfter =
  (runs: number): Terms =>
  ({ career }) =>
  (round) =>
    career(runs + round).margin;

function contest(weaker: Entrant, better: Entrant, terms: Terms, rivalsTerms = terms) {
  const batches = weaker.batches.map((people, batch) => {
    // From the next batch, so that two players of one memory do not draw the same runs.
    const rivals = better.batches[(batch + 1) % better.batches.length];
    return people.map((person, at) => playDuel(terms(person), rivalsTerms(rivals[at])));
  });
  const shares = batches.map((duels) => mean(duels.map(({ share }) => share)));
  return {
    share: mean(shares),
    error: standardError(shares),
    rounds: mean(batches.flat().map(({ rounds }) => rounds)),
    visits: mean(batches.flat().map(({ visits }) => visits)),
  };
}

function settled({ name, batches }: Entrant) {
  const runs = batches.flat().map(({ career }) => career(SETTLED_AFTER));
  const byRung = range(1 + Math.max(...runs.map(({ size }) => rungOf(size)))).map((rung) =>
    runs.filter(({ size }) => rungOf(size) === rung),
  );
  const [[{ size }]] = highest(byRung, ({ length }) => length);
  return { name, usualSize: size, attempts: mean(runs.map(({ attempts }) => attempts)) };
}

/** Every memory against itself and each better one. A `share` is the weaker's. */
export function figuresOf(game: GameKind, effort: Effort) {
  const entrants = entrantsOf(game, effort);
  const pairings = entrants.flatMap((weaker, at) =>
    entrants.slice(at).map((better) => ({
      weaker: weaker.name,
      better: better.name,
      afterOne: contest(weaker, better, withParAfter(1)),
      afterFifteen: contest(weaker, better, withParAfter(SETTLED_AFTER)),
      even: contest(weaker, better, ({ even }) => even),
    })),
  );
  const withPar = pairings.flatMap(({ afterOne, afterFifteen }) => [afterOne, afterFifteen]);
  return {
    pairings,
    rounds: mean(withPar.map(({ rounds }) => rounds)),
    visits: mean(withPar.map(({ visits }) => visits)),
    settled: entrants.map(settled),
    /** Against an honest player of the same memory, in the duel after a thrown run. */
    thrown: entrants.map((it) => ({
      name: it.name,
      ...contest(
        it,
        it,
        ({ cheat }) =>
          (round) =>
            cheat(SETTLED_AFTER + round).margin,
        withParAfter(SETTLED_AFTER),
      ),
    })),
  };
}
