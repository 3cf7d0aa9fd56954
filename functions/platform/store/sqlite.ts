import { setImmediate as letOthersRun } from 'node:timers/promises';
import { itemAt } from '../../../shared/kernel/lists';
import { SECOND } from '../../../shared/kernel/time';
import { boundsOf, checkChange, checkItem, collect, distinctKeys } from './adapter';
import { StoreFault } from './faults';
import { lineOf } from './notation';
import { commitTogether } from './sqlite-commits';
import {
  asFault,
  checksumOf,
  connect,
  itemOfRow,
  LONGEST_WAIT,
  PAGE_BYTES,
  type Connection,
  type Row,
} from './sqlite-file';
import type { Item, Key, Range, Store } from './store';

export interface SqliteOptions {
  /** False for a file that will be renamed: a connection that lingers would keep the log of its old name. */
  hasLog: boolean;
  /** Whether an item must leave no trace once it is removed or replaced. That takes a page more. */
  isPersonal: (key: Key) => boolean;
  /** Hears how many commits the file has had, after each is synced. */
  onCommit: (count: number) => void;
}

export interface Sqlite {
  /** Its `scan` is of one moment. */
  store: Store;
  /** As DynamoDB does by itself. */
  removeExpired(now: number): Promise<void>;
  /** Moves the write-ahead log into the file, and with that forgets what was deleted. A reader puts it off. */
  emptyLog(): void;
  /** What SQLite's own check finds wrong. It reads the whole file. */
  check(): string[];
  close(): void;
}

const PAGE_ITEMS = 200;
const ROWS = 'SELECT pk, sk, checksum, line FROM items';

export function openSqlite(file: string, options: SqliteOptions): Sqlite {
  const connection = connect(file);
  // On macOS only `fullfsync` empties the drive's cache.
  connection.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON');
  if (options.hasLog) connection.exec('PRAGMA journal_mode = WAL');
  const inRange = `${ROWS} WHERE pk = ? AND sk BETWEEN ? AND ? AND sk != ? ORDER BY sk`;
  const sql = {
    get: connection.prepare(`${ROWS} WHERE pk = ? AND sk = ?`),
    forwards: connection.prepare(`${inRange} LIMIT ?`),
    backwards: connection.prepare(`${inRange} DESC LIMIT ?`),
    due: connection.prepare(
      `SELECT pk, sk, due_shard AS dueShard, due FROM items
       WHERE due_shard = ? AND due <= ? AND (due, pk, sk) > (?, ?, ?) ORDER BY due, pk, sk LIMIT ?`,
    ),
    put: connection.prepare(
      'INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?, zeroblob(?), ?)',
    ),
    remove: connection.prepare('DELETE FROM items WHERE pk = ? AND sk = ?'),
    expire: connection.prepare('DELETE FROM items WHERE expires < ?'),
  };
  const { write, flush } = commitTogether(connection, options.onCommit);

  function read<Result>(work: () => Result): Result {
    if (!connection.isOpen) throw new StoreFault('try-again', 'the database is closed');
    try {
      return work();
    } catch (error) {
      throw asFault(error);
    }
  }

  function get<Stored extends Item>({ pk, sk }: Key): Stored | null {
    const row = sql.get.get(pk, sk) as Row | undefined;
    return row ? itemOfRow<Stored>(row) : null;
  }

  function put(item: Item): void {
    const { pk, sk, dueShard = null, due = null, expires = null } = item;
    const line = lineOf(item);
    const padding = options.isPersonal(item) ? PAGE_BYTES : 0;
    sql.put.run(pk, sk, dueShard, due, expires, checksumOf(line), padding, line);
  }

  function emptyLog(): void {
    connection.exec('PRAGMA busy_timeout = 0');
    try {
      connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      connection.exec(`PRAGMA busy_timeout = ${LONGEST_WAIT}`);
    }
  }

  const store: Store = {
    get: async (key) => read(() => get(key)),

    getMany: async <Stored extends Item>(keys: readonly Key[]) =>
      read(() => distinctKeys(keys).flatMap((key) => get<Stored>(key) ?? [])),

    async *query<Stored extends Item>(pk: string, prefix: string, range: Range = {}) {
      const { reverse, pageSize = PAGE_ITEMS } = range;
      const [from, to] = boundsOf(prefix, range);
      for (let last = ''; ;) {
        const bounds = reverse ? [from, last || to] : [last || from, to];
        const rows = read(
          () => sql[reverse ? 'backwards' : 'forwards'].all(pk, ...bounds, last, pageSize) as Row[],
        );
        for (const row of rows) yield itemOfRow<Stored>(row);
        if (rows.length < pageSize) return;
        last = itemAt(rows, rows.length - 1).sk;
      }
    },

    all: (pk, prefix, range) => collect(store.query(pk, prefix, range)),

    async *due(shard, until) {
      for (let last: Item = { pk: '', sk: '' }; ;) {
        const { due = Number.MIN_SAFE_INTEGER, pk, sk } = last;
        const rows = read(() => sql.due.all(shard, until, due, pk, sk, PAGE_ITEMS) as Item[]);
        for (const row of rows) yield (last = { ...row });
        if (rows.length < PAGE_ITEMS) return;
      }
    },

    scan: () => everythingIn(file),

    async put(item) {
      checkItem(item);
      await write(() => put(item));
    },

    async putNew(item) {
      checkItem(item);
      return write(() => {
        if (get(item)) return false;
        put(item);
        return true;
      });
    },

    remove: ({ pk, sk }) => write(() => void sql.remove.run(pk, sk)),

    change: <Stored extends Item>(key: Key, next: (old: Stored | null) => Stored | null) =>
      write(() => {
        const old = get<Stored>(key);
        const item = next(old);
        if (item === old) return old;
        if (item) {
          checkChange(key, old, item);
          put(item);
        } else sql.remove.run(key.pk, key.sk);
        return item;
      }),
  };

  return {
    store,
    removeExpired: (now) => write(() => void sql.expire.run(Math.floor(now / SECOND))),
    emptyLog: () => read(emptyLog),
    check() {
      const rows = read(
        () => connection.prepare('PRAGMA integrity_check(5)').all() as Record<string, string>[],
      );
      return rows.flatMap(Object.values<string>).filter((finding) => finding !== 'ok');
    },
    close() {
      flush();
      try {
        emptyLog();
      } catch {
        // On a full disk the log stays, and is read at the next start.
      }
      connection.close();
    },
  };
}

/** A connection of its own holds the moment, while the store's goes on writing. */
async function* everythingIn<Stored extends Item>(file: string): AsyncGenerator<Stored> {
  let reader: Connection | undefined;
  try {
    reader = connect(file, { readOnly: true });
    reader.exec('BEGIN');
    // Keys a page at a time and rows one by one, since a row may be a photo.
    const keysAfter = reader.prepare(
      'SELECT pk, sk, rowid AS id FROM items WHERE (pk, sk) > (?, ?) ORDER BY pk, sk LIMIT ?',
    );
    const rowAt = reader.prepare('SELECT checksum, line FROM items WHERE rowid = ?');
    let count = 0;
    for (let last: Key | undefined = { pk: '', sk: '' }; last;) {
      const keys = keysAfter.all(last.pk, last.sk, PAGE_ITEMS) as (Key & { id: number })[];
      for (const key of keys) yield itemOfRow<Stored>({ ...key, ...rowAt.get(key.id) } as Row);
      count += keys.length;
      last = keys.at(-1);
      await letOthersRun();
    }
    const { stored } = reader
      .prepare('SELECT count(pk) AS stored FROM items NOT INDEXED')
      .get() as { stored: number };
    if (stored !== count) throw new StoreFault('disk-failed', 'its index has lost items');
  } catch (error) {
    throw asFault(error);
  } finally {
    if (reader?.isTransaction) reader.exec('ROLLBACK');
    reader?.close();
  }
}
