import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import jsonc from 'jsonc-parser';
import * as z from 'zod/mini';
import { holdsData } from '../../hosts/local/folder';
import { folderError } from '../../hosts/local/folder-faults';
import { errorCode, UserError } from '../../hosts/local/user-error';
import type { Flags } from '../terminal/flags';

const trimmed = z.optional(
  z.pipe(
    z.union([z.string(), z.number()]),
    z.transform((it) => String(it).trim()),
  ),
);
const shape = {
  publicUrl: trimmed,
  host: trimmed,
  port: trimmed,
  smtpUrl: trimmed,
  mailFrom: trimmed,
  backups: trimmed,
};

/** The flags that `magpie setup` keeps in the data folder. */
export type Saved = Pick<Flags, keyof typeof shape>;

/** No shell expands the ~ of `--backups=~/safe`, of a variable or of an answer. */
export function withHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir());
}

export function dataFolder({ data }: Flags): string {
  // Version 1.0 made a folder named ~, and a family may be in it.
  return !data ? './magpie-data' : holdsData(data) ? data : withHome(data);
}

export function settingsFile(flags: Flags): string {
  return join(dataFolder(flags), 'settings.json');
}

export async function savedSettings(flags: Flags): Promise<Saved> {
  const file = settingsFile(flags);
  const unusable = (why: string): UserError =>
    new UserError(`${file} ${why}. Mend it, or delete it and run magpie setup.`);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (error) {
    const code = errorCode(error);
    if (code === 'ENOENT' || code === 'ENOTDIR') return {};
    throw unusable('syscall' in (error as Error) ? `cannot be read (${code})` : 'is not in UTF-8');
  }
  // Node's own parser gives no line, and quotes the file, which may hold a password.
  const faults: jsonc.ParseError[] = [];
  const json: unknown = jsonc.parse(text, faults, { disallowComments: true });
  if (faults[0]) {
    const line = text.slice(0, faults[0].offset).split('\n').length;
    throw unusable(
      `is not JSON: look for a stray or missing comma or quote at line ${line}, or just before`,
    );
  }
  const { data, error } = z.strictObject(shape).safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw unusable(
    issue?.code === 'unrecognized_keys'
      ? `has the unknown setting "${issue.keys[0]}"`
      : `has the wrong kind of value for ${issue?.path.join('.') || 'the whole'}`,
  );
}

/** Only its owner may read the file, which holds the mail password. */
export async function saveSettings(flags: Flags): Promise<void> {
  const names = Object.keys(shape) as (keyof Saved)[];
  const saved = Object.fromEntries(names.map((name) => [name, flags[name] || undefined]));
  const file = settingsFile(flags);
  try {
    await mkdir(dataFolder(flags), { recursive: true, mode: 0o700 });
    await writeFile(`${file}.partial`, `${JSON.stringify(saved, null, 2)}\n`, {
      mode: 0o600,
      flush: true,
    });
    await rename(`${file}.partial`, file);
  } catch (error) {
    throw folderError(dataFolder(flags), error);
  }
}
