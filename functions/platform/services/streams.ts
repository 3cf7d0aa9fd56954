import type { Dealer } from '../../../shared/game/dealer';
import type { Decision } from '../../../shared/kernel/decision';
import type { RefusalCode } from '../../../shared/kernel/refusals';
import { readToken, signToken, type Keys } from '../keys';
import { Refusal } from '../refusal';
import { streamOf, type Order, type StreamKind } from '../store/log';
import type { Services } from './services';

interface Definition<State, Command, Event> extends StreamKind<State, Event> {
  /** For a command to one that does not exist. */
  missing: RefusalCode;
  versionOf?: (state: State) => number;
  /** Throws if this Magpie cannot go on with it. */
  check?: (state: State) => void;
  decide: (
    state: State | null,
    command: Command,
    at: { id: string; by: string; now: number; dealer: Dealer },
  ) => Decision<Event>;
}

/** The ways to reach the logs of one kind. */
export interface Stream<State, Command> {
  streamOf: (id: string) => string;
  load: (services: Services, id: string) => Promise<State | null>;
  /** What this process last knew, with no read. The log may have gone on since. */
  recall: (services: Services, id: string) => State | null;
  /** `seen` saves a read, if the caller has just loaded it. */
  command: (services: Services, id: string, order: Order<Command>, seen?: State) => Promise<State>;
  hasRun: (services: Services, id: string, order: { by: string; commandId: string }) => boolean;
  invite: (keys: Keys, id: string, ...more: string[]) => string;
  /** The id that an invitation names, and its further fields. Empty unless it is to one of this kind. */
  readInvite: (keys: Keys, invite: string) => string[];
  invited: (services: Services, invite: string) => Promise<State | null>;
}

export function defineStream<State, Command extends { type: string }, Event>(
  kind: Definition<State, Command, Event>,
): Stream<State, Command> {
  const stream: Stream<State, Command> = {
    streamOf: (id) => streamOf(kind, id),
    async load({ log }, id) {
      const { state } = await log.load(kind, id);
      if (state) kind.check?.(state);
      return state;
    },
    recall: ({ log }, id) => log.recall(kind, id),
    async command({ log, dealer }, id, order, seen) {
      const { state } = await log.run(
        kind,
        id,
        order,
        (before, by, now) => kind.decide(before, order.command, { id, by, now, dealer }),
        seen && kind.versionOf ? { state: seen, version: kind.versionOf(seen) } : undefined,
      );
      if (!state) throw new Refusal(kind.missing);
      return state;
    },
    hasRun: ({ log }, id, order) => log.hasRun(kind, id, order),
    invite: (keys, ...fields) => signToken(keys, kind.name, ...fields),
    readInvite: (keys, invite) => readToken(keys, kind.name, invite) ?? [],
    async invited(services, invite) {
      const [id] = stream.readInvite(services.keys, invite);
      return id ? stream.load(services, id) : null;
    },
  };
  return stream;
}
