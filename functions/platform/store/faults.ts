import type { RefusalCode } from '../../../shared/kernel/refusals';

/** The local database could not do what it was asked. */
export class StoreFault extends Error {
  constructor(
    readonly code: Extract<RefusalCode, 'disk-full' | 'disk-failed' | 'try-again'>,
    message: string,
  ) {
    super(message);
  }
}

/** The SDK marks its errors with `$metadata`. All but a malformed call are the table's or the network's. */
export function refusalFor(error: Error): RefusalCode {
  if (error instanceof StoreFault) return error.code;
  return '$metadata' in error && error.name !== 'ValidationException'
    ? 'try-again'
    : 'server-error';
}

/** For a write that a read makes in passing, so that Magpie still opens when its disk is full. */
export function ignoreUnwritable(error: unknown): null {
  if (error instanceof Error && refusalFor(error) !== 'server-error') return null;
  throw error;
}
