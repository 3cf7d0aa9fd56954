import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { SYSTEM, type Decision, type Stamp } from '../../../shared/kernel/decision';
import { Refusal } from '../refusal';
import { backOff } from './backoff';
import { DamagedLog } from './damage';
import { dueAt } from './due';
import { pack, unpack, type StoredEvents } from './packing';
import type { Item, Key, Store } from './store';
import { FORMAT } from './table';

/** A kind of event-sourced thing: a game, a tournament. */
export interface StreamKind<State, Event> {
  name: string;
  evolve: (state: State | null, event: Event, stamp: Stamp) => State;
  needsFollowUp: (events: readonly Event[], by: string, before: State | null) => boolean;
}

/** One command and all that it caused. */
export type LogItem = Item &
  StoredEvents & { format: number; at: number; by: string; commandId: string };

export interface Loaded<State> {
  state: State | null;
  version: number;
}

/** A command, with who gives it. */
export interface Order<Command> {
  command: Command;
  /** By default Magpie itself. */
  by?: string;
  /** Left out by the worker, whose commands are worked out anew from the state each time. */
  commandId?: string;
  expectedVersion?: number;
}

/** The order of a player, who always has a `commandId`. */
export type PlayerOrder<Command> = Order<Command> & { by: string; commandId: string };

/** Called again, on the newer state, if another command gets in first. */
type Decider<State, Event> = (state: State | null, by: string, now: number) => Decision<Event>;

export interface Log {
  load<State, Event>(kind: StreamKind<State, Event>, id: string): Promise<Loaded<State>>;
  /** What this process last knew, with no read. The log may have gone on since. */
  recall<State, Event>(kind: StreamKind<State, Event>, id: string): State | null;
  /** Whether this command is in the log, as it was last loaded. */
  hasRun(kind: { name: string }, id: string, order: { by: string; commandId: string }): boolean;
  /**
   * Stores the command once, however often it comes, and answers the state right after it or later.
   * Throws a `Refusal` if it is refused. `loaded` saves a read when the caller has just made one.
   */
  run<State, Event>(
    kind: StreamKind<State, Event>,
    id: string,
    order: Order<{ type: string }>,
    decide: Decider<State, Event>,
    loaded?: Loaded<State>,
  ): Promise<Loaded<State>>;
}

interface Folded<State> extends Loaded<State> {
  commands: Set<string>;
  /** The latest time in the log. */
  at: number;
}

const LOG = 'log#';
/** More than the longest game has, and about 25 MB. */
const MOST_CACHED_COMMANDS = 25_000;

export function streamOf(kind: { name: string }, id: string): string {
  return `${kind.name}#${id}`;
}

export function logKey(stream: string, version: number): Key {
  return { pk: stream, sk: `${LOG}${String(version).padStart(8, '0')}` };
}

/** Null for an item that is not of a log. */
export function versionOf({ sk }: Key): number | null {
  return sk.startsWith(LOG) ? Number(sk.slice(LOG.length)) : null;
}

export function createLog(store: Store, clock: () => number): Log {
  const cache = new LRUCache<string, Folded<unknown>>({ maxSize: MOST_CACHED_COMMANDS });
  const cached = <State>(stream: string): Folded<State> =>
    (cache.get(stream) ?? { state: null, version: 0, at: 0, commands: new Set() }) as Folded<State>;

  function keep(stream: string, folded: Folded<unknown>): void {
    if (folded.version === 0 || folded.version < cached(stream).version) return;
    // The cache measures a value only when it is new to it, and this one has grown in place.
    cache.delete(stream);
    cache.set(stream, folded, { size: folded.version });
  }

  async function readTail<State, Event>(
    kind: StreamKind<State, Event>,
    stream: string,
  ): Promise<Folded<State>> {
    const folded = cached<State>(stream);
    const from = logKey(stream, folded.version + 1).sk;
    for (const item of await store.all<LogItem>(stream, LOG, { from })) fold(kind, folded, item);
    keep(stream, folded);
    return folded;
  }

  return {
    async load(kind, id) {
      return snapshot(await readTail(kind, streamOf(kind, id)));
    },

    recall: <State, Event>(kind: StreamKind<State, Event>, id: string) =>
      cached<State>(streamOf(kind, id)).state,

    hasRun: (kind, id, { by, commandId }) =>
      cached(streamOf(kind, id)).commands.has(`${by} ${commandId.toLowerCase()}`),

    async run<State, Event>(
      kind: StreamKind<State, Event>,
      id: string,
      order: Order<{ type: string }>,
      decide: Decider<State, Event>,
      loaded?: Loaded<State>,
    ) {
      const { by = SYSTEM, expectedVersion } = order;
      const commandId = order.commandId?.toLowerCase() ?? randomUUID();
      // A move always does something, and a create that did nothing never will.
      const rememberIfIdle =
        order.commandId && expectedVersion === undefined && order.command.type !== 'create';
      const stream = streamOf(kind, id);
      // A command that did nothing is not in the log, and must not do something when it is sent again.
      const receipt = { pk: stream, sk: `idle#${by}#${commandId}` };

      let folded = cached<State>(stream);
      if (!loaded || folded.version < loaded.version) folded = await readTail(kind, stream);
      if (rememberIfIdle && (await store.get(receipt))) return snapshot(folded);

      let failure: unknown;
      for (let conflicts = 1; ; conflicts++) {
        if (folded.commands.has(`${by} ${commandId}`)) return snapshot(folded);
        if (failure) throw failure;
        if (expectedVersion !== undefined && expectedVersion !== folded.version)
          throw new Refusal('stale-version');

        const now = clock();
        // A log's time never runs backwards, though the server's clock may.
        const at = Math.max(now, folded.at);
        const decision = decide(folded.state, by, at);
        if (!decision.ok) throw new Refusal(decision.code);
        if (decision.events.length === 0) {
          if (rememberIfIdle) await store.put(receipt);
          return snapshot(folded);
        }

        const item: LogItem = {
          ...logKey(stream, folded.version + 1),
          ...(kind.needsFollowUp(decision.events, by, folded.state) && dueAt(stream, now)),
          format: FORMAT,
          at,
          by,
          commandId,
          ...pack(decision.events),
        };
        const written = await store.putNew(item).catch((error: unknown) => {
          failure = error;
          return false;
        });
        if (written) {
          fold(kind, folded, item);
          keep(stream, folded);
          return snapshot(folded);
        }
        await backOff(conflicts);
        // A Put that timed out may have landed, so the conflict can be with our own write.
        folded = await readTail(kind, stream);
      }
    },
  };
}

function snapshot<State>({ state, version }: Folded<State>): Loaded<State> {
  return { state, version };
}

/** Requests share a `Folded`, so one may bring an item that another has folded already. */
function fold<State, Event>(
  kind: StreamKind<State, Event>,
  folded: Folded<State>,
  item: LogItem,
): void {
  const version = versionOf(item) ?? 0;
  if (version <= folded.version) return;
  if (version > folded.version + 1)
    throw new DamagedLog(item.pk, `has no version ${folded.version + 1}`);
  if (item.format > FORMAT)
    throw new Error(`${item.pk} was written by a newer Magpie, in format ${item.format}`);

  const events = unpack<Event>(item);
  if (!events) throw new DamagedLog(item.pk, `has an unreadable version ${version}`);

  const stamp = { at: item.at, version };
  let { state } = folded;
  for (const event of events) state = kind.evolve(state, event, stamp);
  folded.state = state;
  folded.version = version;
  folded.at = Math.max(folded.at, item.at);
  folded.commands.add(`${item.by} ${item.commandId}`);
}
