import type { PlayerData } from '../../../shared/contract/player-data';
import type { RouteName } from '../../../shared/contract/routes';
import type { Item, Key } from '../store/store';

/** A route's code. `load` only reads, and runs beside the sign-in check. */
export interface Endpoint<Services> {
  name: RouteName;
  load?: (services: Services, params: never) => Promise<unknown>;
  handle: (request: never) => Promise<unknown>;
}

/** A kind of stream that the worker looks after. */
export interface StreamWork<Services> {
  /**
   * Reloads one stream, works out what should now be true, and makes it so. It must be safe to run
   * twice, at once and out of order, and must set a timer for whatever it leaves until later.
   */
  settle: (services: Services, id: string) => Promise<void>;
  /** Writes again all that is derived from the stream's log. It creates no notices. */
  rebuild?: (services: Services, id: string) => Promise<void>;
}

/** What a player's download and their deletion do with one kind of stored item. */
export interface Claim {
  /** The part of the download that holds it. Null if it is a secret, or only bookkeeping. */
  exported: keyof PlayerData | 'games' | 'duels' | 'runs' | null;
  /** What is `kept` holds ids at most, which name nobody once the profile is gone. */
  erased: 'removed' | 'emptied' | 'kept';
  /** It works at one address only, as a browser's cookie and push subscription do. */
  isBoundToAddress?: true;
  /** A rebuild writes it again, though never over one that is ahead of its log. A repair removes it first. */
  isDerived?: true;
  /** Whether a rebuild writes this one again if it is missing. A repair leaves it, since its log may be lost. */
  isRebuilt?: (item: Item) => boolean;
}

/** All that the rest of the server knows of a feature. */
export interface Declaration<Services> {
  endpoints: readonly Endpoint<Services>[];
  /** By the part of a stream's name before the `#`. */
  streams?: Record<string, StreamWork<Services>>;
  /** What it wants to be told by lower features, which cannot import it. */
  hears?: readonly { topic: object; hear: (services: Services, said: never) => Promise<unknown> }[];
  /** By kind, how the facts that it gives to `features/notices` are checked and worded. */
  news?: Record<
    string,
    { role: string; check: (services: Services, asked: never) => Promise<unknown> }
  >;
  /** By how an item's partition key and sort key begin. */
  items: Record<`${string} ${string}`, Claim>;
  /** Brings what an earlier release stored about a player up to date. Safe to repeat, and beside requests. */
  upgradePlayer?: (services: Services, playerId: string) => Promise<void>;
  /** Its parts of a player's download. */
  exportPlayer?: (services: Services, playerId: string) => Promise<Partial<PlayerData>>;
  /** Erases what lies outside the player's own partition, which goes afterwards. Safe to repeat. */
  erasePlayer?: (services: Services, playerId: string) => Promise<void>;
}

export function claimsOn(
  { pk, sk }: Key,
  features: readonly Pick<Declaration<never>, 'items'>[],
): Claim[] {
  return features
    .flatMap(({ items }) => Object.entries(items))
    .filter(([starts]) => {
      const [partition = '', sort = ''] = starts.split(' ');
      return pk.startsWith(partition) && sk.startsWith(sort);
    })
    .map(([, claim]) => claim);
}

/** Ids and counts, which are in no download and outlive a deletion. */
export const BOOKKEEPING: Claim = { exported: null, erased: 'kept' };
