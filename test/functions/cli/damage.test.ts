import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { gameStream } from '../../../functions/features/contests';
import { openDatabase } from '../../../functions/hosts/local/database';
import { wake } from '../../../functions/platform/store/due';
import { logKey } from '../../../functions/platform/store/log';
import { RESTORE_MARKER } from '../../../functions/platform/store/restoring';
import { range } from '../../../shared/kernel/lists';
import { MINUTE } from '../../../shared/kernel/time';
import { newClient, problemOf, startGame } from '../../support/client';
import { makeFamily } from '../../support/families';
import { ownMagpie } from '../../support/fixtures';
import { howMany } from '../../support/long';
import { scratchFolder } from '../../support/magpie';
import { jpeg, mp3, upload, uploadVoice } from '../../support/media';
import { runMagpie, serveMagpie } from '../../support/process';
import { seededLot } from '../../support/random';
import { makeTournament } from '../../support/tournaments';
import { command, FIXTURE, scratch, smallDisk } from './support';

const PAGE = 4096;
const linesOf = (file: string) => readFileSync(file, 'utf8').trimEnd().split('\n').slice(1, -1);
const contentsOf = (folder: string) =>
  readdirSync(folder)
    .filter((name) => /sqlite(-wal)?$/.test(name))
    .map((name) => [name, readFileSync(join(folder, name), 'base64')])
    .filter(([, bytes]) => bytes);

function zeroPage(file: string, page: number) {
  writeFileSync(file, readFileSync(file).fill(0, page * PAGE, (page + 1) * PAGE), { flag: 'r+' });
}

function flipBitIn(file: string, text: string) {
  const bytes = readFileSync(file);
  bytes[bytes.indexOf(text) + text.length - 1] ^= 1;
  writeFileSync(file, bytes, { flag: 'r+' });
}

describe('damaged files', () => {
  let whole: string;
  beforeAll(async () => {
    whole = await scratchFolder();
    await runMagpie(['restore', '--data', whole, FIXTURE]);
  });
  afterAll(() => rmSync(whole, { recursive: true }));

  /** The fixture's family, after a clean stop. */
  async function copy() {
    const at = await scratch();
    cpSync(whole, at('data'), { recursive: true });
    return { at, file: at('data/magpie.sqlite'), data: ['--data', at('data')] };
  }

  /** Repairs it, and answers how many of the fixture's items are lost. Nothing may be made up. */
  async function lostInRepair({ at, data }: Awaited<ReturnType<typeof copy>>) {
    const before = contentsOf(at('data'));
    expect(await command('repair', ...data)).toMatchObject({ code: 0 });
    const original = readdirSync(at('data')).find((name) => name.startsWith('db-damaged'))!;
    expect(contentsOf(at(`data/${original}`))).toEqual(before);
    expect((await command('backup', ...data, at('after'))).code).toBe(0);
    const logItems = (file: string) =>
      linesOf(file).filter((it) => it.includes('"log#') && !it.includes('family#'));
    const [all, saved] = [logItems(FIXTURE), logItems(at('after'))];
    expect(saved.filter((it) => !all.includes(it))).toEqual([]);
    return all.length - saved.length;
  }

  test.each([
    ['is cut short', 0, (file) => truncateSync(file, statSync(file).size - 100)],
    ['is cut short or spoilt', 10, (file) => truncateSync(file, statSync(file).size - PAGE)],
    ['is cut short or spoilt', 0, (file) => zeroPage(file, 0)],
  ])('are named, left alone and repaired, when the database %s', async (named, mostLost, spoil) => {
    const folder = await copy();
    const { at, file, data } = folder;
    cpSync(FIXTURE, at('good'));
    spoil(file);
    const before = contentsOf(at('data'));
    const complaint = new RegExp(`is damaged: magpie.sqlite ${named}.* magpie repair`);

    await expect(openDatabase(at('data'), { isServer: true })).rejects.toThrow(complaint);
    for (const [name, ...args] of [
      ['doctor'],
      ['rebuild'],
      ['backup', at('good')],
      ['restore', FIXTURE],
    ])
      expect(await command(name, ...data, ...args)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(complaint),
      });
    expect([contentsOf(at('data')), linesOf(at('good'))]).toEqual([before, linesOf(FIXTURE)]);
    expect(await lostInRepair(folder)).toBeLessThanOrEqual(mostLost + 1);
  });

  test.each([
    ['is missing', (file) => rmSync(file)],
    ['is cut short', (file) => truncateSync(file, 0)],
  ])('are not taken for a new folder, when the database %s', async (named, spoil) => {
    const { at, file } = await copy();
    spoil(file);
    await expect(openDatabase(at('data'))).rejects.toThrow(`magpie.sqlite ${named}`);
  });

  test('do not include the guard, which is written again', async () => {
    const { at, data } = await copy();
    truncateSync(at('data/db'), 20);
    expect(await command('backup', ...data, at('copy'))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('db was missing or cut short'),
    });
  });

  test('are found whichever page is lost, and cost little more than that page', async () => {
    const pages = statSync(join(whole, 'magpie.sqlite')).size / PAGE;
    for (let page = 1; page < pages; page++) {
      const folder = await copy();
      const bytes = readFileSync(folder.file);
      zeroPage(folder.file, page);
      if (readFileSync(folder.file).equals(bytes)) continue;
      const damage = await openDatabase(folder.at('data')).then(
        (it) => it.damage().finally(it.close),
        (error) => error.damage,
      );
      expect(damage, `page ${page}`).not.toEqual([]);
      // The second page is the root, from which all the others hang.
      if (page === 1) expect(await lostInRepair(folder)).toBe(0);
      else if (page % howMany(9, 1) === 0) expect(await lostInRepair(folder)).toBeLessThan(15);
    }
  });

  test('include one flipped bit, which under a running server costs only its readers a 503', async () => {
    const folder = await copy();
    const { at, file, data } = folder;
    flipBitIn(file, '"name":{"S":"Cat');
    const magpie = await ownMagpie({ data: at('data') });
    await expect(magpie.items()).rejects.toMatchObject({ code: 'disk-failed' });
    expect((await magpie.client().get('/api/health')).status).toBe(200);
    const named = /magpie.sqlite is spoilt \(the item player#\w+ profile fails its checksum\)/;
    expect((await command('doctor', ...data)).stdout).toMatch(named);
    expect(await command('backup', ...data, at('copy'))).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(named),
    });
    expect((await command('repair', ...data)).stderr).toContain('Stop the Magpie');
    await magpie.restart({ data: magpie.folder });
    expect(await lostInRepair(folder)).toBe(0);
  });

  test.each([
    // Its last pages may be a write that the kill broke off, whose loss is no damage.
    ['cut short', (log) => truncateSync(log, 3 * PAGE)],
    ['missing', (log) => rmSync(log)],
    ['spoilt in the middle', (log) => zeroPage(log, 2)],
  ])('include a write-ahead log that is %s after a kill', async (_, spoil) => {
    const { at, data } = await copy();
    const server = await serveMagpie(at('data'));
    await newClient(() => server.url).signUp('Zoe');
    await server.stop('SIGKILL');
    spoil(at('data/magpie.sqlite-wal'));
    expect((await command('doctor', ...data)).stderr).toMatch(/has lost the last \d+ commits/);
    expect((await command('repair', ...data)).code).toBe(0);
    expect((await command('links', ...data)).stdout).toContain('Ada');
  });

  test('are repaired when the write that ended a restore is lost', async () => {
    const { at, file, data } = await copy();
    const database = await openDatabase(at('data'));
    await database.store.put(RESTORE_MARKER);
    database.close();
    zeroPage(file, 0);
    expect((await command('repair', ...data)).stdout).toMatch(
      /If the last restore here was cut short/,
    );
    expect((await command('backup', ...data, at('after'))).code).toBe(0);
  });
});

test('a gap in a log is named, harms no other game or backup, and can be left behind', async () => {
  const [magpie, at] = [await ownMagpie(), await scratch()];
  const data = ['--data', magpie.folder];
  const players = await magpie.players('Ada', 'Ben');
  const [ada] = players;
  const [broken, sound] = [await startGame(players), await startGame(players)];
  await magpie.playAttempt(broken, players);
  await magpie.settle();
  await command('backup', ...data, at('copy'));
  const good = linesOf(at('copy'));
  await magpie.services.store.remove(logKey(gameStream(broken), 3));
  await magpie.restart();

  const named = `the log of game ${broken} has no version 3`;
  expect((await command('doctor', ...data)).stdout).toMatch(new RegExp(`MEND +Damage .*${named}`));
  expect(await command('backup', ...data, at('copy'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(named),
  });
  expect([linesOf(at('copy')), linesOf(at('copy.damaged')).length]).toEqual([
    good,
    good.length - 1,
  ]);
  expect((await command('rebuild', ...data)).stderr).toContain('1 of 2 logs could not be rebuilt');
  expect(problemOf(await ada.post('/api/backups'))).toEqual([409, 'damaged']);
  expect(problemOf(await ada.get(`/api/games/${broken}`))).toEqual([409, 'damaged']);
  await magpie.playAttempt(sound, players);

  expect(await ada.must('DELETE', `/api/me/games/${sound}`)).toEqual({ removed: false });
  expect(await ada.must('DELETE', `/api/me/games/${broken}`)).toEqual({ removed: true });
  expect((await ada.must('GET', '/api/me/games')).games.map(({ id }) => id)).toEqual([sound]);

  expect((await command('repair', ...data)).stdout).toContain(`Given up, since ${named}.`);
  expect((await command('backup', ...data, at('copy'))).code).toBe(0);
  magpie.logged.length = 0;
  await wake(magpie.services.store, gameStream(broken), magpie.clock.now);
  await magpie.settle();
  expect(magpie.logged).toEqual([]);
});

test("a damaged game leaves its tournament's other games, and its players' downloads, working", async () => {
  const magpie = await ownMagpie();
  const players = await magpie.players('Ada', 'Ben', 'Cy', 'Di');
  const { running, view } = await makeTournament(players);
  await magpie.settle();
  const [broken, sound] = await running();
  await magpie.services.store.put({ ...logKey(gameStream(broken.id), 1), events: '[{"ty' });
  await magpie.restart();

  await magpie.playOut(
    sound.id,
    players,
    players.find(({ id }) => id === sound.players[0]),
  );
  const { pairings } = await view();
  expect(pairings.filter(({ outcome }) => outcome).map(({ number }) => number)).toEqual([
    sound.pairing,
  ]);
  for (const player of players) await player.must('GET', '/api/me/data/games');
});

test('repair puts back a list that is ahead of a log which lost its end', async () => {
  const [magpie, at] = [await ownMagpie(), await scratch()];
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players);
  await magpie.playAttempt(id, players, false);
  await magpie.settle();
  for (const version of [3, 4]) await magpie.services.store.remove(logKey(gameStream(id), version));
  await magpie.restart({ data: at() });
  writeFileSync(
    join(magpie.folder, 'db'),
    readFileSync(join(magpie.folder, 'db'), 'latin1').replace(/^0/, '9'),
  );
  await command('repair', '--data', magpie.folder);
  await magpie.restart();
  expect((await players[0].must('GET', '/api/me/games')).games).toMatchObject([
    { id, yourTurn: true },
  ]);
});

test('a full disk answers 503 and is named, Magpie still opens and starts, and nothing is lost', async (context) => {
  const disk = await smallDisk(context, 4);
  const data = disk.at('data');
  const magpie = await ownMagpie({ data });
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players, { game: 'match' });
  await magpie.settle();
  await magpie.restart();

  disk.fill();
  const playOn = async (attempts: number) => {
    for (let count = 0; count < attempts; count++) await magpie.playAttempt(id, players, false);
  };
  await expect(playOn(20)).rejects.toThrow(/answered 503.*"code":"disk-full"/);
  await magpie.settle();
  const { version } = await players[0].view(id);
  for (const path of ['/api/session', '/api/me/home']) await players[0].must('GET', path);
  expect((await command('doctor', '--data', data)).stdout).toMatch(
    /MEND +Disk .* full or nearly so/,
  );

  disk.free();
  await playOn(3);
  await magpie.restart({ data: magpie.folder });
  for (const ending of ['-wal', '-shm'])
    rmSync(join(data, `magpie.sqlite${ending}`), { force: true });
  disk.fill();
  const server = await serveMagpie(data);
  onTestFinished(async () => void (await server.stop()));
  const again = Object.assign(
    newClient(() => server.url),
    { cookie: players[0].cookie },
  );
  expect((await again.view(id)).version).toBe(version + 6);
});

test('within the hour no file holds what was deleted, however its rows have been moved about', async () => {
  const magpie = await ownMagpie({ smtpUrl: 'smtp://127.0.0.1:1' });
  await magpie.tick();
  const [ada, ben] = await magpie.players('Ada', 'Zebedee');
  const family = await makeFamily([ada, ben]);
  const picture = Buffer.concat([
    jpeg(1).subarray(0, -2),
    Buffer.alloc(9000, 'PHOTOGRAPH'),
    jpeg(1).subarray(-2),
  ]);
  await ben.command(`${family.path}/photos`, {
    mediaId: await upload(ben, picture),
    caption: 'Seaside',
  });
  await ben.command(`${family.path}/notes`, { text: 'Whisper', voice: await uploadVoice(ben) });
  await ben.must('PUT', '/api/me/address', { address: 'zeb@family.test' });

  // Rows that come, grow and go make SQLite move their neighbours between pages.
  const { store } = magpie.services;
  const lot = seededLot(1);
  const named = (number: number) => ({ pk: `player#${number}`, sk: 'profile', name: 'Zebedee' });
  const churn = range(30_000).flatMap((number) => [
    store.put(
      number % 15 === 0
        ? named(number)
        : { pk: 'churn', sk: String(number), text: 'x'.repeat(lot(500)) },
    ),
    lot(2) ? store.remove({ pk: 'churn', sk: String(number - lot(20)) }) : null,
  ]);
  await Promise.all(churn);

  const encoded = (bytes: Buffer) => bytes.toString('base64').slice(200, 260);
  const traces = [
    'Zebedee',
    'Seaside',
    'Whisper',
    'zeb@family',
    encoded(mp3()),
    ...[0, 1, 2].map((it) => encoded(picture.subarray(1000 + it))),
  ];
  // In another process, since closing one of SQLite's files here would drop this process's locks on it.
  const found = () =>
    traces.filter(
      (it) =>
        spawnSync('grep', ['-rqF', '--exclude-dir=backups', '-e', it, magpie.folder]).status === 0,
    );
  expect(found().length).toBeGreaterThanOrEqual(6);

  await Promise.all(range(2000).map((it) => store.remove(named(15 * it))));
  await ben.must('DELETE', `/api/players/${ben.id}`);
  for (let minutes = 0; minutes < 60; minutes += 10) await magpie.tick(10 * MINUTE);
  expect(found()).toEqual([]);
});

test('a write is synced before it is answered', async ({ skip }) => {
  skip(Boolean(spawnSync('strace', ['-V']).error), 'it takes strace');
  const at = await scratch();
  const server = await serveMagpie(at('data'));
  const args = [
    '-f',
    '-y',
    '-e',
    'trace=fsync,fdatasync,write,writev',
    '-o',
    at('trace'),
    '-p',
    String(server.pid),
  ];
  const tracer = spawn('strace', args);
  await once(tracer.stderr, 'data');
  await newClient(() => server.url).signUp('Ada');
  await Promise.all([server.stop(), once(tracer, 'close')]);
  expect(readFileSync(at('trace'), 'utf8')).toMatch(
    /sync\(\d+<[^>]*sqlite-wal>\) += 0[^]*HTTP\/1.1 201/,
  );
});
