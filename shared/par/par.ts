import type { GameKind } from '../game/modes/options';
import { itemAt } from '../kernel/lists';
import type { Ladder } from './ladder';
import { match } from './match';
import { marginOf, type RunSize } from './run';
import { steal } from './steal';

export interface PastRun {
  size: RunSize;
  score: number;
}

/** All that is kept of a player's counted runs of one game. */
export interface Standing {
  runs: number;
  /** Their step on the ladder, from 0. */
  rung: number;
  /** The highest step that they have reached, from 1. */
  level: number;
  /** Of the last seven runs, in the order counted. */
  slips: readonly number[];
  /** One for each size. */
  bests: readonly PastRun[];
}

const LADDERS: Record<GameKind, Ladder> = { steal, match };
const RUNS_IN_PAR = 7;
const RUNS_TO_A_STEP_UP = 3;

/** With no standing it is the warm-up, which has no par. */
export function nextRun(
  game: GameKind,
  standing: Standing | null,
  isChild: boolean,
): { size: RunSize; par: number | null } {
  const ladder = LADDERS[game];
  if (!standing) return { size: ladder.start[isChild ? 'child' : 'other'], par: null };
  const size = itemAt(ladder.sizes, standing.rung);
  return { size, par: ladder.par(size, median(standing.slips)) };
}

/** The median, so that a run thrown on purpose barely moves par. */
export function standingAfter(before: Standing | null, run: PastRun, usualOf = median): Standing {
  const ladder = LADDERS[run.size.game];
  const runs = (before?.runs ?? 0) + 1;
  const slips = [...(before?.slips ?? []), ladder.slip(run.size, run.score)].slice(-RUNS_IN_PAR);
  // The rung is carried along, not read from this run, which may have begun before a step.
  const from = before?.rung ?? rungOf(run.size);
  const rung = rungAfter(ladder, from, runs, usualOf(slips));
  const others = (before?.bests ?? []).filter(({ size }) => !isSameSize(size, run.size));
  const bests =
    before && others.length < before.bests.length && !isBest(before, run)
      ? before.bests
      : [...others, run];
  return { runs, rung, level: Math.max(before?.level ?? 0, from + 1, rung + 1), slips, bests };
}

/** For runs played under version 1.0, whose ladder went by the mean, and in Memory Match never expected better than perfect. */
export function standingByOldRule(past: readonly PastRun[]): Standing | null {
  const least = past[0]?.size.game === 'match' ? 0 : -Infinity;
  const mean = (slips: readonly number[]): number =>
    Math.max(least, slips.reduce((sum, slip) => sum + slip) / slips.length);
  return past.reduce<Standing | null>((before, run) => standingAfter(before, run, mean), null);
}

/** From 0. A size that is not on the ladder has the highest rung that it reaches, or else 0. */
export function rungOf(size: RunSize): number {
  const { sizes, reaches } = LADDERS[size.game];
  return Math.max(
    0,
    sizes.findLastIndex((other) => reaches(size, other)),
  );
}

/** Whether `run` beats every earlier one of its size. The first of a size is no best. */
export function isBest(before: Standing | null, { size, score }: PastRun): boolean {
  const best = before?.bests.find((it) => isSameSize(it.size, size));
  return best !== undefined && marginOf(size.game, score, best.score) > 0;
}

function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (itemAt(sorted, (sorted.length - 1) >> 1) + itemAt(sorted, sorted.length >> 1)) / 2;
}

function rungAfter(ladder: Ladder, rung: number, runs: number, slip: number): number {
  const size = itemAt(ladder.sizes, rung);
  const par = ladder.par(size, slip);
  if (ladder.isTooHard(size, par)) return Math.max(0, rung - 1);
  const climbs = runs % RUNS_TO_A_STEP_UP === 0 && ladder.isTooEasy(size, par);
  return climbs ? Math.min(ladder.sizes.length - 1, rung + 1) : rung;
}

function isSameSize(a: RunSize, b: RunSize): boolean {
  return a.game === b.game && a.pairs === b.pairs && a.deck === b.deck && a.magpie === b.magpie;
}
