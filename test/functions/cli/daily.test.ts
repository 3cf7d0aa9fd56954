import { randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dailyBackups } from '../../../functions/cli/backups/daily';
import { optionsFrom } from '../../../functions/cli/installation/server-options';
import { range } from '../../../shared/kernel/lists';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { problemOf, startGame, type Client } from '../../support/client';
import { ownMagpie } from '../../support/fixtures';
import { serveMagpie } from '../../support/process';
import { command, scratch, smallDisk } from './support';

const named = (day: string) => `magpie-${day}.jsonl.gz`;

const toldTo = async (owner: Client) => ({
  trouble: (await owner.must('GET', '/api/backups')).trouble,
  onHome: (await owner.must('GET', '/api/session')).isBackupFailing ?? false,
});

/** A server with its data and its backups in these places, and its owner. */
async function servedFrom(data: string, backups: string) {
  const magpie = await ownMagpie({
    data,
    backupsOf: (...parts) => dailyBackups({ data, backups, port: 0 }, ...parts),
  });
  return { magpie, ada: await magpie.player('Ada') };
}

test('a backup is made each day, and seven daily and six monthly ones are kept', async () => {
  const magpie = await ownMagpie();
  const folder = join(magpie.folder, 'backups');
  await magpie.tick();
  expect(existsSync(folder)).toBe(false);

  await magpie.player('Ada');
  mkdirSync(folder);
  const months = ['06', '07', '08', '09', '10', '11', '12'].map((it) => named(`2026-${it}-01`));
  const days = [20, 21, 22, 23, 24, 25, 26].map((it) => named(`2026-12-${it}`));
  const stale = `${days[0]}.0123abcd.partial`;
  await command('backup', '--data', magpie.folder, join(folder, days[0]));
  for (const name of [...months, ...days.slice(1), stale, 'letter.txt'])
    cpSync(join(folder, days[0]), join(folder, name));
  await magpie.tick(HOUR);
  await magpie.tick(DAY);
  const made = [named('2027-01-04'), named('2027-01-05')];
  expect(readdirSync(folder)).toEqual([
    'letter.txt',
    ...months.slice(2),
    ...days.slice(2),
    ...made,
  ]);
  expect(magpie.logged).toEqual([]);
});

test('a backup that cannot be written is logged, and tried again', async () => {
  const magpie = await ownMagpie();
  const ada = await magpie.player('Ada');
  writeFileSync(join(magpie.folder, 'backups'), '');
  await magpie.tick();
  await magpie.tick(HOUR);
  expect(magpie.logged).toEqual(
    Array(2).fill(expect.stringMatching(/^The daily backup failed .*Cannot write to/)),
  );
  expect(problemOf(await ada.post('/api/backups'))).toEqual([503, 'disk-failed']);
  expect(await toldTo(ada)).toEqual({ trouble: 'failed', onHome: true });
  expect(
    (await (await magpie.player('Ben')).must('GET', '/api/session')).isBackupFailing,
  ).toBeUndefined();
  expect((await command('doctor', '--data', magpie.folder)).stdout).toMatch(
    /MEND +Backups .*Cannot write to/,
  );
});

test('doctor says how old the last backup is', async () => {
  const magpie = await ownMagpie();
  await magpie.player('Ada');
  await magpie.tick();
  async function findingAt(age: number) {
    const made = new Date(Date.now() - age);
    utimesSync(join(magpie.folder, 'backups', named('2027-01-04')), made, made);
    const { stdout } = await command(
      'doctor',
      '--data',
      magpie.folder,
      '--port',
      new URL(magpie.url).port,
    );
    return /^.* Backups .*$/m.exec(stdout)![0];
  }
  expect(await findingAt(5 * HOUR)).toMatch(/^ok .* is 5 hours old/);
  expect(await findingAt(9 * DAY)).toMatch(/^MEND .* is 9 days old/);
});

test("the owner's download holds the latest, and restores into a server that has been running", async () => {
  const [magpie, other, at] = [await ownMagpie(), await ownMagpie(), await scratch()];
  const ada = await magpie.player('Ada');
  await Promise.all([magpie.tick(), other.tick()]);
  await magpie.player('Ben');
  const response = await fetch(`${magpie.url}/api/backups`, {
    method: 'POST',
    headers: { Cookie: ada.cookie },
  });
  writeFileSync(at('copy'), Buffer.from(await response.arrayBuffer()));
  await command('restore', '--data', other.folder, at('copy'));
  expect(await other.items()).toEqual(await magpie.items());
});

test('without backups of its own, as on AWS, the owner is sent to the command', async () => {
  const ada = await (await ownMagpie({ backupsOf: undefined })).player('Ada');
  expect(await ada.must('GET', '/api/backups')).toEqual({
    daily: false,
    latestAt: null,
    trouble: null,
  });
  expect(problemOf(await ada.post('/api/backups'))).toEqual([409, 'backup-by-command']);
});

test('on a small disk the newest backups that fit are kept, the database keeps its room, and the last is never given up', async (context) => {
  const disk = await smallDisk(context, 20);
  const { magpie, ada } = await servedFrom(disk.at('data'), disk.at('backups'));
  for (const number of range(11))
    await magpie.services.store.put({
      pk: `media#${number}`,
      sk: 'bytes',
      bytes: randomBytes(200_000),
    });
  for (let days = 0; days < 8; days++) await magpie.tick(DAY);
  expect(readdirSync(disk.at('backups'))).toEqual(
    ['10', '11', '12'].map((it) => named(`2027-01-${it}`)),
  );

  // With this, there is room for one more only if the older ones go.
  writeFileSync(disk.at('film'), Buffer.alloc(8 * 2 ** 20));
  await magpie.tick(DAY);
  expect(readdirSync(disk.at('backups'))).toEqual([named('2027-01-13')]);
  expect(await toldTo(ada)).toEqual({ trouble: null, onHome: false });

  writeFileSync(disk.at('another film'), Buffer.alloc(4 * 2 ** 20));
  await magpie.tick(DAY);
  expect(readdirSync(disk.at('backups'))).toEqual([named('2027-01-13')]);
  expect(await toldTo(ada)).toEqual({ trouble: 'disk-full', onHome: true });
  await startGame([ada], { game: 'match' });
});

test.each([
  ['is gone', (folder: string) => rmSync(folder, { recursive: true })],
  [
    'leads to an empty folder',
    (folder: string) => readdirSync(folder).map((it) => rmSync(join(folder, it))),
  ],
])(
  'when the path of an unplugged disk %s, nothing is made there, and the owner and doctor say so',
  async (_, unplug) => {
    const at = await scratch();
    const { magpie, ada } = await servedFrom(at('data'), at('usb'));
    await magpie.tick();
    cpSync(at('usb'), at('in the drawer'), { recursive: true });
    unplug(at('usb'));
    const before = existsSync(at('usb'));
    await magpie.restart();
    await magpie.tick(DAY);
    expect([existsSync(at('usb')), before && readdirSync(at('usb'))]).toEqual([
      before,
      before && [],
    ]);
    expect(await toldTo(ada)).toEqual({ trouble: 'unplugged', onHome: true });
    expect((await command('doctor', '--data', at('data'), '--backups', at('usb'))).stdout).toMatch(
      /MEND +Backups .* Plug their disk in/,
    );

    cpSync(at('in the drawer'), at('usb'), { recursive: true });
    await magpie.tick(HOUR);
    expect([await toldTo(ada), readdirSync(at('usb')).length]).toEqual([
      { trouble: null, onHome: false },
      2,
    ]);
    magpie.clock.now += 3 * DAY;
    expect(await toldTo(ada)).toEqual({ trouble: 'stale', onHome: true });
  },
);

test("another installation's backups are offered, and never touched", async () => {
  const at = await scratch();
  const first = await servedFrom(at('lost'), at('safe'));
  for (let days = 0; days < 3; days++) await first.magpie.tick(days && DAY);
  const bytesOf = (names: string[]) =>
    names.map((name) => readFileSync(at(`safe/${name}`), 'base64'));
  const theirs = readdirSync(at('safe'));
  const before = bytesOf(theirs);

  const server = await serveMagpie(at('new'), { args: ['--backups', at('safe')] });
  await server.stop();
  expect(server.output.stdout).toMatch(
    /Found 3 backups of another Magpie .* magpie restore .*2027-01-06/,
  );

  const { magpie, ada } = await servedFrom(at('new'), at('safe'));
  for (let days = 0; days < 12; days++) await magpie.tick(days && DAY);
  await ada.must('POST', '/api/backups');
  expect({ theirs: bytesOf(theirs), all: readdirSync(at('safe')).length }).toEqual({
    theirs: before,
    all: 3 + 8,
  });
});

test('a ~ in a path is the home folder, and a stray comma in the settings is named by its line', async () => {
  expect(optionsFrom({ backups: '~/safe', data: '~/magpie' })).toMatchObject({
    backups: join(homedir(), 'safe'),
    data: join(homedir(), 'magpie'),
  });
  const at = await scratch();
  writeFileSync(at('settings.json'), '{\n  "port": 8080,,\n  "smtpUrl": "smtp://a:secret@b"\n}');
  expect((await command('doctor', '--data', at())).stderr).toMatch(
    /^(?!.*secret).* is not JSON: .* comma .* line 2/,
  );
});
