import type { RefusalCode } from './refusals';

export interface Refused {
  ok: false;
  code: RefusalCode;
}

/** What a decider answers: the events that a command causes (perhaps none), or why it may not. */
export type Decision<Event> = { ok: true; events: readonly Event[] } | Refused;

export function accept<Event>(...events: Event[]): Decision<Event> {
  return { ok: true, events };
}

export function refuse(code: RefusalCode): Refused {
  return { ok: false, code };
}

/** When a command was stored, and the version that it gave its stream. */
export interface Stamp {
  at: number;
  version: number;
}

/** The author of the commands that Magpie gives by itself: deadlines, pairings, forfeits. */
export const SYSTEM = 'house';
