import { existsSync } from 'node:fs';
import { addressOf } from '../../hosts/local/address';
import { openDatabase } from '../../hosts/local/database';
import { holdsData } from '../../hosts/local/folder';
import { KEYS_KEY, storedKeys } from '../../hosts/local/keys';
import { UserError } from '../../hosts/local/user-error';
import type { Store } from '../../platform/store/store';
import { terminalWitness } from '../terminal/progress';
import type { Installation } from './installation';
import type { FolderOptions } from './server-options';
import { settingsFile } from './settings';

/** A mistyped folder is refused, unless `mayBeNew`: an empty backup of it would pass for a good one. */
export async function openFolder(
  options: FolderOptions,
  { mayBeNew = false } = {},
): Promise<Installation> {
  const { data } = options;
  if (!mayBeNew && !holdsData(data)) {
    throw new UserError(
      existsSync(settingsFile({ data }))
        ? `Magpie has not run in ${data} yet. Start its service, or run magpie serve.`
        : `${data} holds no Magpie data. Name the data folder with --data, or a deployed stack with --stack.`,
    );
  }
  const { store, isServed, damage, close } = await openDatabase(data, {
    witness: terminalWitness(),
  });
  return { ...folderAt(options, store), live: isServed, damage, close };
}

/** A folder as its own server sees it. */
export function folderAt(options: FolderOptions, store: Store): Installation {
  const { data, publicUrl, host = '127.0.0.1', port, smtpUrl, mailFrom } = options;
  return {
    name: `the folder ${data}`,
    region: null,
    folder: options,
    live: true,
    address: publicUrl ?? addressOf(host, port),
    store,
    readKeys: () => storedKeys(store),
    writeKeys: (keys) => store.put({ ...KEYS_KEY, keys }),
    mailSettings: async () => ({ smtpUrl, mailFrom }),
    close: () => {},
  };
}
