import { generateKeys, type Keys } from '../../platform/keys';
import type { Item, Store } from '../../platform/store/store';

export const KEYS_KEY = { pk: 'server', sk: 'keys' };

/** Locally the keys live in the table, so that a backup carries them. */
export async function localKeys(store: Store): Promise<Keys> {
  await store.putNew({ ...KEYS_KEY, keys: generateKeys() });
  const keys = await storedKeys(store);
  if (!keys) throw new Error('The keys were written and cannot be read');
  return keys;
}

export async function storedKeys(store: Store): Promise<Keys | null> {
  return (await store.get<Item & { keys: Keys }>(KEYS_KEY))?.keys ?? null;
}
