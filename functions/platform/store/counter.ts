import { MINUTE, SECOND } from '../../../shared/kernel/time';
import { randomToken } from '../keys';
import type { Item, Key, Store } from './store';

export interface Allowance {
  name: string;
  most: number;
  /** The count starts again this long after its first use. */
  period: number;
}

/** Short, so that a hundred uses fit in one unit of writing. */
const USE_LENGTH = 6;

/** Two servers' clocks may differ by this much. */
const SKEW = MINUTE;

interface Counter extends Item {
  uses?: Set<string>;
  until: number;
}

function counterKey(name: string): Key {
  return { pk: `allowance#${name}`, sk: 'allowance' };
}

/** Uses up one of an allowance, or answers false if none is left. The same `useId` counts once. */
export async function spend(
  store: Store,
  { name, most, period }: Allowance,
  now: number,
  useId = randomToken(),
): Promise<boolean> {
  const key = counterKey(name);
  // Uses are named, not counted: a write may be made again when its reply is lost.
  const use = useId.slice(0, USE_LENGTH);
  const until = now + period;
  const counter = await store.change<Counter>(key, (old) => {
    // A period that has not begun yet was counted by a clock that has since been put back.
    if (!old?.uses || old.until <= now || old.until > until + SKEW)
      return { ...key, uses: new Set([use]), until, expires: Math.ceil(until / SECOND) };
    return old.uses.size < most ? { ...old, uses: new Set([...old.uses, use]) } : old;
  });
  return counter?.uses?.has(use) ?? false;
}

export async function refund(store: Store, { name }: Allowance, useId: string): Promise<void> {
  await store.change<Counter>(counterKey(name), (old) => {
    const uses = new Set(old?.uses);
    if (!old || !uses.delete(useId.slice(0, USE_LENGTH))) return old;
    return uses.size > 0 ? { ...old, uses } : null;
  });
}
