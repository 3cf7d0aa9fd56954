import { existsSync } from 'node:fs';
import { readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { diskAt } from '../../hosts/local/disk';
import type { Keys } from '../../platform/keys';
import type { FolderOptions } from '../installation/server-options';
import { counted } from '../terminal/progress';
import { jsonOf } from './format';
import { signingKeyIn } from './read';

// The folder of daily backups. It may hold another installation's too, and its disk may be unplugged.

export interface Copy {
  file: string;
  /** As 2027-03-01. */
  date: string;
  size: number;
  madeAt: number;
}

export interface Contents {
  /** This installation's whole backups, oldest first. */
  own: Copy[];
  foreign: Copy[];
  /** What a backup of this installation that failed has left. */
  leftOver: string[];
  isUnplugged: boolean;
}

/** In the data folder, which a backup does not carry to another computer. */
interface Memory {
  /** Where a backup was last made. */
  folder?: string;
  /** Why the latest try failed. */
  failure?: string;
}

const NAME = /^magpie-(\d{4}-\d\d-\d\d)(?:-\w{8})?\.jsonl\.gz(\.damaged|\.\w{8}\.partial)?$/;
const DAILY_KEPT = 7;
const MONTHLY_KEPT = 6;

const memoryFile = ({ data }: FolderOptions): string => join(data, 'backups.json');

export async function recall(options: FolderOptions): Promise<Memory> {
  return jsonOf(await readFile(memoryFile(options), 'utf8').catch(() => '')) ?? {};
}

export async function remember(options: FolderOptions, memory: Memory): Promise<void> {
  const before = await recall(options);
  const text = JSON.stringify({ ...before, ...memory });
  // On a full disk it cannot, and the old memory must then stay whole.
  if (text !== JSON.stringify(before))
    await writeFile(`${memoryFile(options)}.partial`, text)
      .then(() => rename(`${memoryFile(options)}.partial`, memoryFile(options)))
      .catch(() => {});
}

/** Takes the backups' folder as it is now, though it may be empty. */
export function startAfresh(options: FolderOptions): Promise<void> {
  return remember(options, { folder: undefined, failure: undefined });
}

/** A backup is an installation's own if it begins with its keys. */
export async function lookAtBackups(
  options: FolderOptions,
  { signingKey }: Keys,
): Promise<Contents> {
  const { data, backups: folder, isBackupsMade } = options;
  const contents: Contents = { own: [], foreign: [], leftOver: [], isUnplugged: false };
  for (const name of (await readdir(folder).catch(() => [])).sort()) {
    const [, date, unfinished] = NAME.exec(name) ?? [];
    if (!date) continue;
    const file = join(folder, name);
    const [key, { size, mtimeMs }] = await Promise.all([signingKeyIn(file), stat(file)]);
    if (unfinished && (key ?? signingKey) === signingKey) contents.leftOver.push(file);
    if (unfinished || !key) continue;
    contents[key === signingKey ? 'own' : 'foreign'].push({
      file,
      date,
      size,
      madeAt: Math.floor(mtimeMs),
    });
  }
  // Where a disk is not mounted, its path is missing or leads to an empty folder on the main one.
  const wasUsed = (await recall(options)).folder === resolve(folder);
  const isGone =
    contents.own.length === 0 && (wasUsed || (isBackupsMade === true && !existsSync(folder)));
  return { ...contents, isUnplugged: isGone && !resolve(folder).startsWith(resolve(data) + sep) };
}

export function unpluggedText({ backups }: FolderOptions): string {
  return `The backups in ${backups} are not there. Plug their disk in, or start afresh with magpie setup --backups ${backups}`;
}

export function foreignText({ backups }: FolderOptions, { foreign }: Contents): string | null {
  const latest = foreign.at(-1);
  if (!latest) return null;
  return (
    `Found ${counted(foreign.length, 'backup')} of another Magpie in ${backups}, and will not touch them. ` +
    `To go on with that family, restore the latest into an empty folder: magpie restore --data DIR ${latest.file}`
  );
}

/**
 * Those to keep of `own`: the last seven and the first of each of the last six months, newest first for as long as
 * they fit the budget, and always `last`. They are counted, not aged, so neither a long stop nor a wrong clock can leave none.
 */
export function worthKeeping(own: readonly Copy[], last: Copy, budget: number): Copy[] {
  const month = (copy?: Copy): string | undefined => copy?.date.slice(0, '2027-01'.length);
  const monthly = own.filter((copy, index) => month(copy) !== month(own[index - 1]));
  const wanted = new Set([...own.slice(-DAILY_KEPT), ...monthly.slice(-MONTHLY_KEPT)]);
  let used = last.size;
  return own
    .toReversed()
    .filter((copy) => copy === last || (wanted.has(copy) && (used += copy.size) <= budget))
    .reverse();
}

/** Backups may take half of the room that the disk has for them. Answers those that stay. */
export async function prune(folder: string, own: readonly Copy[], last: Copy): Promise<Copy[]> {
  const room = own.reduce((total, { size }) => total + size, (await diskAt(folder)).spare);
  const kept = worthKeeping(own, last, room / 2);
  for (const { file } of own.filter((copy) => !kept.includes(copy)))
    await rm(file, { force: true });
  return kept;
}
