import { resolve } from 'node:path';
import { UserError } from '../../hosts/local/user-error';
import { startAfresh } from '../backups/backup-folder';
import { findingLine, type Finding } from '../doctor/finding';
import { optionsFrom, type FolderOptions } from '../installation/server-options';
import {
  dataFolder,
  savedSettings,
  saveSettings,
  settingsFile,
  withHome,
  type Saved,
} from '../installation/settings';
import { awaitPhone } from '../setup/phone';
import { askAddress, askBackups, askMail, askService, yesOrNo } from '../setup/questions';
import { writeService } from '../setup/service';
import { tryAddress, tryBackups, tryMail } from '../setup/trials';
import type { Flags } from '../terminal/flags';

interface Step {
  topic: string;
  /** Any of these flags answers the question. */
  flags: (keyof Saved)[];
  ask: (settings: Flags) => Promise<Saved>;
  attempt: (options: FolderOptions) => Promise<Finding[]>;
}

const STEPS: Step[] = [
  { topic: 'Address', flags: ['publicUrl', 'host'], ask: askAddress, attempt: tryAddress },
  { topic: 'Mail', flags: ['smtpUrl'], ask: askMail, attempt: tryMail },
  {
    topic: 'Backups',
    flags: ['backups'],
    ask: (settings) => askBackups(optionsFrom(settings).backups),
    attempt: tryBackups,
  },
];

export async function setUp(flags: Flags): Promise<void> {
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  let settings: Flags = { ...(await savedSettings(flags)), ...flags };
  for (const step of STEPS) {
    const asks = canAsk && step.flags.every((name) => flags[name] === undefined);
    settings = await take(step, settings, asks);
  }
  // A service is started from another folder than this command.
  await saveSettings({
    ...settings,
    backups: settings.backups && resolve(withHome(settings.backups)),
  });
  if (settings.backups) await startAfresh(optionsFrom(settings));
  console.log(`Saved to ${settingsFile(flags)}. Every command on this data folder reads it.`);

  const service = flags.service ?? (canAsk ? await askService() : 'none');
  const commands = service === 'none' ? null : await writeService(service, dataFolder(flags));
  console.log(
    commands
      ? `To start Magpie now and at every boot, run:\n  ${commands.join('\n  ')}\nThen magpie owner-link prints the link that signs you in.`
      : `Start Magpie with magpie serve --data ${dataFolder(flags)}`,
  );

  if (
    canAsk &&
    settings.publicUrl &&
    (await yesOrNo('Before that, try the address from a phone on mobile data?', true))
  )
    console.log(findingLine('Phone', await awaitPhone(optionsFrom(settings))));
}

async function take(step: Step, before: Flags, asks: boolean): Promise<Flags> {
  const settings = asks ? { ...before, ...(await step.ask(before)) } : before;
  const findings = await step.attempt(optionsFrom(settings));
  for (const finding of findings) console.log(findingLine(step.topic, finding));
  if (settings.force || findings.every(({ level }) => level !== 'fault')) return settings;
  if (!asks)
    throw new UserError('Nothing was saved. Mend that, or add --force to save it as it is.');
  return (await yesOrNo('Keep this answer all the same?', false))
    ? settings
    : take(step, settings, asks);
}
