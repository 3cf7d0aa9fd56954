import { faultError } from '../../hosts/local/folder-faults';
import { UserError } from '../../hosts/local/user-error';
import { StoreFault } from '../../platform/store/faults';
import type { Flags } from '../terminal/flags';
import { openFolder } from './folder';
import type { Installation } from './installation';
import { serverOptions } from './server-options';
import { dataFolder } from './settings';

/** Opens the folder or stack that the flags name, for as long as `use` takes. */
export async function withInstallation<Result>(
  flags: Flags,
  use: (installation: Installation) => Promise<Result>,
  options: { mayBeNew?: boolean } = {},
): Promise<Result> {
  const { stack, region, table } = flags;
  if (stack && flags.data) throw new UserError('Give --data or --stack, not both.');
  if (!stack && (region || table))
    throw new UserError(`--${region ? 'region' : 'table'} needs --stack.`);

  const installation = stack
    ? await (
        await import('./stack')
      ).openStack({ stack, region: region || undefined, table: table || undefined })
    : await openFolder(await serverOptions(flags), options);
  try {
    return await use(installation);
  } catch (error) {
    if (error instanceof StoreFault) throw faultError(dataFolder(flags), error);
    // The SDK marks its errors so: a missing permission or table, or a lost connection.
    if (!(error instanceof Error && '$metadata' in error)) throw error;

    throw new UserError(`A request to ${installation.name} failed: ${error.message || error.name}`);
  } finally {
    installation.close();
  }
}
