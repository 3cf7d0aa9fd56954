import { createHash } from 'node:crypto';
import { renameSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bulkWriter } from '../../platform/store/bulk';
import { itemIn, lineOf } from '../../platform/store/notation';
import { openSqlite } from '../../platform/store/sqlite';
import { createFile } from '../../platform/store/sqlite-file';
import { DATABASE, READY, syncFolder } from './folder';
import { FolderDamaged } from './folder-faults';
import { isPersonal } from './personal';
import { UserError } from './user-error';

/** Hears how many items a step has done. `total` is absent where it is not known. */
export type Progress = (step: string, done: number, total?: number) => void;

/** Yields the lines of the items to write, and may use the folder `scratch` meanwhile. */
export type Source = (scratch: string) => AsyncIterable<string> | Iterable<string>;

/** Tells whether two sets of lines are the same, in whatever order they come. */
function createTally(): { add(line: string): void; count: number; sum: bigint } {
  return {
    count: 0,
    sum: 0n,
    add(line) {
      this.count++;
      this.sum += createHash('sha256').update(line).digest().readBigUInt64BE();
    },
  };
}

/**
 * Writes a database beside the folder's own, reads it back, and only then calls it ready. Answers how many items
 * it holds. After a kill it begins again.
 */
export async function makeReady(
  folder: string,
  source: Source,
  progress: Progress,
): Promise<number> {
  const scratch = join(folder, 'unfinished');
  const file = join(scratch, DATABASE);
  const [given, found] = [createTally(), createTally()];
  await rm(scratch, { recursive: true, force: true });
  try {
    await mkdir(scratch, { mode: 0o700 });
    createFile(file);
    const sqlite = openSqlite(file, { hasLog: false, isPersonal, onCommit: () => {} });
    try {
      const writer = bulkWriter(sqlite.store);
      for await (const line of source(scratch)) {
        const item = itemIn(line);
        if (!item) throw new FolderDamaged(folder, ['an item cannot be read']);
        progress('Copying', given.count);
        given.add(lineOf(item));
        await writer.add(item, line.length);
      }
      await writer.flush();
      for await (const item of sqlite.store.scan()) {
        progress('Checking', found.count, given.count);
        found.add(lineOf(item));
      }
    } finally {
      sqlite.close();
    }
    if (given.count !== found.count || given.sum !== found.sum)
      throw new UserError(
        `What was written in ${folder} did not read back the same. Nothing was changed.`,
      );
    renameSync(file, join(folder, READY));
    syncFolder(folder);
    return found.count;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
