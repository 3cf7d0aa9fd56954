import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { SECOND } from '../../../shared/kernel/time';
import { StoreFault } from './faults';
import { itemIn } from './notation';
import { isSameKey, type Item, type Key } from './store';

// How items lie in a SQLite file. The driver has the API of node:sqlite, which needs Node 22, and is named only here.
// Its `close` takes effect only once a connection's statements have been collected, and its `iterate` can outlive its statement.

export type Connection = DatabaseSyncInstance;

export interface Row extends Key {
  checksum: number;
  line: string;
}

export const PAGE_BYTES = 4096;
/** For another process's write, as when a command runs beside the server. */
export const LONGEST_WAIT = 5 * SECOND;

/**
 * SQLite has no checksums, so each row has its own. `secure_delete` wipes a row that is deleted, but not the copies
 * left where rows were moved between pages. `padding` pushes a line out to pages of its own, which never move.
 */
const SCHEMA = `
  PRAGMA page_size = ${PAGE_BYTES};
  CREATE TABLE items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, due_shard TEXT, due INTEGER, expires INTEGER,
    checksum INTEGER NOT NULL, padding BLOB NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (pk, sk)
  );
  CREATE INDEX due ON items (due_shard, due, pk, sk) WHERE due IS NOT NULL;
  CREATE INDEX expiry ON items (expires) WHERE expires IS NOT NULL;
  CREATE TABLE commits (count INTEGER NOT NULL);
  INSERT INTO commits VALUES (0);`;

/** By SQLite's result code: busy, full, and no room for its shared memory. */
const FAULTS: Record<number, StoreFault['code']> = {
  5: 'try-again',
  13: 'disk-full',
  4874: 'disk-full',
};

export function asFault(error: unknown): unknown {
  if (!(error instanceof Error && 'code' in error && error.code === 'ERR_SQLITE_ERROR'))
    return error;
  const code = 'errcode' in error ? Number(error.errcode) : 0;
  return new StoreFault(FAULTS[code] ?? FAULTS[code & 0xff] ?? 'disk-failed', error.message);
}

export function connect(
  location: string | URL,
  options: { readOnly?: boolean; timeout?: number } = {},
): Connection {
  return new DatabaseSync(location, { timeout: LONGEST_WAIT, ...options });
}

/** Runs `work` on a connection of its own. */
export function using<Result>(
  connection: Connection,
  work: (connection: Connection) => Result,
): Result {
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}

/** Reads the file as it lies: its write-ahead log is ignored, and nothing is locked or made beside it. */
export function connectAsItLies(file: string): Connection {
  return connect(new URL('?immutable=1', pathToFileURL(file)), { readOnly: true });
}

export function createFile(file: string): void {
  // Only its owner may read it, and SQLite gives the files beside it the same mode.
  writeFileSync(file, '', { mode: 0o600 });
  using(connect(file), (connection) => connection.exec(SCHEMA));
}

export function commitsIn(connection: Connection): number {
  return (connection.prepare('SELECT count FROM commits').get() as { count: number }).count;
}

export function checksumOf(line: string): number {
  return crc32(line);
}

export function itemOfRow<Stored extends Item>(row: Row): Stored {
  const item =
    typeof row.line === 'string' && checksumOf(row.line) === row.checksum && itemIn(row.line);
  if (!item || !isSameKey(item, row))
    throw new StoreFault('disk-failed', `the item ${row.pk} ${row.sk} fails its checksum`);
  return item as Stored;
}
