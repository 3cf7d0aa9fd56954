import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RESTORE_MARKER } from '../../../functions/platform/store/restoring';
import { problemOf, startGame } from '../../support/client';
import { TABLE_SHAPE } from '../../support/dynamodb';
import { makeFamily } from '../../support/families';
import { ownMagpie } from '../../support/fixtures';
import { addPhoto, jpeg, mp3, uploadVoice } from '../../support/media';
import { runMagpie } from '../../support/process';
import { startPushService } from '../../support/push';
import { command, FIXTURE, newStack, scratch } from './support';

const fixture = readFileSync(FIXTURE, 'utf8');
const lines = fixture.trimEnd().split('\n');
/** Less the pulse, which a restore adds to a backup that has none. */
const itemsIn = (file: string) =>
  readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1, -1)
    .filter((it) => !it.includes('"pulse"'))
    .sort();

describe('a folder', () => {
  test('comes back with its photos and voice notes', async () => {
    const [magpie, at] = [await ownMagpie(), await scratch()];
    const [ada, ben] = await magpie.players('Ada', 'Ben');
    const family = await makeFamily([ada, ben]);
    const [photo, voice] = [await addPhoto(ada, family.id, 1), await uploadVoice(ada)];
    await ada.command(`${family.path}/notes`, { voice });
    await runMagpie(['backup', '--data', magpie.folder, at('copy.gz')]);
    await runMagpie(['restore', '--data', at('new'), at('copy.gz')]);
    await magpie.restart({ data: at('new') });
    const bytesOf = async (id: string) => (await ben.get(`/api/media/${id}`)).bytes;
    expect([await bytesOf(photo), await bytesOf(voice)]).toEqual([jpeg(1), mp3()]);
  });

  test('comes back item for item from a running server, and its devices play on', async () => {
    const [magpie, at] = [await ownMagpie(), await scratch()];
    const players = await magpie.players('Ada', '奶奶 "Ben"');
    const id = await startGame(players, { game: 'match', pairs: 3, roundsToWin: 1 });
    await magpie.playAttempt(id, players);
    await magpie.settle();
    await magpie.services.store.put({
      pk: 'every',
      sk: 'kind',
      sets: [new Set(['a', 'b']), new Set([1, 2.5]), new Set([Uint8Array.of(7)])],
      B: {
        bytes: Uint8Array.of(0, 255),
        none: null,
        text: 'a\nb\u2028',
      },
    });
    await magpie.tick();
    const before = await magpie.items();

    const saved = await runMagpie(['backup', '--data', magpie.folder, at('copy.gz')]);
    expect([saved.code, saved.stdout.split('\n')[0], saved.stderr.split('\n')[0]]).toEqual([
      0,
      `Saved ${before.length} items to ${at('copy.gz')}.`,
      'Reading…',
    ]);
    if (process.platform !== 'win32') expect(statSync(at('copy.gz')).mode & 0o777).toBe(0o600);
    expect((await runMagpie(['restore', '--data', at('new'), at('copy.gz')])).code).toBe(0);

    await magpie.restart({ data: at('new') });
    expect(await magpie.items()).toEqual(before);
    await magpie.playOut(id, players, players[0]);
    expect((await players[1].view(id)).winners).toEqual([0]);
    await magpie.restart();
  });

  test('at a new address, has no old devices or subscriptions, and a link for everyone', async () => {
    const push = await startPushService();
    onTestFinished(() => push.stop());
    const [old, at] = [await ownMagpie({ pushOrigins: [push.origin] }), await scratch()];
    const [ada] = await old.players('Ada', 'Ben');
    await push.subscribe(ada);
    await command('backup', '--data', old.folder, at('copy'));

    // This server has been started once, and runs all the while.
    const moved = await ownMagpie();
    moved.clock.now = Date.now();
    const place = ['--data', moved.folder, '--public-url', 'https://new.test'];
    const { stdout } = await command('restore', ...place, '--new-address', at('copy'));

    expect(JSON.stringify(await moved.items())).not.toMatch(/device|endpoint/);
    const names = [];
    for (const [, token] of stdout.matchAll(/\thttps:\/\/new\.test\/enter#(.+)/g))
      names.push((await moved.client().must('POST', '/api/sign-in', { token })).name);
    expect(names).toEqual(['Ada', 'Ben']);
    expect(moved.ownerToken()).toBe(old.ownerToken());
  });

  test('that is not empty is refused, and left as it was', async () => {
    const magpie = await ownMagpie();
    await magpie.player('Ada');
    const before = await magpie.items();
    const { code, stderr } = await command('restore', '--data', magpie.folder, FIXTURE);
    expect([code, stderr]).toEqual([1, expect.stringContaining('is not empty')]);
    expect(await magpie.items()).toEqual(before);
  });

  test('that is half restored keeps still, and cannot be backed up', async () => {
    const [magpie, at] = [await ownMagpie(), await scratch()];
    await magpie.services.store.put(RESTORE_MARKER);
    expect(problemOf(await magpie.client().post('/api/players', { name: 'Ada' }))).toEqual([
      503,
      'restoring',
    ]);
    expect((await command('backup', '--data', magpie.folder, at('copy'))).stderr).toContain(
      'not finished',
    );
  });
});

describe('a backup', () => {
  test('replaces an older one, but no other file, and never with nothing', async () => {
    const [magpie, at] = [await ownMagpie(), await scratch()];
    const backUpTo = async (file: string, data = magpie.folder) =>
      (await command('backup', '--data', data, file)).stderr;
    writeFileSync(at('old'), fixture);
    writeFileSync(at('letter'), 'Dear Ada');

    expect(await backUpTo(at('old'))).toContain('Did you mean magpie restore?');
    await magpie.player('Zoe');
    expect(await backUpTo(at('letter'))).toContain('is not a Magpie backup');
    expect(await backUpTo(at())).toContain('is not a file');
    expect(await backUpTo(at('nowhere/copy'))).toContain('Cannot write');
    expect(await backUpTo(at('copy'), at('mistyped'))).toContain('holds no Magpie data');
    expect(readdirSync(at()).map((name) => readFileSync(at(name), 'utf8'))).toEqual([
      'Dear Ada',
      fixture,
    ]);

    await backUpTo(at('old'));
    expect(readFileSync(at('old'), 'utf8')).toContain('Zoe');
  });

  test.each([
    ['is empty', ''],
    ['is not a Magpie backup', '{"format":1,"rounds":[]}'],
    ['is not a Magpie backup', Buffer.from(`\uFEFF${fixture}`, 'utf16le')],
    ['newer Magpie, in format 999', fixture.replace('"format":1', '"format":999')],
    ['its end is missing', lines.slice(0, -1).join('\n')],
    ['line 3 cannot be read', [lines[0], lines[1], lines[2].slice(0, -9)].join('\n')],
    ['checksum', fixture.replace('"Ada"', '"Eve"')],
    ['checksum', fixture.replace('"steady":true', '"steady":false')],
    ['checksum', lines.toSpliced(5, 1).join('\n')],
    ['comes after its end', fixture + fixture],
    ['cannot be unpacked', gzipSync(fixture).subarray(0, -20)],
    ['is not a Magpie backup', `[${'0,'.repeat(2 ** 23)}0]`],
    ['line 2 cannot be read', `${lines[0]}\n${'x'.repeat(2 ** 24)}`],
    ['There is no file', null],
  ])('is refused before anything is written, as: %s', async (message, contents) => {
    const at = await scratch();
    if (contents !== null) writeFileSync(at('copy'), contents);
    const { code, stderr } = await command('restore', '--data', at('new'), at('copy'));
    expect([code, stderr, existsSync(at('new'))]).toEqual([
      1,
      expect.stringContaining(message),
      false,
    ]);
  });

  test('survives Windows line ends and a byte-order mark', async () => {
    const at = await scratch();
    writeFileSync(at('copy'), `\uFEFF${fixture.replaceAll('\n', '\r\n')}\r\n`);
    await command('restore', '--data', at('new'), at('copy'));
    await command('backup', '--data', at('new'), at('again'));
    expect(itemsIn(at('again'))).toEqual(itemsIn(FIXTURE));
  });
});

describe('a stack', () => {
  const stack = ['--stack', 'Magpie'];

  test('takes the keys into its parameter,  and gives all back', async () => {
    const [{ aws, store, keys }, at] = [await newStack(), await scratch()];

    expect((await command('restore', ...stack, FIXTURE)).code).toBe(0);
    expect(fixture).toContain(keys().signingKey);
    expect(await store.get({ pk: 'server', sk: 'keys' })).toBeNull();
    await command('backup', ...stack, at('copy'));
    expect(itemsIn(at('copy'))).toEqual(itemsIn(FIXTURE));

    aws.stacks.clear();
    await command('backup', ...stack, '--table', 'table', at('left behind'));
    expect(itemsIn(at('left behind'))).toEqual(itemsIn(FIXTURE));
  });

  test('resumes a restore that was cut short, from the same backup only', async () => {
    const [{ aws, store }, at] = [await newStack(), await scratch()];
    await command('backup', ...stack, at('other'));
    let writes = 0;
    aws.refuses = ({ action }) => action === 'dynamodb:PutItem' && ++writes > 50;
    const cut = await command('restore', ...stack, FIXTURE);
    expect([cut.code, cut.stderr]).toEqual([1, expect.stringMatching(/same file.*Not allowed/s)]);
    expect(await store.get(RESTORE_MARKER)).toMatchObject({ file: 'backup-format-1.jsonl' });

    aws.refuses = () => false;
    expect((await command('restore', ...stack, at('other'))).stderr).toContain(
      'another backup, backup-format-1.jsonl',
    );
    writeFileSync(at('renamed'), fixture);
    expect((await command('restore', ...stack, at('renamed'))).code).toBe(0);
    await command('backup', ...stack, at('copy'));
    expect(itemsIn(at('copy'))).toEqual(itemsIn(FIXTURE));
  });

  test('is left alone if someone signs up just as the restore begins', async () => {
    const { aws, store, keys } = await newStack();
    const before = keys();
    aws.refuses = async ({ action }) =>
      action === 'dynamodb:PutItem' && Boolean(await store.put({ pk: 'server', sk: 'owner' }));
    expect((await command('restore', ...stack, FIXTURE)).stderr).toContain('is not empty');
    expect([await store.all('server', ''), keys()]).toEqual([
      [{ pk: 'server', sk: 'owner' }],
      before,
    ]);
  });

  test('is read again until it holds still, and says so if it never does', async () => {
    const [{ aws, store }, at] = [await newStack(), await scratch()];
    await command('restore', ...stack, FIXTURE);
    let changes = 2;
    aws.refuses = async ({ action }) =>
      action === 'dynamodb:Scan' &&
      changes > 0 &&
      Boolean(await store.put({ pk: 'new', sk: String(changes--) }));
    expect((await command('backup', ...stack, at('copy'))).stdout).not.toContain(
      'not of one moment',
    );
    expect(itemsIn(at('copy'))).toHaveLength(itemsIn(FIXTURE).length + 2);

    // A list that such a backup missed is written again from its log.
    const row = JSON.parse(lines.find((line) => line.includes('"sk":{"S":"past.'))!);
    const key = { pk: row.pk.S, sk: row.sk.S };
    await store.remove(key);
    changes = 100;
    expect((await command('backup', ...stack, at('busy'))).stdout).toContain('not of one moment');
    const second = await aws.createTable('second', TABLE_SHAPE);
    aws.stacks.get('Magpie')!.TableName = 'second';
    await command('restore', ...stack, at('busy'));
    expect(await second.get(key)).not.toBeNull();
  });

  test('keeps the last backup when reading fails half way', async () => {
    const [{ aws, store }, at] = [await newStack(), await scratch()];
    await store.put({ pk: 'server', sk: 'owner' });
    writeFileSync(at('copy'), fixture);
    let scans = 0;
    aws.refuses = ({ action }) => action === 'dynamodb:Scan' && ++scans > 2;
    expect((await command('backup', ...stack, at('copy'))).stderr).toContain('Not allowed');
    expect([readdirSync(at()), readFileSync(at('copy'), 'utf8')]).toEqual([['copy'], fixture]);
  });

  test('leaves no half-written file at Ctrl-C', async () => {
    const [{ aws }, at] = [await newStack(), await scratch()];
    const child = spawn(process.execPath, ['dist/magpie.js', 'backup', ...stack, at('copy')]);
    const closed = once(child, 'close');
    let meanwhile;
    aws.refuses = async ({ action }) => {
      if (action !== 'dynamodb:Scan') return false;
      meanwhile = readdirSync(at());
      child.kill('SIGINT');
      return Boolean(await closed);
    };
    await closed;
    expect([meanwhile, readdirSync(at())]).toEqual([[expect.stringMatching(/\.partial$/)], []]);
  });
});
