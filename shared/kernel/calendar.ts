import { DAY, MINUTE } from './time';

/** A moment on someone's own clock. */
export interface LocalTime {
  /** As `2026-12-25`. */
  date: string;
  /** After midnight. */
  minute: number;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** With no zone it is UTC's. */
export function localTime(time: number, zone: string | null): LocalTime {
  const timeZone = zone ?? 'UTC';
  // Making one takes far longer than using it. Swedish writes dates as ISO 8601 does.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  clocks.set(timeZone, clock);
  const [date = '', hour, minute] = clock.format(time).split(/[ :]/);
  return { date, minute: Number(hour) * 60 + Number(minute) };
}

/** The days from 1970 to a date. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function daysBefore(date: string, days: number): string {
  return localTime((dayOf(date) - days) * DAY, null).date;
}

/** The zone in which a date ends last. */
export const LAST_ZONE = 'Etc/GMT+12';

/** Every zone's offset is a multiple of this. */
const STEP = 15 * MINUTE;

export function mondayOf(date: string): string {
  // Day 0 was a Thursday.
  return daysBefore(date, (((dayOf(date) + 3) % 7) + 7) % 7);
}

export function nextMonday(monday: string): string {
  return daysBefore(monday, -7);
}

/** The first moment of a date in a zone. It is searched for, since a change of the clocks can skip midnight. */
export function startOf(date: string, zone: string | null): number {
  let [before, within] = [(dayOf(date) - 1) * DAY, (dayOf(date) + 1) * DAY];
  while (within - before > STEP) {
    const middle = before + Math.floor((within - before) / 2 / STEP) * STEP;
    if (localTime(middle, zone).date < date) before = middle;
    else within = middle;
  }
  return within;
}
