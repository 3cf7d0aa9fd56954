import type { Stamp } from '../kernel/decision';
import { HOUR, type Span } from '../kernel/time';
import type { Life } from './seats';
import type { Seat, Turn } from './state';

export function startedTurn(
  seats: readonly Pick<Seat, 'awayUntil'>[],
  seat: number,
  since: Stamp,
): Turn {
  return { seat, since, spent: 0, clockFrom: Math.max(since.at, seats[seat]?.awayUntil ?? 0) };
}

/** Stops the turn's clock at `now`, to run again from `until`, or at once if that is null. */
export function pausedTurn(turn: Turn, now: number, until: number | null): Turn {
  const spent = turn.spent + Math.max(0, now - turn.clockFrom);
  return { ...turn, spent, clockFrom: Math.max(now, until ?? 0) };
}

/** Whether the turn's clock ran, or should have, before an outage ended. */
export function ranDuring({ clockFrom }: Turn, outage: Span): boolean {
  return clockFrom < outage.until;
}

/** Infinite where there is no time limit. */
export function deadlineOn({ setup }: Pick<Life, 'setup'>, { clockFrom, spent }: Turn): number {
  return clockFrom + (setup.options.turnHours ?? Infinity) * HOUR - spent;
}

/** As the API gives it: null if there is no clock, or no time limit. */
export function deadlineOf(
  life: Pick<Life, 'setup'>,
  clock: Turn | null | undefined,
): number | null {
  return clock && life.setup.options.turnHours !== null ? deadlineOn(life, clock) : null;
}
