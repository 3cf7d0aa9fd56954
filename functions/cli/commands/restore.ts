import { checkBackup, restore } from '../backups/restore';
import { RESUME_ADVICE, servicesOf, type Installation } from '../installation/installation';
import { withInstallation } from '../installation/reach';
import { everyonesLinks } from '../installation/sign-in-links';
import type { Flags } from '../terminal/flags';
import { counted, showProgress } from '../terminal/progress';

export async function restoreFile(file: string, flags: Flags): Promise<void> {
  const progress = showProgress();
  const backup = await checkBackup(file, progress);

  async function into(installation: Installation): Promise<void> {
    const { name } = installation;
    const { items, newAddress } = await restore(installation, backup, {
      newAddress: flags.newAddress ?? false,
      progress(step, done, total) {
        if (done === 0) console.error(`If this is interrupted: ${RESUME_ADVICE}`);
        progress(step, done, total);
      },
    });
    console.log(`Restored ${counted(items, 'item')} from ${backup.madeAt} into ${name}.`);
    if (newAddress) {
      console.log('Send each player their own link. They then turn notices on again.');
      console.log((await everyonesLinks(await servicesOf(installation))).join('\n'));
    } else {
      console.log('If the address has changed, magpie links prints a sign-in link for everyone.');
    }
  }
  return withInstallation(flags, into, { mayBeNew: true });
}
