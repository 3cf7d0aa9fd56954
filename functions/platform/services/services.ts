import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { BackupTrouble } from '../../../shared/contract/backups';
import type { Dealer } from '../../../shared/game/dealer';
import type { Keys } from '../keys';
import type { Senders } from '../senders/senders';
import { createLog, type Log } from '../store/log';
import { watchRestore } from '../store/restoring';
import type { Store } from '../store/store';
import type { Declaration } from './feature';

export interface Settings {
  /** The origin to put in links, with no slash at its end. */
  address: string;
  /** Only this computer can reach the server: no invitation is needed, and no rate is limited. */
  loopbackOnly: boolean;
  openSignUp: boolean;
  /** Further origins that push endpoints may have. */
  pushOrigins: readonly string[];
  /** Changes with every build. */
  release: string;
}

/** Give it ids and codes: never a token, an address, a name or a face. */
export interface Logger {
  info(message: string, fields?: Record<string, unknown>): void;
  /** What an operator should see, and is no fault of Magpie's: it sets off no alarm. */
  warn(message: string, fields?: Record<string, unknown>): void;
  error(message: string, fields?: Record<string, unknown>): void;
}

/** The backups that a host makes by itself. */
export interface Backups {
  /** As of the latest look, which is hourly. */
  status(): { latestAt: number | null; trouble: BackupTrouble | null };
  /** Makes today's, unless it is there. */
  keepUp(): Promise<void>;
  /** Makes one now, and answers its file. */
  fresh(): Promise<{ name: string; bytes: ReadableStream }>;
}

export type Feature = Declaration<Services>;

/** What a host provides. */
export interface Provisions {
  features: readonly Feature[];
  store: Store;
  clock: () => number;
  keys: Keys;
  settings: Settings;
  senders: Senders;
  logger: Logger;
  dealer?: Dealer;
  /** Null on AWS, where an answer is too small for one, and DynamoDB keeps the past itself. */
  backups?: Backups | null;
}

/** Everything outside the code that the API and the worker use. */
export interface Services extends Required<Provisions> {
  log: Log;
  isRestoring: () => Promise<boolean>;
}

export const fairDealer: Dealer = {
  lot: (below) => randomInt(below),
  salt: () => randomBytes(16).toString('hex'),
  sha256: (text) => createHash('sha256').update(text, 'utf8').digest('hex'),
};

export function createServices(provisions: Provisions): Services {
  const { store, clock, dealer = fairDealer, backups = null } = provisions;
  return {
    ...provisions,
    dealer,
    backups,
    log: createLog(store, clock),
    isRestoring: watchRestore(store),
  };
}

export function errorFields(error: unknown): Record<string, unknown> {
  return { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}
