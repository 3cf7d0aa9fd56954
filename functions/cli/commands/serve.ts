import { setFlagsFromString } from 'node:v8';
import { ownerLink } from '../../features/players';
import { startServer } from '../../hosts/local/server';
import { foreignText, lookAtBackups } from '../backups/backup-folder';
import { dailyBackups } from '../backups/daily';
import { serverOptions } from '../installation/server-options';
import type { Flags } from '../terminal/flags';
import { terminalWitness } from '../terminal/progress';

export async function runServer(flags: Flags): Promise<void> {
  // Left alone, V8 lets a busy heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  // Under npm, Ctrl-C arrives twice: from the terminal, and passed on by npm.
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const options = await serverOptions(flags);
  const server = await startServer({
    ...options,
    witness: terminalWitness(),
    backupsOf: (database, clock) => dailyBackups(options, database, clock),
  });
  const { settings } = server.services;
  // A service's output is kept in the journal, which people paste when they ask for help.
  const isLogged = process.env.JOURNAL_STREAM !== undefined && !process.stdout.isTTY;
  const wayIn = isLogged
    ? 'magpie owner-link prints the link that signs you in.'
    : `The owner's link signs you in. Keep it to yourself:\n${await ownerLink(server.services)}`;

  console.log(`Magpie is ready at ${settings.address}`);
  console.log(
    settings.loopbackOnly
      ? 'Only this computer can open it. To let others on your network in, add --host 0.0.0.0'
      : wayIn,
  );
  const backups = await lookAtBackups(options, server.services.keys);
  const found = backups.own.length === 0 && foreignText(options, backups);
  if (found) console.log(found);

  await stopped;
  await server.close();
}
