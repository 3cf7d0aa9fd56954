import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ServerOptions } from '../../hosts/local/server';
import { UserError } from '../../hosts/local/user-error';
import type { Flags } from '../terminal/flags';
import { dataFolder, savedSettings, settingsFile, withHome } from './settings';

export type FolderOptions = ServerOptions & {
  data: string;
  backups: string;
  /** `magpie setup` has made the backups' folder, so if it is missing, its disk is. */
  isBackupsMade?: boolean;
};

/** A flag or its variable wins over what `magpie setup` saved, even if it is blank. */
export async function serverOptions(flags: Flags): Promise<FolderOptions> {
  // A fault in the flags alone is theirs, so any further one is the file's.
  optionsFrom(flags);
  const saved = await savedSettings(flags);
  try {
    return {
      ...optionsFrom({ ...saved, ...flags }),
      isBackupsMade: flags.backups === undefined && Boolean(saved.backups),
    };
  } catch (error) {
    throw new UserError(`In ${settingsFile(flags)}, ${(error as Error).message}`);
  }
}

export function optionsFrom(flags: Flags): FolderOptions {
  const port = flags.port || '8080';
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65535)
    throw new UserError(`--port needs a number from 0 to 65535, not "${port}".`);
  const { publicUrl, smtpUrl, mailFrom, openSignUp } = flags;
  if (smtpUrl && !(URL.canParse(smtpUrl) && /^smtps?:\/\/./.test(smtpUrl))) {
    throw new UserError(
      '--smtp-url needs the form smtps://user:password@host, with any @ : / # in the user or password percent-encoded.',
    );
  }
  const pushOrigins = (flags.pushOrigins ?? '').split(',').map((origin) => origin.trim());
  return {
    port: Number(port),
    data: dataFolder(flags),
    backups: withHome(flags.backups ?? '') || join(dataFolder(flags), 'backups'),
    site: fileURLToPath(new URL('web', import.meta.url)),
    host: flags.host || undefined,
    publicUrl: publicUrl ? originOf('public-url', publicUrl) : undefined,
    openSignUp,
    smtpUrl,
    mailFrom,
    pushOrigins: pushOrigins.filter(Boolean).map((origin) => originOf('push-origins', origin)),
  };
}

/** A bare http or https origin, such as a public URL. */
export function originOf(flag: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new UserError(
      `--${flag} needs an address with no path, such as https://magpie.example.org, not "${text}".`,
    );
  }
  return url.origin;
}
