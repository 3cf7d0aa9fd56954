import { StoreFault } from '../../platform/store/faults';
import { asFault } from '../../platform/store/sqlite-file';
import { Complaint, errorCode } from './complaint';
import { DATABASE } from './folder';

export const REPAIR_ADVICE =
  'With the server stopped, magpie repair saves what it can and keeps the original. Or restore a backup into a new folder.';

export class FolderDamaged extends Complaint {
  constructor(
    folder: string,
    readonly damage: readonly string[],
  ) {
    super(`The data folder ${folder} is damaged: ${damage.join(', ')}. ${REPAIR_ADVICE}`);
  }
}

export function folderInUse(folder: string): Complaint {
  return new Complaint(
    `The data folder ${folder} is in use by another Magpie. Stop that one, or choose another folder with --data.`,
  );
}

/** Why a data folder cannot be used, and what to do about it. */
export function folderComplaint(folder: string, thrown: unknown): Complaint {
  if (thrown instanceof Complaint) return thrown;
  const error = asFault(thrown);
  const code = errorCode(error);
  if (code === 'disk-full' || code === 'ENOSPC' || code === 'EDQUOT')
    return new Complaint(
      `The disk that holds ${folder} is full. Make room on it, and try again. In ${folder} itself, delete nothing but backups.`,
    );
  return new Complaint(
    `Cannot write to the data folder ${folder} (${error instanceof StoreFault ? error.message : (code ?? String(error))}). Choose another with --data.`,
  );
}

/** For a fault of a database that is open. */
export function faultComplaint(folder: string, fault: StoreFault): Complaint {
  return fault.code === 'disk-failed'
    ? new FolderDamaged(folder, [`${DATABASE} is spoilt (${fault.message})`])
    : folderComplaint(folder, fault);
}
