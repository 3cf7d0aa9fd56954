import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isServed } from '../../hosts/local/folder';
import { startServer } from '../../hosts/local/server';
import { errorCode, UserError } from '../../hosts/local/user-error';
import { visitAddress } from '../doctor/check-address';
import { checkMail } from '../doctor/check-mail';
import { fault, note, ok, type Finding } from '../doctor/finding';
import type { FolderOptions } from '../installation/server-options';

/** Serves an empty Magpie for a moment, and visits it as the family would. */
export async function tryAddress(options: FolderOptions): Promise<Finding[]> {
  if (isServed(options.data))
    return [note('Magpie is running, so this was not tried. Restart it, then run magpie doctor.')];
  const data = await mkdtemp(join(tmpdir(), 'magpie-setup-'));
  try {
    const server = await startServer({ ...options, data, sweepEvery: null });
    const { address } = server.services.settings;
    const advice = `Check that your tunnel or proxy is running, and leads to port ${server.port}.`;
    return await visitAddress(address, advice).finally(server.close);
  } catch (error) {
    if (error instanceof UserError) return [fault(error.message)];
    throw error;
  } finally {
    await rm(data, { recursive: true, force: true });
  }
}

export async function tryMail({ smtpUrl, mailFrom }: FolderOptions): Promise<Finding[]> {
  return checkMail({ region: null, mailSettings: async () => ({ smtpUrl, mailFrom }) });
}

export async function tryBackups({ backups }: FolderOptions): Promise<Finding[]> {
  try {
    await mkdir(backups, { recursive: true, mode: 0o700 });
    await rm(await mkdtemp(join(backups, 'trial-')), { recursive: true });
    return [ok(`They go to ${backups}.`)];
  } catch (error) {
    return [fault(`Cannot write to ${backups} (${errorCode(error)}).`)];
  }
}
