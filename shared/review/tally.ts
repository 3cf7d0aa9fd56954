import { highest } from '../kernel/lists';
import type { Picture } from '../kernel/pictures';
import { DAY, HOUR, MINUTE, SECOND } from '../kernel/time';
import type { Attempt, Verdict } from './attempts';
import { sumOf } from './sums';

/** What a memory score is made of. These add up over rounds and games, which scores do not. */
export interface Memory {
  /** Sure wins taken, and those taken or missed. */
  remembered: number;
  chances: number;
  /** How many of them guessing would have taken. */
  guessed: number;
}

export interface Tally extends Memory {
  attempts: number;
  lucky: number;

  /** How many pairs the same gambles bring on average. */
  luckExpected: number;
  steals: number;
  longest: { picture: Picture; age: number } | null;
}

/** Below this many sure wins that guessing would have missed, a score would be noise. */
const LEAST_EVIDENCE = 0.5;

export function tallyOf(attempts: readonly Attempt[]): Tally {
  const judged = (verdict: Verdict): Attempt[] => attempts.filter((it) => it.verdict === verdict);
  const remembered = judged('remembered');
  // A win that nobody could have missed, such as the last pair, is no feat of memory.
  const feats = remembered.flatMap(({ sureWin, age, guessed }) =>
    sureWin && age !== null && guessed < 1 ? { picture: sureWin.picture, age } : [],
  );
  return {
    attempts: attempts.length,
    remembered: remembered.length,
    chances: remembered.length + judged('missed').length,
    guessed: sumOf(attempts, (it) => it.guessed),
    lucky: judged('lucky').length,

    luckExpected: sumOf(attempts, (it) => it.luckExpected),
    steals: remembered.filter((it) => it.sureWin?.type === 'steal').length,
    longest: highest(feats, (feat) => feat.age)[0] ?? null,
  };
}

/** A lucky pair that could not have failed, such as the last. */
export function isForced({ verdict, luckExpected }: Attempt): boolean {
  return verdict === 'lucky' && luckExpected === 1;
}

export function totalMemory(parts: readonly Memory[]): Memory {
  return {
    remembered: sumOf(parts, (it) => it.remembered),
    chances: sumOf(parts, (it) => it.chances),
    guessed: sumOf(parts, (it) => it.guessed),
  };
}

/** 100 for taking every sure win, 0 for doing no better than guessing, and null if there is too little to tell. */
export function memoryScore({ remembered, chances, guessed }: Memory): number | null {
  if (chances - guessed < LEAST_EVIDENCE) return null;
  return Math.max(0, Math.round((100 * (remembered - guessed)) / (chances - guessed)));
}

/** Wide enough for a game at one sitting, and for one that takes weeks. */
const AGE_BANDS = [0, 15 * SECOND, MINUTE, HOUR, DAY, 3 * DAY];

export interface AgeBand {
  from: number;
  /** Null for the last band. */
  below: number | null;
  remembered: number;
  chances: number;
}

/** Sure wins taken, by the time since they were shown. */
export function recallByAge(attempts: readonly Attempt[]): AgeBand[] {
  return AGE_BANDS.map((from, index) => {
    const below = AGE_BANDS[index + 1] ?? null;
    const inBand = attempts.filter(
      ({ age }) => age !== null && age >= from && age < (below ?? Infinity),
    );
    const { remembered, chances } = tallyOf(inBand);
    return { from, below, remembered, chances };
  });
}
