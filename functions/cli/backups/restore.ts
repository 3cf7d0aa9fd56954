import { basename } from 'node:path';
import { FEATURES } from '../../app/features';
import { KEYS_KEY } from '../../hosts/local/keys';
import type { Progress } from '../../hosts/local/new-database';
import { UserError } from '../../hosts/local/user-error';
import type { Keys } from '../../platform/keys';
import { claimsOn } from '../../platform/services/feature';
import { bulkWriter } from '../../platform/store/bulk';
import { PULSE_KEY } from '../../platform/store/pulse';
import { RESTORE_MARKER, UPGRADE_KEY } from '../../platform/store/restoring';
import { isSameKey, type Item, type Key, type Store } from '../../platform/store/store';
import { rebuildLists, type Installation } from '../installation/installation';
import { keysIn } from './format';
import { readBackup, type Summary } from './read';

/** A backup that has been read to its end and found whole. */
export interface Checked extends Summary {
  file: string;
  keys: Keys;
}

interface Marker extends Item {
  file: string;
  sha256: string;
  /** Kept, so that a restore ends as it began. */
  newAddress: boolean;
}

export interface RestoreOptions {
  /** Leaves out what works only at the old address. */
  newAddress: boolean;
  progress: Progress;
}

export async function checkBackup(file: string, progress: Progress): Promise<Checked> {
  const found: Keys[] = [];
  const summary = await readBackup(file, (item, count) => {
    const keys = keysIn(item);
    if (keys) found.push(keys);
    progress('Checking', count - 1);
  });
  if (!found[0]) throw new UserError(`${file} is damaged: it holds no keys.`);
  return { ...summary, file, keys: found[0] };
}

/** A first start makes keys and a pulse, and a stranger's knock a counter. None is anything to lose. */
export async function isEmpty(store: Store): Promise<boolean> {
  const ofNothing = [KEYS_KEY, PULSE_KEY, UPGRADE_KEY, RESTORE_MARKER];
  for await (const item of store.scan())
    if (!ofNothing.some((key) => isSameKey(key, item)) && !item.pk.startsWith('allowance#'))
      return false;
  return true;
}

/** Answers how many items it wrote, and whether it left the old address's out. */
export async function restore(
  installation: Installation,
  backup: Checked,
  options: RestoreOptions,
): Promise<{ items: number; newAddress: boolean }> {
  const { store } = installation;
  const { newAddress } = await claim(installation, backup, options.newAddress);
  // The backup's keys go with it, so that links, invitations and push subscriptions still hold.
  await installation.writeKeys(backup.keys);
  await store.remove(UPGRADE_KEY);
  // Its own pulse replaces this, if it has one. Either way no turn runs out for the time since.
  await store.put({ ...PULSE_KEY, at: Date.parse(backup.madeAt), outages: [] });

  const writer = bulkWriter(store);
  let items = 1;
  const { sha256 } = await readBackup(backup.file, async (item, count, size) => {
    options.progress('Restoring', count - 1, backup.items);
    if (isSameKey(item, KEYS_KEY) || (newAddress && isBoundToAddress(item))) return;
    items++;
    await writer.add(item, size);
  });
  await writer.flush();
  if (sha256 !== backup.sha256)
    throw new UserError(`${backup.file} changed while it was read. Restore into a new store.`);

  await store.remove(RESTORE_MARKER);
  if (!backup.steady) await rebuildLists(installation);
  return { items, newAddress };
}

/** Puts up the marker that keeps the API and the worker still, or finds the one to resume under. */
async function claim(
  { store, name }: Installation,
  { file, sha256 }: Checked,
  newAddress: boolean,
): Promise<Marker> {
  const notEmpty = new UserError(
    `Nothing was restored, because ${name} is not empty. Restore into a new folder or a new stack.`,
  );
  const marker = { ...RESTORE_MARKER, file: basename(file), sha256, newAddress };
  const standing = await store.get<Marker>(RESTORE_MARKER);
  if (standing?.sha256 === sha256) return standing;
  if (standing) {
    throw new UserError(
      `A restore of another backup, ${standing.file}, into ${name} is not finished. Finish it with that file, or restore into a new folder or a new stack.`,
    );
  }

  if (!(await isEmpty(store)) || !(await store.putNew(marker))) throw notEmpty;
  // Someone may have signed up between the look and the marker.
  if (await isEmpty(store)) return marker;
  await store.remove(RESTORE_MARKER);
  throw notEmpty;
}

/** A browser keeps its cookie and its push subscription for one origin. */
function isBoundToAddress(key: Key): boolean {
  return claimsOn(key, FEATURES).some((claim) => claim.isBoundToAddress);
}
