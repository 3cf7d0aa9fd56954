import { upgrade } from '../../app/upgrade';
import { errorFields, type Services } from '../../platform/services/services';
import { OWNER_KEY, RESTORE_MARKER } from '../../platform/store/restoring';
import { storedKeys } from './keys';

/**
 * Answers a step that takes up the stored keys, and brings an earlier release's data up to date. A restore
 * can bring both until there is an owner, so until then it looks each time, and from then on it is free.
 */
export function catchingUp(services: Services): () => Promise<void> {
  const { store, keys, logger } = services;
  let isInUse = false;
  let last = Promise.resolve();

  async function look(): Promise<void> {
    if (isInUse) return;
    const found = await store.getMany([OWNER_KEY, RESTORE_MARKER]);
    Object.assign(keys, await storedKeys(store));
    try {
      await upgrade(services);
    } finally {
      isInUse = found.length === 1 && found[0]?.sk === OWNER_KEY.sk;
    }
  }
  // A failure leaves it for the next start, and must not keep the family from its games.
  const complain = (error: unknown): void =>
    logger.error('The stored data could not be brought up to date', errorFields(error));

  return () => (last = last.then(look).catch(complain));
}
