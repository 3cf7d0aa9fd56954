import { errorFields, type Services } from '../platform/services/services';
import { givenUpKey } from '../platform/store/damage';
import { logKey } from '../platform/store/log';
import { workOn } from './worker';

export class NotAllRebuilt extends Error {}

/**
 * Writes every list and score again from the logs, and answers how many logs it read.
 * It goes on past a log that fails, and throws at the end.
 */
export async function rebuild(services: Services): Promise<number> {
  let streams = 0;
  let failures = 0;
  for await (const { pk: stream, sk } of services.store.scan()) {
    if (sk !== logKey(stream, 1).sk || (await services.store.get(givenUpKey(stream)))) continue;
    streams++;
    const { work, id } = workOn(services, stream);
    await work?.rebuild?.(services, id).catch((error: unknown) => {
      failures++;
      services.logger.error('A log could not be rebuilt', { stream, ...errorFields(error) });
    });
  }
  if (failures > 0) throw new NotAllRebuilt(`${failures} of ${streams} logs could not be rebuilt`);
  return streams;
}
