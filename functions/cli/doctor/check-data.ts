import { DAY, HOUR } from '../../../shared/kernel/time';
import { listedPlayers, rosterKey } from '../../features/players';
import { diskAt } from '../../hosts/local/disk';
import { damagedLogs } from '../../platform/store/survey';
import { foreignText, lookAtBackups, recall, unpluggedText } from '../backups/backup-folder';
import { STALE_AFTER } from '../backups/daily';
import { damageText, namedLogs } from '../installation/damage';
import type { Installation } from '../installation/installation';
import { counted } from '../terminal/progress';
import { fault, note, ok, type Finding } from './finding';

export async function checkDamage(installation: Installation): Promise<Finding[]> {
  // Damaged files may stop the scan.
  const files = (await installation.damage?.()) ?? [];
  const all = files.length > 0 ? files : namedLogs(await damagedLogs(installation.store));
  return [all.length > 0 ? fault(damageText(installation, all)) : ok('None was found.')];
}

export async function checkDisk({ folder }: Installation): Promise<Finding[]> {
  if (!folder) return [];
  const { free, spare } = await diskAt(folder.data);
  const left = `The disk that holds ${folder.data} has ${Math.floor(free / 2 ** 20).toLocaleString('en')} MB free`;
  return [
    spare < 0
      ? fault(`${left}, so it is full or nearly so. Make room, or moves will be refused.`)
      : ok(`${left}.`),
  ];
}

export async function checkBackups(installation: Installation): Promise<Finding[]> {
  const { folder, store, live } = installation;
  if (!folder)
    return [
      ok(
        'DynamoDB keeps the last 35 days. For a copy of your own, run magpie backup FILE with this --stack.',
      ),
    ];
  const keys = await installation.readKeys();
  if (!keys) return [];
  const contents = await lookAtBackups(folder, keys);
  if (contents.isUnplugged) return [fault(unpluggedText(folder))];
  const { failure } = await recall(folder);
  const foreign = contents.own.length === 0 && foreignText(folder, contents);

  const now = Date.now();
  const latest = contents.own.at(-1)?.madeAt;
  const text =
    latest === undefined
      ? `There is none yet in ${folder.backups}.`
      : `The last one in ${folder.backups} is ${ageText(now - latest)} old.`;
  const players = await listedPlayers(store, rosterKey(''));
  const isStale =
    now - (latest ?? Math.min(now, ...players.map(({ createdAt }) => createdAt))) > STALE_AFTER;
  if (failure) return [fault(`${text} The latest try failed: ${failure}`)];
  if (live && isStale) return [fault(`${text} Look for the reason in what magpie serve prints.`)];
  return [
    (isStale ? note : ok)(`${text} magpie serve makes one each day.`),
    ...(foreign ? [note(foreign)] : []),
  ];
}

function ageText(age: number): string {
  return age < STALE_AFTER
    ? counted(Math.max(0, Math.round(age / HOUR)), 'hour')
    : counted(Math.floor(age / DAY), 'day');
}
