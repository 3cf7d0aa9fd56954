import { botLevel, magpieId, type BotLevel } from '../game/bot-ids';
import type { Deck, GameKind, Options, WantedOptions } from '../game/modes/options';
import type { Game, Round } from '../game/state';
import { itemAt } from '../kernel/lists';

/** Logs hold it for ever. Memory Match has `pairs`, and Memo Steal `deck` and `magpie`. */
export interface RunSize {
  game: GameKind;
  pairs?: number;
  deck?: Deck;
  /** The level of the bot in seat 1. */
  magpie?: BotLevel;
}

interface RunRules<Kind extends GameKind> {
  table: (size: RunSize) => Omit<WantedOptions, 'game'>;
  even: (options: Options<Kind>) => RunSize;
  count: (round: Round) => number;
  margin: (score: number, par: number) => number;
}

const PLAYER_SEAT = 0;

const RUNS: { [Kind in GameKind]: RunRules<Kind> } = {
  match: {
    table: ({ pairs }) => ({ seats: 1, pairs }),
    even: ({ game, pairs }) => ({ game, pairs }),
    count: ({ attempts }) => attempts,
    margin: (score, par) => par - score,
  },
  steal: {
    table: ({ deck }) => ({ seats: 2, deck }),
    even: ({ game, deck }) => ({ game, deck, magpie: 'medium' }),
    count: ({ piles }) => itemAt(piles, PLAYER_SEAT).length,
    margin: (score, par) => score - par,
  },
};

export function runOptions(size: RunSize): WantedOptions {
  const { game } = size;
  return { game, ...RUNS[game].table(size), roundsToWin: 1, starter: PLAYER_SEAT, turnHours: null };
}

/** What both players of an `even` duel play. */
export function evenSize<Kind extends GameKind>(options: Options<Kind>): RunSize {
  return RUNS[options.game].even(options);
}

/** Null unless the run was played to its end, which may be the limit of attempts. */
export function scoreOf(game: Game): number | null {
  return game.end?.reason === 'played' ? countOf(game) : null;
}

/** Attempts so far, or the cards now on the player's pile, which a steal can lower. */
export function countOf({ setup, round }: Game): number {
  return round ? RUNS[setup.options.game].count(round) : 0;
}

/** Higher is better. With a par of 0 it ranks the scores of `even` runs. */
export function marginOf(game: GameKind, score: number, par: number): number {
  return RUNS[game].margin(score, par);
}

/** A null margin is a resigned run's, and loses to any other. */
export function roundWinner(margins: readonly [number | null, number | null]): 0 | 1 | null {
  const first = margins[0] ?? -Infinity;
  const second = margins[1] ?? -Infinity;
  if (first === second) return null;
  return first > second ? 0 : 1;
}

export function sizeOf({ setup: { options }, seats }: Game): RunSize {
  const { magpie, ...size } = evenSize(options);
  const level = botLevel(seats[1]?.playerId ?? null);
  return level ? { ...size, magpie: level } : size;
}

/** Who sits at a run's table. */
export function runSeats(size: RunSize, playerId: string): string[] {
  return size.magpie ? [playerId, magpieId(size.magpie)] : [playerId];
}

/** Null while there is no score, and where there is no par. */
export function marginIn(
  game: GameKind,
  { score, par }: { score: number | null; par: number | null },
): number | null {
  return score === null || par === null ? null : marginOf(game, score, par);
}

/** The worst score that still beats a rival's run. With no pars, as in an even duel, the scores themselves are compared. */
export function targetOf(
  game: GameKind,
  par: number | null,
  rival: { score: number | null; par: number | null } | null,
): number | null {
  if (!rival || rival.score === null) return null;
  const needed = marginOf(game, rival.score, rival.par ?? 0) + 1;
  // A margin moves one for one with the score, up or down.
  return (par ?? 0) + needed * marginOf(game, 1, 0);
}
