import { afterEach, beforeEach, expect, onTestFinished } from 'vitest';
import { FEATURES } from '../../functions/app/features';
import type { ServerOptions } from '../../functions/hosts/local/server';
import { claimsOn } from '../../functions/platform/services/feature';
import type { Item, Key } from '../../functions/platform/store/store';
import { startMagpie, type Magpie } from './magpie';

/** The keys of the items that do not have exactly one feature to answer for their export and erasure. */
export const unclaimed = (items: Key[]) =>
  items.filter((item) => claimsOn(item, FEATURES).length !== 1).map(({ pk, sk }) => `${pk} ${sk}`);

/** A server of the running test's own. */
export async function ownMagpie(options: Partial<ServerOptions> = {}) {
  const magpie = await startMagpie(options);
  onTestFinished(() => magpie.stop());
  return magpie;
}

/** Gives each test of a file a fresh server, and fails a test in which it logs an error or stores an unclaimed item. */
export function eachWithMagpie(
  use: (magpie: Magpie) => unknown,
  options: Partial<ServerOptions> = {},
) {
  let magpie: Magpie;
  beforeEach(async () => {
    magpie = await startMagpie(options);
    await use(magpie);
  });
  afterEach(async () => {
    await magpie.settle();
    const items = await magpie.items();
    await magpie.stop();
    expect(magpie.logged).toEqual([]);
    expect(unclaimed(items)).toEqual([]);
  });
}

export const isDerived = (item: Item) =>
  claimsOn(item, FEATURES).some((claim) => claim.isDerived ?? claim.isRebuilt?.(item));
