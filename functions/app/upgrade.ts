import { rosterKey } from '../features/players';
import type { Services } from '../platform/services/services';
import { UPGRADE_KEY } from '../platform/store/restoring';
import type { Item } from '../platform/store/store';

interface Upgrade extends Item {
  version: number;
  /** While it is under way: the row of the last player who is done. */
  through?: string;
}

/** Raise it when a feature's `upgradePlayer` learns something new. */
const VERSION = 1;

/**
 * Takes each player through the features' `upgradePlayer`, once for a store.  A host calls it as it starts, or on its schedule.
 * It stops early when `mayGoOn` says that time is short, and the next call carries on.
 */
export async function upgrade(services: Services, mayGoOn = (): boolean => true): Promise<void> {
  const { store } = services;
  const done = await store.get<Upgrade>(UPGRADE_KEY);
  const through = done?.version === VERSION ? done.through : undefined;
  if (((done?.version ?? 0) >= VERSION && !through) || (await services.isRestoring())) return;

  const features = services.features;
  const roster = rosterKey('');
  for (const { sk } of await store.all(roster.pk, roster.sk, { from: through })) {
    if (!mayGoOn()) return;
    for (const { upgradePlayer } of features)
      await upgradePlayer?.(services, sk.slice(roster.sk.length));
    await store.put<Upgrade>({ ...UPGRADE_KEY, version: VERSION, through: sk });
  }
  await store.put<Upgrade>({ ...UPGRADE_KEY, version: VERSION });
}
