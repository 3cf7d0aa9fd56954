import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { refusalFor } from '../../platform/store/faults';
import { asFault, connect } from '../../platform/store/sqlite-file';

// The files of a data folder.

export const DATABASE = 'magpie.sqlite';
/** A whole database that is about to take its place. */
export const READY = `${DATABASE}.ready`;
/** Version 1.0 kept its database in a folder of this name, and cannot start where it is a file. */
export const GUARD = 'db';

const GUARD_TEXT = `\nThis counts the commits of ${DATABASE}, and keeps an older Magpie from starting here.\n`;
const DIGITS = 12;
/** SQLite needs some room to open, even to be read. The guard holds that while Magpie is stopped. */
const BALLAST = 64 * 1024;

export function holdsData(folder: string): boolean {
  return [DATABASE, READY, GUARD].some((name) => existsSync(join(folder, name)));
}

export function isOfVersionOne(folder: string): boolean {
  return statSync(join(folder, GUARD), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/**
 * Takes the folder for this process, and answers how to give it back, or null if another has it. The lock is
 * SQLite's own, on an empty file, so it ends with the process however that ends.
 */
export function lockFolder(folder: string, timeout = 0): (() => void) | null {
  const connection = connect(join(folder, 'magpie.lock'), { timeout });
  try {
    connection.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => void (connection.isOpen && connection.close());
  } catch (error) {
    connection.close();
    if (refusalFor(asFault(error) as Error) === 'try-again') return null;
    throw error;
  }
}

export function isServed(folder: string): boolean {
  const unlock = holdsData(folder) ? lockFolder(folder) : () => {};
  unlock?.();
  return unlock === null;
}

const counted = (commits: number): string => String(commits).padStart(DIGITS, '0');

/** How many commits the database must hold at least. Null if the guard is missing or cut short. */
export function guardedCommits(folder: string): number | null {
  const file = join(folder, GUARD);
  const text = existsSync(file) ? readFileSync(file, 'latin1') : '';
  return text.startsWith(GUARD_TEXT, DIGITS) ? Number(text.slice(0, DIGITS)) : null;
}

export function writeGuard(folder: string): void {
  writeFileSync(join(folder, GUARD), counted(0) + GUARD_TEXT, { mode: 0o600, flush: true });
}

/**
 * SQLite drops in silence whatever follows a bad or missing part of its write-ahead log. So each commit is counted
 * here too. That is not synced: a count that is behind only checks less.
 */
export function openGuard(folder: string): { count(commits: number): void; close(): void } {
  const file = join(folder, GUARD);
  const descriptor = openSync(file, 'r+');
  ftruncateSync(descriptor, DIGITS + GUARD_TEXT.length);
  function ifThereIsRoom(write: () => unknown): void {
    try {
      write();
    } catch {
      // The data is safe without it.
    }
  }
  return {
    count: (commits) => ifThereIsRoom(() => writeSync(descriptor, counted(commits), 0)),
    close() {
      closeSync(descriptor);
      ifThereIsRoom(() => appendFileSync(file, ' '.repeat(BALLAST)));
    },
  };
}

/** Puts the ready database in place. It is safe to repeat after a kill. */
export function install(folder: string): void {
  for (const ending of ['-wal', '-shm']) rmSync(join(folder, DATABASE + ending), { force: true });
  writeGuard(folder);
  renameSync(join(folder, READY), join(folder, DATABASE));
  syncFolder(folder);
}

/** Makes the renames in a folder outlast a power cut. Windows cannot, and needs not. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
