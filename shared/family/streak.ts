import { dayOf, localTime, startOf } from '../kernel/calendar';
import { DAY, type Span } from '../kernel/time';

/** Days in a row, counted from 1970. */
export type Stretch = readonly [first: number, last: number];

export interface Days {
  /** Those on which two of a family finished the daily table. */
  stretches: readonly Stretch[];
  /** Those for most of which the server was off. They neither count nor break a streak. */
  excused?: readonly Stretch[];
}

export function withDays(stretches: readonly Stretch[], [from, to]: Stretch): Stretch[] {
  const touches = ([first, last]: Stretch): boolean => first <= to + 1 && last >= from - 1;
  const ends = [from, to, ...stretches.filter(touches).flat()];
  return [...stretches.filter((it) => !touches(it)), [Math.min(...ends), Math.max(...ends)]];
}

export function countOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((days, [first, last]) => days + last - first + 1, 0);
}

/** Each unbroken streak, with the days that count in it. */
function streaksIn({ stretches, excused = [] }: Days): { span: Stretch; days: number }[] {
  return excused.reduce(withDays, stretches).map((span) => ({
    span,
    days: countOf(stretches.filter(([first]) => span[0] <= first && first <= span[1])),
  }));
}

/**
 * `openDay` is the earliest that it still is for any member. From it on, a missing day breaks nothing. It is no more than
 * two days later anywhere, so what begins after that was played by a clock that ran ahead.
 */
export function streakOf(days: Days, openDay: number): number {
  return streaksIn(days)
    .filter(({ span: [first, last] }) => last >= openDay - 1 && first <= openDay + 2)
    .reduce((sum, streak) => sum + streak.days, 0);
}

export function longestStreakOf(days: Days): number {
  return Math.max(0, ...streaksIn(days).map((streak) => streak.days));
}

/** With the days of which an outage took more than half. None is after `today`, where only a clock that leapt can put one. */
export function withOutages(
  days: Days,
  outages: readonly Span[],
  zone: string | null,
  today: number,
): Days {
  const dayAt = (time: number): number => dayOf(localTime(time, zone).date);
  const touched = new Set(outages.flatMap(({ from, until }) => [dayAt(from), dayAt(until)]));
  const isMostlyOff = (day: number): boolean => {
    const [start, end] = [day, day + 1].map((it) =>
      startOf(localTime(it * DAY, null).date, zone),
    ) as [number, number];
    const off = outages.reduce(
      (sum, { from, until }) => sum + Math.max(0, Math.min(until, end) - Math.max(from, start)),
      0,
    );
    return off > (end - start) / 2;
  };
  const excused = [
    ...(days.excused ?? []),
    ...outages.map(({ from, until }): Stretch => [dayAt(from) + 1, dayAt(until) - 1]),
    ...[...touched].filter(isMostlyOff).map((day): Stretch => [day, day]),
  ]
    .map(([first, last]): Stretch => [first, Math.min(last, today)])
    .filter(([first, last]) => first <= last);
  return { stretches: days.stretches, excused: excused.reduce<Stretch[]>(withDays, []) };
}
