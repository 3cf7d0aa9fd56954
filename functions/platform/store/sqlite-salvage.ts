import {
  closeSync,
  copyFileSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { refusalFor } from './faults';
import {
  asFault,
  checksumOf,
  connect,
  connectAsItLies,
  createFile,
  PAGE_BYTES,
  using,
  type Connection,
  type Row,
} from './sqlite-file';

// See https://www.sqlite.org/fileformat.html. The table of items is the first, so its root is the second page.
const TABLE_LEAF = 0x0d;
const PAGE_COUNT_AT = 28;

/**
 * The lines of a damaged file that pass their checksum. It works on a copy in the folder `scratch`. A lost page
 * could hide all that hangs from it, so each leaf is made the table's root in turn, under a sound first page.
 */
export function* salvage(file: string, scratch: string): Generator<string> {
  const [copy, sound] = [join(scratch, 'copy'), join(scratch, 'sound')];
  for (const ending of ['', '-wal'].filter((it) => existsSync(file + it)))
    copyFileSync(file + ending, copy + ending);
  orElse(null, () => using(connect(copy), (it) => it.exec('PRAGMA wal_checkpoint(TRUNCATE)')));
  createFile(sound);

  const descriptor = openSync(copy, 'r+');
  try {
    const pages = Math.max(2, Math.ceil(fstatSync(descriptor).size / PAGE_BYTES));
    ftruncateSync(descriptor, pages * PAGE_BYTES);
    const page = readFileSync(sound).subarray(0, PAGE_BYTES);
    page.writeUInt32BE(pages, PAGE_COUNT_AT);
    writeSync(descriptor, page, 0, PAGE_BYTES, 0);
    for (let index = 1; index < pages; index++) {
      readSync(descriptor, page, 0, PAGE_BYTES, index * PAGE_BYTES);
      if (page[0] !== TABLE_LEAF) continue;
      writeSync(descriptor, page, 0, PAGE_BYTES, PAGE_BYTES);
      yield* orElse([], () => using(connectAsItLies(copy), soundLines));
    }
  } finally {
    closeSync(descriptor);
  }
}

/** Row by row, so that one that cannot be read costs no other. */
function soundLines(connection: Connection): string[] {
  const ids = connection.prepare('SELECT rowid AS id FROM items NOT INDEXED').all() as {
    id: number;
  }[];
  const rowAt = connection.prepare('SELECT checksum, line FROM items WHERE rowid = ?');
  return ids.flatMap(({ id }) =>
    orElse([], () => {
      const { checksum, line } = rowAt.get(id) as Row;
      return checksumOf(line) === checksum ? [line] : [];
    }),
  );
}

function orElse<Result>(fallback: Result, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (refusalFor(asFault(error) as Error) === 'disk-full') throw asFault(error);
    return fallback;
  }
}
