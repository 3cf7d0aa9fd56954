import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Level } from 'level';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../functions/hosts/local/database';
import { damagedName } from '../../../functions/hosts/local/move-in';
import { DAY } from '../../../shared/kernel/time';
import { ownMagpie } from '../../support/fixtures';
import { runMagpie } from '../../support/process';
import { command, scratch } from './support';

// From the LevelDB of version 1.0. That its families play on is tested in earlier-releases.test.ts.

const FROZEN = 'test/fixtures/with-families';
const linesOf = (file: string) =>
  readFileSync(file, 'utf8').trimEnd().split('\n').slice(1, -1).sort();
const EVERYTHING = linesOf(`${FROZEN}/backup.jsonl`);
const contentsOf = (db: string) =>
  readdirSync(db)
    .filter((name) => !/^LO(G|CK)/.test(name))
    .map((name) => [name, readFileSync(join(db, name), 'base64')]);

async function oldFolder() {
  const at = await scratch();
  cpSync(`${FROZEN}/data`, at('data'), { recursive: true });
  const data = ['--data', at('data')];
  return {
    at,
    data,
    aside: () => readdirSync(at('data')).filter((name) => name.startsWith('before-sqlite')),
    async stored() {
      expect(await command('backup', ...data, at('copy'))).toMatchObject({ code: 0 });
      return linesOf(at('copy'));
    },
  };
}

test('moving in keeps every item, says so, sets the old files aside for 30 days, and bars an older Magpie', async () => {
  const { at, data, aside, stored } = await oldFolder();
  const { stderr } = await command('owner-link', ...data);
  expect(stderr).toMatch(
    new RegExp(`Moving[^]*Copying[^]*Checking[^]*Moved ${EVERYTHING.length} items`),
  );
  expect(await stored()).toEqual(EVERYTHING);
  expect(contentsOf(at(`data/${aside()[0]}`))).toEqual(contentsOf(`${FROZEN}/data/db`));
  await expect(new Level(at('data/db')).open()).rejects.toThrow();

  const magpie = await ownMagpie({ data: at('data') });
  magpie.clock.now = Date.now();
  await magpie.tick(29 * DAY);
  expect(aside()).toHaveLength(1);
  await magpie.tick(2 * DAY);
  expect(aside()).toEqual([]);
});

test('a damaged database is kept for six months, since it holds those who are deleted', async () => {
  const magpie = await ownMagpie();
  const original = join(magpie.folder, damagedName(magpie.clock.now));
  mkdirSync(original);
  await magpie.tick(179 * DAY);
  expect(existsSync(original)).toBe(true);
  await magpie.tick(2 * DAY);
  expect(existsSync(original)).toBe(false);
});

test('a kill at any step loses nothing', async () => {
  const steps = ['Moving', 'Copying', 'Checking', 'Moved'];
  for (const step of steps) {
    const { data, stored } = await oldFolder();
    const child = spawn(process.execPath, ['dist/magpie.js', 'owner-link', ...data]);
    child.stderr.on('data', (text) => String(text).includes(step) && child.kill('SIGKILL'));
    await once(child, 'close');
    expect(await stored(), step).toEqual(EVERYTHING);
  }

  // The renames at its end follow each other too quickly for a signal, so their states are made by hand.
  for (const [isAside, hasGuard] of [
    [false, false],
    [true, false],
    [true, true],
  ]) {
    const { at, aside, stored } = await oldFolder();
    await runMagpie(['owner-link', '--data', at('data')]);
    renameSync(at('data/magpie.sqlite'), at('data/magpie.sqlite.ready'));
    if (!hasGuard) rmSync(at('data/db'));
    if (!isAside) renameSync(at(`data/${aside()[0]}`), at('data/db'));
    expect(await stored()).toEqual(EVERYTHING);
  }
});

const zeroed = (file: string) => writeFileSync(file, readFileSync(file).fill(0, 8192, 12288));
test.each([
  ['CURRENT is missing', 1, (db) => rmSync(join(db, 'CURRENT'))],
  ['000006.log is spoilt', 0.5, (db) => zeroed(join(db, '000006.log'))],
  [
    '000006.log is spoilt',
    0.5,
    (db) => truncateSync(join(db, '000006.log'), statSync(join(db, '000006.log')).size - 9000),
  ],
  ['000005.ldb is spoilt', 0.5, (db) => zeroed(join(db, '000005.ldb'))],
  ['000005.ldb is missing', 0.1, (db) => rmSync(join(db, '000005.ldb'))],
])(
  'an old folder in which %s is named, left alone, and moved in only by a repair',
  async (named, share, spoil) => {
    const { at, data, stored } = await oldFolder();
    spoil(at('data/db'));
    const before = contentsOf(at('data/db'));
    await expect(openDatabase(at('data'), { isServer: true })).rejects.toThrow(
      `is damaged: ${named}.`,
    );
    expect([contentsOf(at('data/db')), existsSync(at('data/magpie.sqlite'))]).toEqual([
      before,
      false,
    ]);

    expect(await command('repair', ...data)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(named),
    });
    const logItems = (lines: string[]) => lines.filter((it) => it.includes('"log#')).length;
    expect(logItems(await stored())).toBeGreaterThanOrEqual(share * logItems(EVERYTHING));
  },
);

test('a write that a kill interrupted is left out, with a word', async () => {
  const { at, data, stored } = await oldFolder();
  writeFileSync(at('data/running.json'), '{}');
  writeFileSync(at('data/db/000006.log'), Buffer.of(9, 9, 9, 9, 200, 0, 1, 5), { flag: 'a' });
  expect((await command('owner-link', ...data)).stderr).toContain('in the middle of a write');
  expect(await stored()).toEqual(EVERYTHING);
});

test('a folder that an older Magpie is running on, or has made a second database in, is refused', async () => {
  const { at, data } = await oldFolder();
  const older = new Level(at('data/db'));
  await older.open();
  expect((await runMagpie(['serve', '--port', '0', ...data])).stderr).toContain(
    'in use by another Magpie',
  );
  await older.close();

  await command('owner-link', ...data);
  rmSync(at('data/db'));
  mkdirSync(at('data/db'));
  expect((await command('owner-link', ...data)).stderr).toContain('holds two databases');
});
