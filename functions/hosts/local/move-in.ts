import { existsSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '../../../shared/kernel/time';
import { itemIn } from '../../platform/store/notation';
import { isSameKey } from '../../platform/store/store';
import { DATABASE, GUARD, install, READY } from './folder';
import { FolderDamaged, folderInUse } from './folder-faults';
import { KEYS_KEY } from './keys';
import { makeReady, type Progress } from './new-database';
import { UserError } from './user-error';

// From the LevelDB of version 1.0 to SQLite. Until the old files are set aside they are the database, and a
// kill costs only the copying. From then on the new one is ready.

export interface Witness {
  say: (text: string) => void;
  progress: Progress;
}

const ASIDE = 'before-sqlite-';
const KEPT_DAYS = 30;
const DAMAGED = 'db-damaged-';
/** As long as the oldest daily backup. */
const DAMAGED_KEPT_DAYS = 180;

function setAside(folder: string, prefix = ASIDE): string[] {
  return readdirSync(folder).filter((name) => name.startsWith(prefix));
}

/** With `repair`, it takes what can be read of damaged files, and answers what was wrong. */
export async function moveIn(
  folder: string,
  now: number,
  { say, progress }: Witness,
  repair = false,
): Promise<{ items: number; damage: string[]; original: string }> {
  const { damageIn, isInUse, linesIn } = await import('../leveldb/old-folder');
  const path = join(folder, GUARD);
  if (
    existsSync(join(folder, DATABASE)) ||
    (existsSync(join(folder, READY)) && setAside(folder).length > 0)
  )
    throw new UserError(
      `${folder} holds two databases, since an older Magpie has run on it. Move the folder ${path} away to go on with the newer.`,
    );
  if (await isInUse(path)) throw folderInUse(folder);

  // Version 1.0 removes this file when it stops cleanly.
  const running = join(folder, 'running.json');
  const damage = await damageIn(path, existsSync(running));
  if (damage.length > 0 && !repair) throw new FolderDamaged(folder, damage);
  if (damage.length === 0 && (await damageIn(path, false)).length > 0)
    say('Magpie was stopped in the middle of a write, which is left out.');

  async function* lines(scratch: string): AsyncGenerator<string> {
    let hasKeys = false;
    for await (const line of linesIn(path, join(scratch, 'copy'), damage.length > 0)) {
      const item = itemIn(line);
      hasKeys ||= item !== null && isSameKey(item, KEYS_KEY);
      if (item || !repair) yield line;
    }
    if (hasKeys || existsSync(running)) return;
    damage.push('it holds no keys');
    if (!repair) throw new FolderDamaged(folder, damage);
  }

  say(`Moving ${folder} into its new database. This happens once.`);
  const before = stateOf(path);
  const items = await makeReady(folder, lines, progress);
  if ((await isInUse(path)) || stateOf(path) !== before) throw folderInUse(folder);

  const original = join(folder, damage.length > 0 ? damagedName(now) : ASIDE + stampOf(now));
  renameSync(path, original);
  rmSync(running, { force: true });
  install(folder);
  if (damage.length === 0)
    say(`Moved ${items} items. The old files stay in ${original} for ${KEPT_DAYS} days.`);
  return { items, damage, original };
}

/** Changes if anything is written there. */
function stateOf(path: string): string {
  const files = readdirSync(path).filter((name) => /\.(log|ldb)$/.test(name));
  return files.map((name) => `${name} ${statSync(join(path, name)).size}`).join();
}

/** As 2027-03-01T180000. */
function stampOf(time: number): string {
  return new Date(time).toISOString().slice(0, 19).replaceAll(':', '');
}

export function damagedName(now: number): string {
  return DAMAGED + stampOf(now);
}

/** They hold what has been deleted since, as a backup does. */
export async function removeOldFiles(folder: string, now: number): Promise<void> {
  const olderThan = (prefix: string, days: number): string[] =>
    setAside(folder, prefix).filter((it) => it < prefix + stampOf(now - days * DAY));
  for (const name of [...olderThan(ASIDE, KEPT_DAYS), ...olderThan(DAMAGED, DAMAGED_KEPT_DAYS)])
    await rm(join(folder, name), { recursive: true });
}
