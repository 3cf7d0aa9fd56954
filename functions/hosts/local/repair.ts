import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { salvage } from '../../platform/store/sqlite-salvage';
import { openDatabase } from './database';
import { DATABASE, holdsData, install, isOfVersionOne, lockFolder } from './folder';
import { FolderDamaged, folderError } from './folder-faults';
import { damagedName, moveIn, type Witness } from './move-in';
import { makeReady } from './new-database';
import { UserError } from './user-error';

export interface Repaired {
  items: number;
  damage: readonly string[];
  /** Where the damaged files now are, as they were. */
  original: string;
}

/** Puts a new database in the place of a damaged one, with what can be read of it. Null if it is whole. */
export async function repairFiles(folder: string, witness: Witness): Promise<Repaired | null> {
  const damage = holdsData(folder) ? await damageOf(folder, witness) : [];
  if (damage.length === 0) return null;
  const unlock = lockFolder(folder);
  if (!unlock) throw new UserError(`Stop the Magpie that is running on ${folder} first.`);
  try {
    if (isOfVersionOne(folder)) return await moveIn(folder, Date.now(), witness, true);
    const file = join(folder, DATABASE);
    if (!existsSync(file))
      throw new UserError(
        `${file} is missing, so there is nothing to save. Restore a backup into a new folder.`,
      );
    const items = await makeReady(folder, (scratch) => salvage(file, scratch), witness.progress);
    const original = join(folder, damagedName(Date.now()));
    mkdirSync(original, { mode: 0o700 });
    for (const name of [DATABASE, `${DATABASE}-wal`].filter((it) => existsSync(join(folder, it))))
      renameSync(join(folder, name), join(original, name));
    install(folder);
    return { items, damage, original };
  } catch (error) {
    throw folderError(folder, error);
  } finally {
    unlock();
  }
}

async function damageOf(folder: string, witness: Witness): Promise<readonly string[]> {
  try {
    const database = await openDatabase(folder, { witness });
    return await database.damage().finally(database.close);
  } catch (error) {
    if (error instanceof FolderDamaged) return error.damage;
    throw error;
  }
}
