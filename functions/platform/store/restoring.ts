import type { Store } from './store';

/** Stands in the table from the first write of a restore to its last. */
export const RESTORE_MARKER = { pk: 'server', sk: 'restore' };
/** Says how far the stored data has been brought up to date. A restore replaces it with the backup's, or with none. */
export const UPGRADE_KEY = { pk: 'server', sk: 'upgrade' };
export const OWNER_KEY = { pk: 'server', sk: 'owner' };

/** Whether it has an owner and no restore under way. From then on its keys cannot change. */
export async function isInUse(store: Store): Promise<boolean> {
  const found = await store.getMany([OWNER_KEY, RESTORE_MARKER]);
  return found.length === 1 && found[0]?.sk === OWNER_KEY.sk;
}

/** Makes the check that keeps the API and the worker still during a restore. */
export function watchRestore(store: Store): () => Promise<boolean> {
  let inUse = false;
  return async () => {
    if (inUse) return false;
    const found = (await store.getMany([RESTORE_MARKER, OWNER_KEY])).map((item) => item.sk);
    const restoring = found.includes(RESTORE_MARKER.sk);
    // A restore needs an empty store, so once there is an owner none can begin, and the read is saved.
    inUse = !restoring && found.includes(OWNER_KEY.sk);
    return restoring;
  };
}
