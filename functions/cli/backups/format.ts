import * as z from 'zod/mini';
import { KEYS_KEY } from '../../hosts/local/keys';
import type { Keys } from '../../platform/keys';
import { isSameKey, type Item } from '../../platform/store/store';

// A backup is lines of JSON: a head, a line for each item, and a foot that holds the SHA-256 of all
// lines before it and of its own `steady`. Items are in DynamoDB's own notation, which keeps sets, and every digit of a number.

export const KIND = 'magpie-backup';

export const head = z.object({ kind: z.literal(KIND), format: z.int(), madeAt: z.iso.datetime() });

export const foot = z.object({
  items: z.int(),
  /** False if the store kept changing while it was read, so that a list may be behind its game. */
  steady: z.boolean(),
  sha256: z.string(),
});

/** A stack keeps the keys in a parameter, and a backup in the item that a folder has for them. */
export function keysIn(item: Item): Keys | null {
  if (!isSameKey(item, KEYS_KEY)) return null;
  const { data } = z
    .object({
      signingKey: z.string(),
      vapid: z.object({ publicKey: z.string(), privateKey: z.string() }),
    })
    .safeParse('keys' in item && item.keys);
  return data ?? null;
}

/** Undefined if the line is not JSON. */
export function jsonOf(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
