import { copyFile, mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';

// Version 1.0 kept a family in dynalite's LevelDB. This folder is loaded only to move such a database in.

/** How dynalite begins the key of each item. Its value is the item in DynamoDB's JSON. */
const ITEMS = 'item-magpie~';

/** Whether an older Magpie has the database open. It neither opens nor makes one. */
export function isInUse(path: string): Promise<boolean> {
  return new Level(path, { createIfMissing: false, errorIfExists: true }).open().then(
    () => false,
    ({ cause }: { cause?: { code?: string } }) => cause?.code === 'LEVEL_LOCKED',
  );
}

/** Reads a copy, since opening makes damage final: LevelDB deletes each file that it cannot place or has half read. */
export async function* linesIn(
  path: string,
  copy: string,
  isDamaged: boolean,
): AsyncGenerator<string> {
  await mkdir(copy, { mode: 0o700 });
  const wanted = isDamaged ? /\.(log|ldb)$/ : /\.(log|ldb)$|^CURRENT$|^MANIFEST/;
  for (const name of (await readdir(path)).filter((it) => wanted.test(it))) {
    await copyFile(join(path, name), join(copy, name)).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EIO' || !isDamaged) throw error;
    });
  }
  // Its types are those that it shares with browsers, which have no repair.
  if (isDamaged) await (Level as unknown as { repair(path: string): Promise<void> }).repair(copy);
  const database = new Level(copy);
  try {
    yield* database.values({ gte: ITEMS, lt: `${ITEMS}\xff` });
  } finally {
    await database.close();
  }
}

export { damageIn } from './damage';
