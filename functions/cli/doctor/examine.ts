import { createECDH } from 'node:crypto';
import { MINUTE } from '../../../shared/kernel/time';
import { ownerId, rosterKey } from '../../features/players';
import type { Keys } from '../../platform/keys';
import { dueItems } from '../../platform/store/due';
import { RESTORE_MARKER } from '../../platform/store/restoring';
import { RESUME_ADVICE, type Installation } from '../installation/installation';
import { counted } from '../terminal/progress';
import { checkAccount } from './check-account';
import { checkAddress } from './check-address';
import { checkBackups, checkDamage, checkDisk } from './check-data';
import { checkDeliveries } from './check-deliveries';
import { checkMail } from './check-mail';
import { checkNode } from './check-node';
import { fault, note, ok, type Finding } from './finding';

const LATE = 5 * MINUTE;

const CHECKS: Record<string, (installation: Installation) => Promise<Finding[]>> = {
  Store: checkStore,
  Damage: checkDamage,
  Disk: checkDisk,
  Backups: checkBackups,
  Worker: checkWorker,
  Address: checkAddress,
  'Push keys': checkKeys,
  Mail: checkMail,
  Notices: checkDeliveries,
  Account: checkAccount,
  'Node.js': async () => [checkNode(process.versions.node, Date.now())],
};

/** Runs every check, whichever fail. None changes anything or sends a message. */
export async function examine(
  installation: Installation,
): Promise<(Finding & { topic: string })[]> {
  const topics = Object.entries(CHECKS).map(async ([topic, check]) => {
    const findings = await check(installation).catch((error: Error) => [
      fault(`It could not be checked: ${error.message || error.name}`),
    ]);
    return findings.map((finding) => ({ topic, ...finding }));
  });
  return (await Promise.all(topics)).flat();
}

async function checkStore({ store, name }: Installation): Promise<Finding[]> {
  if (await store.get(RESTORE_MARKER))
    return [fault(`A restore is not finished, so nobody can play. ${RESUME_ADVICE}`)];
  const roster = rosterKey('');
  const players = await store.all(roster.pk, roster.sk);
  const found = ok(
    `There ${players.length === 1 ? 'is' : 'are'} ${counted(players.length, 'player')} in ${name}.`,
  );
  return (await ownerId(store))
    ? [found]
    : [found, note('There is no owner yet. Open the link that magpie owner-link prints.')];
}

async function checkWorker({ store, live, region }: Installation): Promise<Finding[]> {
  const oldest = await Promise.all(dueItems(store, Date.now() - LATE).map((shard) => shard.next()));
  if (oldest.every(({ done }) => done)) return [ok('No follow-up work is late.')];
  if (!live) return [note('Reminders or other work are waiting for magpie serve to start.')];
  const log = region ? "the stack's log group in CloudWatch" : 'what magpie serve prints';
  return [fault(`Follow-up work is over five minutes late. Look for errors in ${log}.`)];
}

async function checkKeys(installation: Installation): Promise<Finding[]> {
  const keys = await installation.readKeys();
  if (!keys) {
    return [
      fault(
        installation.region
          ? "The keys' parameter is gone. Restore a backup, which holds the keys, into a new stack."
          : 'There are none yet. magpie serve makes them at its first start.',
      ),
    ];
  }
  return isPair(keys)
    ? [ok('They are there, and make a pair.')]
    : [
        fault(
          'They do not make a pair, so no push is delivered. Restore a backup, which holds them.',
        ),
      ];
}

function isPair({ vapid }: Keys): boolean {
  try {
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(vapid.privateKey, 'base64url');
    return curve.getPublicKey('base64url') === vapid.publicKey;
  } catch {
    return false;
  }
}
