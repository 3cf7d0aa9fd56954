import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SECOND } from '../../../shared/kernel/time';
import { StoreFault } from '../../platform/store/faults';
import { openSqlite } from '../../platform/store/sqlite';
import {
  asFault,
  commitsIn,
  connect,
  connectAsItLies,
  PAGE_BYTES,
  using,
} from '../../platform/store/sqlite-file';
import type { Store } from '../../platform/store/store';
import {
  DATABASE,
  GUARD,
  guardedCommits,
  holdsData,
  install,
  isOfVersionOne,
  lockFolder,
  openGuard,
  READY,
  writeGuard,
} from './folder';
import { FolderDamaged, folderError, folderInUse } from './folder-faults';
import { moveIn, removeOldFiles, type Witness } from './move-in';
import { makeReady } from './new-database';
import { isPersonal } from './personal';

export interface Database {
  store: Store;
  /** Forgets what has expired or been deleted. DynamoDB needs no help with that. */
  tidy?: (now: number) => Promise<void>;
  close: () => void;
}

export interface FolderDatabase extends Database {
  /** Whether a server is running on it. */
  isServed: boolean;
  /** What is wrong anywhere in it. It reads everything. */
  damage: () => Promise<string[]>;
}

export interface Opening {
  /** A server keeps the folder to itself. A command works beside one. */
  isServer?: boolean;
  now?: number;
  witness?: Witness;
}

export const SILENT: Witness = { say: () => {}, progress: () => {} };

/** Opens a data folder, which is first made, or moved in from version 1.0, if need be. */
export async function openDatabase(folder: string, opening: Opening = {}): Promise<FolderDatabase> {
  const { isServer = false, now = Date.now(), witness = SILENT } = opening;
  let unlock: (() => void) | null = null;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    // A command holds the lock for a moment, as it opens.
    unlock = lockFolder(folder, isServer ? SECOND / 2 : 0);
    if (unlock) await prepare(folder, now, witness);
    else if (isServer || !existsSync(join(folder, DATABASE))) throw folderInUse(folder);
    const database = connectTo(folder);
    if (!isServer) unlock?.();
    return {
      ...database,
      isServed: isServer || !unlock,
      close() {
        database.close();
        unlock?.();
      },
    };
  } catch (error) {
    unlock?.();
    throw folderError(folder, error);
  }
}

async function prepare(folder: string, now: number, witness: Witness): Promise<void> {
  if (isOfVersionOne(folder)) await moveIn(folder, now, witness);
  if (!holdsData(folder)) await makeReady(folder, () => [], SILENT.progress);
  if (!existsSync(join(folder, DATABASE)) && existsSync(join(folder, READY))) install(folder);

  const commits = guardedCommits(folder);
  const damage = damageAtAGlance(join(folder, DATABASE), commits ?? 0);
  if (damage) throw new FolderDamaged(folder, [`${DATABASE} ${damage}`]);
  if (commits !== null) return;
  witness.say(
    `The file ${join(folder, GUARD)} was missing or cut short, and is written again. It holds no games.`,
  );
  writeGuard(folder);
}

/** It only reads, and takes no longer for a large database. */
function damageAtAGlance(file: string, commits: number): string | null {
  const sizeOf = (path: string): number | undefined =>
    statSync(path, { throwIfNoEntry: false })?.size;
  const [size, hasLog] = [sizeOf(file), Boolean(sizeOf(`${file}-wal`))];
  if (size === undefined) return 'is missing';
  // After a kill, the log holds whatever was being moved into the file.
  if (size === 0 || (!hasLog && size % PAGE_BYTES !== 0)) return 'is cut short';
  try {
    const lost =
      commits -
      using(hasLog ? connect(file, { readOnly: true }) : connectAsItLies(file), commitsIn);
    return lost > 0 ? `or its log has lost the last ${lost} commits` : null;
  } catch (error) {
    const fault = asFault(error);
    if (!(fault instanceof StoreFault) || fault.code !== 'disk-failed') throw error;
    return `is cut short or spoilt (${fault.message})`;
  }
}

function connectTo(folder: string): Omit<FolderDatabase, 'isServed'> {
  const guard = openGuard(folder);
  const sqlite = openSqlite(join(folder, DATABASE), {
    hasLog: true,
    isPersonal,
    onCommit: (count) => guard.count(count),
  });
  let isOpen = true;
  return {
    store: sqlite.store,
    async tidy(now) {
      await sqlite.removeExpired(now).finally(() => sqlite.emptyLog());
      await removeOldFiles(folder, now);
    },
    async damage() {
      try {
        const items = sqlite.store.scan();
        while (!(await items.next()).done);
        return sqlite
          .check()
          .map((finding) => `${DATABASE} is spoilt (${finding.replace(/\s+/g, ' ')})`);
      } catch (error) {
        if (!(error instanceof StoreFault)) throw error;
        return [`${DATABASE} is spoilt (${error.message})`];
      }
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      sqlite.close();
      guard.close();
    },
  };
}
