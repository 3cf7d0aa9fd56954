import { MINUTE, type Span } from '../../../shared/kernel/time';
import { dueRows, isTimer, wake } from './due';
import type { Item, Store } from './store';

// A host that sweeps notes every few minutes that it runs. A gap between two such notes is an outage:
// it was off, asleep or unable to write, or its clock leapt. Nobody's time should run during one.

export const PULSE_KEY = { pk: 'server', sk: 'pulse' };

const BEAT_EVERY = 5 * MINUTE;
const SHORTEST_OUTAGE = 15 * MINUTE;
/** Whatever has a timer hears of an outage at once, so the older ones only back that up. */
const OUTAGES_KEPT = 10;

interface Pulse extends Item {
  at: number;
  outages: Span[];
}

/** Notes that the server runs. A host calls it before each sweep. */
export async function beat(store: Store, now: number): Promise<void> {
  const pulse = await store.get<Pulse>(PULSE_KEY);
  if (!pulse) await store.putNew<Pulse>({ ...PULSE_KEY, at: now, outages: [] });
  else if (Math.abs(now - pulse.at) >= BEAT_EVERY) await follow(store, pulse, now);
}

/** The latest outages, oldest first. One that has only just ended is among them, swept since or not. */
export async function outagesUntil(store: Store, now: number): Promise<Span[]> {
  let pulse = await store.get<Pulse>(PULSE_KEY);
  if (pulse && now - pulse.at >= SHORTEST_OUTAGE) {
    await follow(store, pulse, now);
    pulse = await store.get<Pulse>(PULSE_KEY);
  }
  return pulse?.outages ?? [];
}

async function follow(store: Store, last: Pulse, now: number): Promise<void> {
  const wasOut = now - last.at >= SHORTEST_OUTAGE;
  const outages = [
    // One that ends in the future was measured by a clock that has since been put back.
    ...last.outages.filter(({ until }) => until <= now),
    ...(wasOut ? [{ from: last.at, until: now }] : []),
  ].slice(-OUTAGES_KEPT);
  const pulse = await store.change<Pulse>(PULSE_KEY, (old) =>
    old?.at === last.at ? { ...PULSE_KEY, at: now, outages } : old,
  );
  if (pulse?.at === now && wasOut) await wakeWaiting(store, now);
}

/** So that a deadline is moved now, and not only when it falls due. */
async function wakeWaiting(store: Store, now: number): Promise<void> {
  const waiting = new Set<string>();
  for (const rows of dueRows(store, Number.MAX_SAFE_INTEGER))
    for await (const row of rows) if (isTimer(row) && (row.due ?? 0) > now) waiting.add(row.pk);
  for (const stream of waiting) await wake(store, stream, now);
}

/** As `outagesUntil`, with no write. */
export async function knownOutages(store: Store, now: number): Promise<Span[]> {
  const { at = now, outages = [] } = (await store.get<Pulse>(PULSE_KEY)) ?? {};
  return [...outages, ...(now - at >= SHORTEST_OUTAGE ? [{ from: at, until: now }] : [])].filter(
    ({ until }) => until <= now,
  );
}
