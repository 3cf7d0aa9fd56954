import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, openSync, rmSync } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { DATABASE, syncFolder } from '../../hosts/local/folder';
import { KEYS_KEY } from '../../hosts/local/keys';
import type { Progress } from '../../hosts/local/new-database';
import { errorCode, UserError } from '../../hosts/local/user-error';
import type { Keys } from '../../platform/keys';
import { StoreFault } from '../../platform/store/faults';
import { lineOf } from '../../platform/store/notation';
import { PULSE_KEY } from '../../platform/store/pulse';
import { isSameKey, type Item } from '../../platform/store/store';
import { createSurvey, type Survey } from '../../platform/store/survey';
import { FORMAT } from '../../platform/store/table';
import { damageText, namedLogs } from '../installation/damage';
import { keysOfWhole, type Installation } from '../installation/installation';
import { KIND } from './format';
import { NotABackup, readBackup } from './read';
import { isEmpty } from './restore';

const MOST_READINGS = 4;
const CHUNK = 64 * 1024;
/** The keys, the pulse and the upgrade's mark. */
const ITEMS_OF_NOTHING = 3;

export class StoreDamaged extends UserError {}

export interface BackedUp {
  items: number;
  steady: boolean;
}

/**
 * Writes everything stored to `file`, which appears only once it is whole and only its owner may read.
 * `makeRoom` is called as it grows.
 */
export async function backUp(
  installation: Installation,
  file: string,
  progress: Progress,
  makeRoom: () => Promise<void> = async () => {},
): Promise<BackedUp> {
  const keys = await keysOfWhole(installation);
  await checkReplaceable(installation, file);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  // Half a backup holds the keys too, so an interrupted run leaves none lying about.
  const discard = (): void => rmSync(partial, { force: true });
  const interrupted = (signal: NodeJS.Signals): void => {
    // A server stops by itself, and this may yet finish.
    if (process.listenerCount(signal) > 0) return;
    discard();
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupted).once('SIGTERM', interrupted).once('exit', discard);
  try {
    // DynamoDB's scan is no snapshot. But if two in a row find the same, there was a moment when it was all so.
    let reading: Reading | undefined;
    for (let count = 1; count <= MOST_READINGS && !reading?.steady; count++) {
      const step = count === 1 ? 'Reading' : `Reading again (${count}), in case it changed`;
      const last = reading?.fingerprint;
      reading = await writeFile(partial, file.endsWith('.gz'), {
        makeRoom,
        items: everything(installation, keys),
        isSteady: (fingerprint) =>
          Boolean(installation.folder) || !installation.live || fingerprint === last,
        tell: (done) => progress(step, done),
      });
    }
    const logs = namedLogs(reading?.survey.damage() ?? new Map());
    const damage = logs.length > 0 && damageText(installation, logs);
    await rename(partial, damage ? `${file}.damaged` : file);
    syncFolder(dirname(file));
    if (damage)
      throw new StoreDamaged(
        `${damage} What could be read is in ${file}.damaged, and no backup was replaced.`,
      );
    return { items: reading?.items ?? 0, steady: reading?.steady ?? false };
  } catch (error) {
    if (error instanceof StoreFault && error.code === 'disk-failed')
      throw new StoreDamaged(
        `${damageText(installation, [`${DATABASE} is spoilt (${error.message})`])} No backup was made.`,
      );
    if (!(error instanceof Error && 'syscall' in error) || '$metadata' in error) throw error;
    throw new UserError(`Cannot write ${file} (${errorCode(error)}). No backup was made.`, {
      cause: error,
    });
  } finally {
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted).off('exit', discard);
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** A nightly backup replaces the last one. A slip of the hand must not replace anything else. */
async function checkReplaceable(installation: Installation, file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  if (!found) return;
  if (!found.isFile()) throw new UserError(`${file} is not a file. Name a file for the backup.`);
  if (found.size === 0) return;

  const old = await readBackup(file, () => {}).catch((error: unknown) => {
    if (error instanceof NotABackup)
      throw new UserError(`${file} exists and is not a Magpie backup. Choose another name.`);
    return null;
  });
  if ((old?.items ?? Infinity) > ITEMS_OF_NOTHING && (await isEmpty(installation.store))) {
    throw new UserError(
      `There is nothing in ${installation.name}, so the backup in ${file} is kept. Did you mean magpie restore?`,
    );
  }
}

/** The keys come first, wherever the installation keeps them. */
async function* everything({ store }: Installation, keys: Keys): AsyncGenerator<Item> {
  yield { ...KEYS_KEY, keys } as Item;
  for await (const item of store.scan()) if (!isSameKey(item, KEYS_KEY)) yield item;
}

interface Source {
  items: AsyncIterable<Item>;
  makeRoom: () => Promise<void>;
  isSteady: (fingerprint: string) => boolean;
  tell: (done: number) => void;
}

interface Reading extends BackedUp {
  /** Of the items that last. Those that expire, the pulse, and who is at a table change all the time. */
  fingerprint: string;
  survey: Survey;
}

async function writeFile(file: string, packed: boolean, source: Source): Promise<Reading> {
  const reading = { items: 0, steady: false, fingerprint: '', survey: createSurvey() };

  async function* lines(): AsyncGenerator<string> {
    const hash = createHash('sha256');
    const lasting = createHash('sha256');
    const head = `${JSON.stringify({ kind: KIND, format: FORMAT, madeAt: new Date() })}\n`;
    hash.update(head);
    yield head;
    source.tell(0);
    let text = '';
    for await (const item of source.items) {
      const line = `${lineOf(item)}\n`;
      if (item.expires === undefined && item.sk !== 'side' && !isSameKey(item, PULSE_KEY))
        lasting.update(line);
      reading.survey.see(item);
      hash.update(line);
      reading.items++;
      if ((text += line).length < CHUNK) continue;
      await source.makeRoom();
      yield text;
      text = '';
      source.tell(reading.items);
    }
    yield text;

    reading.fingerprint = lasting.digest('hex');
    reading.steady = source.isSteady(reading.fingerprint);
    const { items, steady } = reading;
    yield `${JSON.stringify({ items, steady, sha256: hash.update(String(steady)).digest('hex') })}\n`;
  }

  // Opened in the background, the file could appear just after an interruption had removed it.
  const output = createWriteStream(file, { fd: openSync(file, 'w', 0o600) });
  await pipeline(lines, packed ? createGzip() : new PassThrough(), output);
  const written = await open(file, 'r+');
  await written.sync().finally(() => written.close());
  return reading;
}
