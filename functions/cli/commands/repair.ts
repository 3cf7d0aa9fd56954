import { FEATURES } from '../../app/features';
import { localKeys } from '../../hosts/local/keys';
import { repairFiles } from '../../hosts/local/repair';
import { claimsOn } from '../../platform/services/feature';
import { givenUpKey } from '../../platform/store/damage';
import { wake } from '../../platform/store/due';
import { versionOf } from '../../platform/store/log';
import { RESTORE_MARKER } from '../../platform/store/restoring';
import type { Store } from '../../platform/store/store';
import { damagedLogs } from '../../platform/store/survey';
import { namedLogs } from '../installation/damage';
import { rebuildLists } from '../installation/installation';
import { withInstallation } from '../installation/reach';
import { dataFolder } from '../installation/settings';
import type { Flags } from '../terminal/flags';
import { counted, terminalWitness } from '../terminal/progress';

export async function repair(flags: Flags): Promise<void> {
  const repaired = flags.stack ? null : await repairFiles(dataFolder(flags), terminalWitness());
  if (repaired) {
    console.log(`Found that ${repaired.damage.join(', ')}.`);
    console.log(
      `Saved ${counted(repaired.items, 'item')} into a new database. The damaged one is kept for six months in ${repaired.original}.`,
    );
  }

  await withInstallation(flags, async (installation) => {
    const { store, name } = installation;
    const logs = await damagedLogs(store);
    if (!repaired && logs.size === 0) return console.log(`Nothing in ${name} needs repair.`);
    // The write that ended a restore may be the one that was lost, and to finish it could undo all play since.
    if (repaired && (await store.get(RESTORE_MARKER))) {
      await store.remove(RESTORE_MARKER);
      console.log('If the last restore here was cut short, restore its file into a new folder.');
    }
    if (repaired && !(await installation.readKeys())) {
      await localKeys(store);
      console.log(
        'The keys were lost. With the new ones, old links and push subscriptions do not work.',
      );
    }
    for (const stream of logs.keys()) await store.put(givenUpKey(stream));
    for (const log of namedLogs(logs)) console.log(`Given up, since ${log}.`);
    if (repaired) await startOver(store);
    await rebuildLists(installation);
    console.log(
      'Start Magpie and look at its games. If much is missing, restore a backup instead.',
    );
  });
}

/** A log may have lost its end, which leaves its lists ahead of it, or its timers, which settling sets again. */
async function startOver(store: Store): Promise<void> {
  for await (const item of store.scan()) {
    if (claimsOn(item, FEATURES).some((claim) => claim.isDerived)) await store.remove(item);
    if (versionOf(item) === 1) await wake(store, item.pk, Date.now());
  }
}
