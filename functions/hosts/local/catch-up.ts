import { upgrade } from '../../app/upgrade';
import { errorFields, type Services } from '../../platform/services/services';
import { isInUse } from '../../platform/store/restoring';
import { storedKeys } from './keys';

/**
 * Answers a step that takes up the stored keys, and brings an earlier release's data up to date. A restore
 * can bring both until there is an owner, so until then it looks each time, and from then on it is free.
 */
export function catchingUp(services: Services): () => Promise<void> {
  const { store, keys, logger } = services;
  let isDone = false;
  let last = Promise.resolve();

  async function look(): Promise<void> {
    if (isDone) return;
    const isLast = await isInUse(store);
    Object.assign(keys, await storedKeys(store));
    try {
      await upgrade(services);
    } finally {
      isDone = isLast;
    }
  }
  // A failure leaves it for the next start, and must not keep the family from its games.
  const complain = (error: unknown): void =>
    logger.error('The stored data could not be brought up to date', errorFields(error));

  return () => (last = last.then(look).catch(complain));
}
