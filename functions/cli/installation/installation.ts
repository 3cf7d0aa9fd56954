import { FEATURES } from '../../app/features';
import { NotAllRebuilt, rebuild } from '../../app/rebuild';
import { terminalLogger } from '../../hosts/local/server';
import { UserError } from '../../hosts/local/user-error';
import type { Keys } from '../../platform/keys';
import { createSenders, type SenderSettings } from '../../platform/senders/senders';
import { createServices, type Services } from '../../platform/services/services';
import { RESTORE_MARKER } from '../../platform/store/restoring';
import type { Store } from '../../platform/store/store';
import type { FolderOptions } from './server-options';

/** A local folder or a deployed stack, as the operator's commands see it. */
export interface Installation {
  /** For messages: "the folder ./magpie-data". */
  name: string;
  /** Null for a folder. */
  region: string | null;
  /** Where a folder's data and daily backups are. */
  folder?: FolderOptions;
  /** Whether a server or a stack may be writing to it. */
  live: boolean;
  address: string;

  store: Store;
  /** What is wrong in a folder's files. */
  damage?: () => Promise<string[]>;
  readKeys(): Promise<Keys | null>;
  writeKeys(keys: Keys): Promise<void>;
  mailSettings(): Promise<SenderSettings>;
  /** Why a stack's latest deploy failed, or null if it did not. */
  failedDeploy?: () => Promise<string | null>;
  close(): void;
}

export const RESUME_ADVICE = 'Run magpie restore again with the same file to finish it.';

/** The keys of an installation that has been started and is not half restored. */
export async function keysOfWhole(installation: Installation): Promise<Keys> {
  const { store, name } = installation;
  if (await store.get(RESTORE_MARKER))
    throw new UserError(`A restore into ${name} is not finished. ${RESUME_ADVICE}`);
  const keys = await installation.readKeys();
  if (!keys) throw new UserError(`There are no keys for ${name}. Start or deploy it first.`);
  return keys;
}

/** Services for a command, which sends nothing. */
export async function servicesOf(installation: Installation): Promise<Services> {
  const { store, address } = installation;
  return createServices({
    features: FEATURES,
    store,
    keys: await keysOfWhole(installation),
    clock: Date.now,
    senders: createSenders({}),
    logger: terminalLogger,
    settings: { address, loopbackOnly: false, openSignUp: false, pushOrigins: [], release: '' },
  });
}

/** Answers how many logs it read. */
export async function rebuildLists(installation: Installation): Promise<number> {
  return rebuild(await servicesOf(installation)).catch((error: unknown) => {
    if (!(error instanceof NotAllRebuilt)) throw error;
    throw new UserError(`${error.message}. magpie doctor names any damage.`);
  });
}
