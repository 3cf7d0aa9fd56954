import { createReadStream, existsSync } from 'node:fs';
import { mkdir, rm, utimes } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import type { BackupTrouble } from '../../../shared/contract/backups';
import { localTime } from '../../../shared/kernel/calendar';
import { DAY, SECOND } from '../../../shared/kernel/time';
import type { Database } from '../../hosts/local/database';
import { diskAt } from '../../hosts/local/disk';
import { errorCode, UserError } from '../../hosts/local/user-error';
import { signature } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Backups } from '../../platform/services/services';
import { folderAt } from '../installation/folder';
import { keysOfWhole } from '../installation/installation';
import type { FolderOptions } from '../installation/server-options';
import { lookAtBackups, prune, remember, unpluggedText, type Copy } from './backup-folder';
import { isEmpty } from './restore';
import { backUp, StoreDamaged } from './write';

export const STALE_AFTER = 2 * DAY;

class Failed extends UserError {
  constructor(
    readonly trouble: BackupTrouble,
    message: string,
  ) {
    super(message);
  }
}

/** The backups of a running `magpie serve`. */
export function dailyBackups(
  options: FolderOptions,
  { store }: Database,
  clock: () => number,
): Backups {
  const { backups: folder } = options;
  const installation = folderAt(options, store);
  let latestAt: number | null = null;
  let trouble: BackupTrouble | null = null;
  let lastWork: Promise<unknown> = Promise.resolve();

  /** Answers today's file, or null if there is nothing to back up. */
  async function make(isForced: boolean): Promise<string | null> {
    const keys = await keysOfWhole(installation);
    const { own, leftOver, isUnplugged } = await lookAtBackups(options, keys);
    const now = clock();
    const date = localTime(now, null).date;
    const todays = own.find((copy) => copy.date === date);
    const last = todays ?? own.at(-1);
    latestAt = last?.madeAt ?? null;
    if (isUnplugged) throw new Failed('unplugged', unpluggedText(options));
    for (const file of leftOver) await rm(file, { force: true });
    const others = last ? (await prune(folder, own, last)).filter((copy) => copy !== last) : [];
    if (todays && !isForced) return todays.file;
    if (await isEmpty(store)) return null;

    await mkdir(folder, { recursive: true, mode: 0o700 }).catch((cause: unknown) => {
      throw new UserError(`Cannot write to ${folder} (${errorCode(cause)}).`, { cause });
    });
    // Whatever has today's name and is not ours stays as it is.
    const names = [date, `${date}-${signature(keys, 'backups').slice(0, 8)}`];
    const [plain = '', marked = ''] = names.map((name) => join(folder, `magpie-${name}.jsonl.gz`));
    const file = todays?.file ?? (existsSync(plain) ? marked : plain);
    await backUp(
      installation,
      file,
      () => {},
      () => makeRoom(others),
    );
    await utimes(file, now / SECOND, now / SECOND);
    latestAt = now;

    const after = (await lookAtBackups(options, keys)).own;
    const made = after.find((copy) => copy.file === file);
    if (made) await prune(folder, after, made);
    return file;
  }

  /** Gives up `others`, the oldest first, for as long as the database would be short of room. */
  async function makeRoom(others: Copy[]): Promise<void> {
    while ((await diskAt(folder)).spare < 0) {
      const oldest = others.shift();
      if (!oldest)
        throw new Failed(
          'disk-full',
          `The disk that holds ${folder} has no room for another backup. The last one is kept.`,
        );
      await rm(oldest.file, { force: true });
    }
  }

  async function attempt(isForced: boolean): Promise<string | null> {
    try {
      const file = await make(isForced);
      trouble = null;
      await remember(options, { failure: undefined, ...(file && { folder: resolve(folder) }) });
      return file;
    } catch (error) {
      trouble = troubleOf(error);
      await remember(options, { failure: (error as Error).message });
      throw error;
    }
  }

  function inTurn(isForced: boolean): Promise<string | null> {
    const work = lastWork.then(() => attempt(isForced));
    lastWork = work.catch(() => {});
    return work;
  }

  return {
    status() {
      const isStale = latestAt !== null && clock() - latestAt > STALE_AFTER;
      return { latestAt, trouble: trouble ?? (isStale ? 'stale' : null) };
    },
    keepUp: async () => void (await inTurn(false)),
    async fresh() {
      const file = await inTurn(true).catch((error: unknown) => {
        if (!(error instanceof UserError)) throw error;
        const why = troubleOf(error);
        throw new Refusal(why === 'damaged' || why === 'disk-full' ? why : 'disk-failed');
      });
      if (!file) throw new Refusal('try-again');
      return {
        name: basename(file),
        bytes: Readable.toWeb(createReadStream(file)) as ReadableStream,
      };
    },
  };
}

function troubleOf(error: unknown): BackupTrouble {
  if (error instanceof Failed) return error.trouble;
  if (error instanceof StoreDamaged) return 'damaged';
  return errorCode(error) === 'ENOSPC' ? 'disk-full' : 'failed';
}
