import { StoreFault } from '../../platform/store/faults';
import { asFault } from '../../platform/store/sqlite-file';
import { DATABASE } from './folder';
import { errorCode, UserError } from './user-error';

export const REPAIR_ADVICE =
  'With the server stopped, magpie repair saves what it can and keeps the original. Or restore a backup into a new folder.';

export class FolderDamaged extends UserError {
  constructor(
    folder: string,
    readonly damage: readonly string[],
  ) {
    super(`The data folder ${folder} is damaged: ${damage.join(', ')}. ${REPAIR_ADVICE}`);
  }
}

export function folderInUse(folder: string): UserError {
  return new UserError(
    `The data folder ${folder} is in use by another Magpie. Stop that one, or choose another folder with --data.`,
  );
}

/** Why a data folder cannot be used, and what to do about it. */
export function folderError(folder: string, thrown: unknown): UserError {
  if (thrown instanceof UserError) return thrown;
  const error = asFault(thrown);
  const code = errorCode(error);
  if (code === 'disk-full' || code === 'ENOSPC' || code === 'EDQUOT')
    return new UserError(
      `The disk that holds ${folder} is full. Make room on it, and try again. In ${folder} itself, delete nothing but backups.`,
    );
  return new UserError(
    `Cannot write to the data folder ${folder} (${error instanceof StoreFault ? error.message : (code ?? String(error))}). Choose another with --data.`,
  );
}

/** For a fault of a database that is open. */
export function faultError(folder: string, fault: StoreFault): UserError {
  return fault.code === 'disk-failed'
    ? new FolderDamaged(folder, [`${DATABASE} is spoilt (${fault.message})`])
    : folderError(folder, fault);
}
