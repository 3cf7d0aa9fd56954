import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isWholeTable, recordsOf } from './checksums';
import { manifestOf } from './manifest';

const UNREADABLE: Record<string, string> = { ENOENT: 'is missing', EIO: 'cannot be read' };

/** What is wrong with the files of the database at `path`, each as "NAME is missing". It only reads. */
export async function damageIn(path: string, mayBeTorn: boolean): Promise<string[]> {
  const names = await readdir(path);
  if (mayBeTorn && !names.some((name) => /^CURRENT$|\.(log|ldb)$/.test(name))) return [];
  const damage: string[] = [];

  async function read<Found>(
    name: string,
    understand: (bytes: Buffer) => Found | null | undefined | false,
  ): Promise<Found | null> {
    try {
      const found = understand(await readFile(join(path, name)));
      if (found) return found;
      damage.push(`${name} is spoilt`);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!(code in UNREADABLE)) throw error;
      damage.push(`${name} ${UNREADABLE[code]}`);
    }
    return null;
  }

  const current = await read('CURRENT', (bytes) => /^(MANIFEST-\d+)\n$/.exec(String(bytes))?.[1]);
  const edits =
    current &&
    (await read(current, (bytes) => {
      const records = recordsOf(bytes, mayBeTorn);
      return records?.length !== 0 && records;
    }));
  if (!edits) return damage;

  const { log, tables } = manifestOf(edits);
  const logs = names.filter((name) => name.endsWith('.log') && parseInt(name) > log);
  if (log > 0) logs.push(numbered(log, 'log'));
  for (const name of logs) await read(name, (bytes) => recordsOf(bytes, mayBeTorn));
  for (const table of tables) await read(numbered(table, 'ldb'), isWholeTable);
  return damage;
}

function numbered(number: number, ending: string): string {
  return `${String(number).padStart(6, '0')}.${ending}`;
}
