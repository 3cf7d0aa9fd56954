import pLimit, { type LimitFunction } from 'p-limit';
import { settle, showLife, sweep } from '../../app/worker';
import { errorFields, type Services } from '../../platform/services/services';
import type { Item, Key, Store } from '../../platform/store/store';
import { createChores } from './chores';
import type { Database } from './database';

export interface LocalWorker {
  hear: (item: Item) => void;
  /** Sweeps once, unless a sweep is under way. */
  sweep: () => void;
  /** Stands in for the schedule: it shows that the server runs, sweeps, and does the chores. */
  tick: () => void;
  /** Resolves when nothing is being done. */
  idle: () => Promise<void>;
  /** Takes no more work. What is left stays due, for the next start. */
  stop: () => void;
}

/**
 * Of each kind of stream, so that a slow mail server holds up no game. On a busy server the others wait, and one
 * run then does the work of all the turns that a game has had meanwhile.
 */
const AT_ONCE = 32;

/** Stands in for the table's stream: `hear` is told of each new item with a due time. */
export function reportingDue(store: Store, hear: (item: Item) => void): Store {
  return {
    ...store,
    async put(item) {
      await store.put(item);
      if (item.due !== undefined) hear(item);
    },
    async putNew(item) {
      const isNew = await store.putNew(item);
      if (isNew && item.due !== undefined) hear(item);
      return isNew;
    },
  };
}

export function createLocalWorker(services: Services, database: Database): LocalWorker {
  const running = new Set<Promise<unknown>>();
  // For each stream being settled, the marks that have come since its run began.
  const waiting = new Map<string, Key[]>();
  const lanes: Record<string, LimitFunction> = {};
  const doChores = createChores(services, database);
  let sweeping = false;
  let stopped = false;

  function track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error: unknown) => services.logger.error('The sweep failed', errorFields(error)))
      .finally(() => running.delete(tracked));
    running.add(tracked);
  }

  async function drain(stream: string, marks: Key[]): Promise<void> {
    // The answer to the request that woke the worker goes first.
    await new Promise(setImmediate);
    const inTurn = (lanes[stream.split('#')[0] ?? ''] ??= pLimit(AT_ONCE));
    while (marks.length > 0 && !stopped)
      await inTurn(() => stopped || settle(services, stream, marks.splice(0)));
    waiting.delete(stream);
  }

  function sweepOnce(): void {
    if (sweeping || stopped) return;
    sweeping = true;
    track(sweep(services, () => !stopped).finally(() => (sweeping = false)));
  }

  return {
    hear(item) {
      if (stopped || item.due === undefined || item.due > services.clock()) return;
      const marks = waiting.get(item.pk);
      if (marks) return void marks.push(item);
      const first = [item];
      waiting.set(item.pk, first);
      track(drain(item.pk, first));
    },
    sweep: sweepOnce,
    tick() {
      if (stopped) return;
      track(showLife(services).then(sweepOnce));
      track(doChores());
    },
    async idle() {
      while (running.size > 0) await Promise.all(running);
    },
    stop() {
      stopped = true;
    },
  };
}
