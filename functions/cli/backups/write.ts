import { paginateScan } from '@aws-sdk/client-dynamodb';
import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, openSync, rmSync } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Keys } from '../../platform/keys';
import { Complaint, errorCode } from '../../hosts/local/complaint';
import { KEYS_KEY } from '../../hosts/local/keys';
import { PULSE_KEY } from '../../platform/store/pulse';
import { createSurvey, type Survey } from '../../platform/store/survey';
import { FORMAT, TABLE } from '../../platform/store/table';
import { hasKey, keysItem, KIND, lineOf, type RawItem } from './format';
import { NotABackup, readBackup } from './read';
import { damageText } from '../installation/damage';
import { keysOfWhole, type Installation } from '../installation/installation';
import type { ShowProgress } from '../terminal/progress';
import { isEmpty } from './restore';

const MOST_READINGS = 4;
/** The keys, the pulse and the upgrade's mark. */
const ITEMS_OF_NOTHING = 3;

export class StoreDamaged extends Complaint {}

export interface BackedUp {
  items: number;
  steady: boolean;
}

/** Writes everything stored to `file`, which appears only once it is whole and only its owner may read. */
export async function backUp(
  installation: Installation,
  file: string,
  progress: ShowProgress,
): Promise<BackedUp> {
  const keys = await keysOfWhole(installation);
  await checkReplaceable(installation, file);
  const partial = `${file}.${randomUUID().slice(0, 8)}.partial`;
  // Half a backup holds the keys too, so an interrupted run leaves none lying about.
  const interrupted = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  process.once('SIGINT', interrupted).once('SIGTERM', interrupted);
  try {
    // A scan is no snapshot. But if two in a row find the same, there was a moment when it was all so.
    let reading: Reading | undefined;
    for (let count = 1; count <= MOST_READINGS && !reading?.steady; count++) {
      const step = count === 1 ? 'Reading' : `Reading again (${count}), in case it changed`;
      const last = reading?.fingerprint;
      reading = await writeFile(partial, file.endsWith('.gz'), {
        pages: everything(installation, keys),
        isSteady: (fingerprint) =>
          Boolean(installation.snapshot) || !installation.live || fingerprint === last,
        tell: (done) => progress(step, done),
      });
    }
    const damage = await damageText(installation, reading?.survey.damage());
    await rename(partial, damage ? `${file}.damaged` : file);
    if (damage)
      throw new StoreDamaged(
        `${damage} What could be read is in ${file}.damaged, and no backup was replaced.`,
      );
    return { items: reading?.items ?? 0, steady: reading?.steady ?? false };
  } catch (error) {
    const damage = (error as Error).name === 'DiskFailed' && (await damageText(installation));
    if (damage) throw new StoreDamaged(`${damage} No backup was made.`);
    if (!(error instanceof Error && 'syscall' in error) || '$metadata' in error) throw error;
    throw new Complaint(`Cannot write ${file} (${errorCode(error)}). No backup was made.`, {
      cause: error,
    });
  } finally {
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted);
    await rm(partial, { force: true }).catch(() => {});
  }
}

/** A nightly backup replaces the last one. A slip of the hand must not replace anything else. */
async function checkReplaceable(installation: Installation, file: string): Promise<void> {
  const found = await stat(file).catch(() => null);
  if (!found) return;
  if (!found.isFile()) throw new Complaint(`${file} is not a file. Name a file for the backup.`);
  if (found.size === 0) return;

  const old = await readBackup(file, () => {}).catch((error: unknown) => {
    if (error instanceof NotABackup)
      throw new Complaint(`${file} exists and is not a Magpie backup. Choose another name.`);
    return null;
  });
  if ((old?.items ?? Infinity) > ITEMS_OF_NOTHING && (await isEmpty(installation.store))) {
    throw new Complaint(
      `There is nothing in ${installation.name}, so the backup in ${file} is kept. Did you mean magpie restore?`,
    );
  }
}

/** The keys come first, wherever the installation keeps them. */
async function* everything(installation: Installation, keys: Keys): AsyncGenerator<RawItem[]> {
  yield [keysItem(keys)];
  for await (const page of installation.snapshot?.() ?? scanOf(installation))
    yield page.filter((item) => !hasKey(item, KEYS_KEY));
}

async function* scanOf({ client, tableName }: Installation): AsyncGenerator<RawItem[]> {
  for await (const page of paginateScan({ client }, { TableName: tableName, ConsistentRead: true }))
    yield page.Items ?? [];
}

interface Source {
  pages: AsyncIterable<RawItem[]>;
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
    function see(item: RawItem): string {
      const line = `${lineOf(item)}\n`;
      if (!(TABLE.timeToLive in item) && item.sk?.S !== 'side' && !hasKey(item, PULSE_KEY))
        lasting.update(line);
      const { pk, sk, events, packedEvents } = item;
      reading.survey.see({
        pk: pk?.S ?? '',
        sk: sk?.S ?? '',
        events: events?.S,
        packedEvents: packedEvents?.S,
      });
      return line;
    }
    for await (const page of source.pages) {
      const text = page.map(see).join('');
      hash.update(text);
      yield text;
      source.tell((reading.items += page.length));
    }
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
