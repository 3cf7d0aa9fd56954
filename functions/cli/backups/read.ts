import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, UserError } from '../../hosts/local/user-error';
import { itemIn } from '../../platform/store/notation';
import type { Item } from '../../platform/store/store';
import { FORMAT } from '../../platform/store/table';
import { foot, head, jsonOf, keysIn, KIND } from './format';

/** Far above what an item of DynamoDB's 400 KB can take. It keeps a wrong file from filling the memory. */
const LONGEST_LINE = 4 * 1024 * 1024;
const GZIP = Buffer.from([0x1f, 0x8b]);

export interface Summary {
  madeAt: string;
  items: number;
  steady: boolean;
  sha256: string;
}

export class NotABackup extends UserError {}

/** Streams a backup's items to `take`. Only when it resolves are they known to be whole. */
export async function readBackup(
  file: string,
  take: (item: Item, count: number, size: number) => unknown,
): Promise<Summary> {
  const damaged = (how: string): UserError =>
    new UserError(`${file} is damaged: ${how}. Use another copy, or make the backup again.`);
  const hash = createHash('sha256');
  let madeAt: string | undefined;
  let summary: Summary | undefined;
  let items = 0;
  let number = 0;

  for await (const text of linesOf(file, damaged)) {
    number++;
    // Line ends, blank lines and a byte-order mark may change on the way between computers.
    const line = text.trim();
    if (!line) continue;
    if (summary) throw damaged(`line ${number} comes after its end`);
    const item = itemIn(line);
    if (!madeAt) {
      madeAt = checkHead(file, jsonOf(line));
    } else if (item) {
      await take(item, ++items, line.length);
    } else {
      const { data } = foot.safeParse(jsonOf(line));
      if (!data) throw damaged(`line ${number} cannot be read`);
      hash.update(String(data.steady));
      if (data.items !== items || data.sha256 !== hash.copy().digest('hex'))
        throw damaged('its contents do not match its checksum');
      summary = { ...data, madeAt };
    }
    hash.update(line).update('\n');
  }
  if (!madeAt) throw new NotABackup(`${file} is empty, so it is not a Magpie backup.`);
  if (!summary) throw damaged('its end is missing');
  return summary;
}

/** The signing key of the installation that a backup is of. Null if its beginning cannot be read. */
export async function signingKeyIn(file: string): Promise<string | null> {
  let lines = 0;
  try {
    for await (const line of linesOf(file, (how) => new Error(how))) {
      const item = itemIn(line.trim());
      if (item || ++lines > 1) return (item && keysIn(item)?.signingKey) ?? null;
    }
  } catch {
    // It is then nobody's.
  }
  return null;
}

function checkHead(file: string, json: unknown): string {
  const { kind, format } = (json ?? {}) as Record<string, unknown>;
  if (kind === KIND && Number(format) > FORMAT) {
    throw new UserError(
      `${file} was made by a newer Magpie, in format ${Number(format)}. Update Magpie first.`,
    );
  }
  const { data } = head.safeParse(json);
  if (!data) throw new NotABackup(`${file} is not a Magpie backup, or its first line is damaged.`);
  return data.madeAt;
}

async function* linesOf(file: string, damaged: (how: string) => Error): AsyncGenerator<string> {
  let rest = '';
  let hadReturn = false;
  try {
    for await (const chunk of (await bytesOf(file)).setEncoding('utf8') as AsyncIterable<string>) {
      // Only what is new is searched, or a long line would be searched again for each chunk of it.
      const [first = '', ...others] = (hadReturn ? chunk.replace(/^\n/, '') : chunk).split(
        /\r\n|[\r\n]/,
      );
      const lines = [rest + first, ...others];
      hadReturn = chunk.endsWith('\r');
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > LONGEST_LINE) break;
    }
  } catch (error) {
    const code = errorCode(error);
    if (code?.startsWith('Z_')) throw damaged('it cannot be unpacked');
    throw new UserError(
      code === 'ENOENT' ? `There is no file ${file}.` : `Cannot read the file ${file} (${code}).`,
    );
  }
  // Parsing all of a line that is too long would only take time.
  yield rest.length > LONGEST_LINE ? rest.trim().slice(0, 1) : rest;
}

async function bytesOf(file: string): Promise<Readable> {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read(Buffer.alloc(GZIP.length), 0, GZIP.length, 0);
    const bytes = handle.createReadStream({ start: 0 });
    // A failure reaches whoever reads the unpacked stream.
    return buffer.equals(GZIP) ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  } catch (error) {
    await handle.close();
    throw error;
  }
}
