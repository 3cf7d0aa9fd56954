import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import { checkNode } from '../functions/cli/doctor/check-node';
import { scratch } from './functions/cli/support';

test.each([
  ['20.18.3', false],
  ['20.19.0', true],
  ['21.7.3', false],
  ['22.12.0', false],
  ['22.13.0', true],
  ['23.11.0', false],
  ['24.0.0', true],
])('Node.js %s may build Magpie: %s', async (version, mayBuild) => {
  // With no sources beside it, the build that it starts ends at once.
  const script = (await scratch())('scripts/ready.mjs');
  cpSync('scripts/ready.js', script);
  const pose = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  const { stderr } = spawnSync(process.execPath, ['--import', pose, script], { encoding: 'utf8' });
  expect(stderr).toMatch(mayBuild ? /^Building Magpie/ : /^Magpie needs Node.js/);
});

test('every package runs on each Node.js that Magpie says it runs on', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const narrower = Object.entries(packages).filter(
    ([, { engines, optional }]) =>
      engines?.node && !optional && !semver.subset(packages[''].engines.node, engines.node),
  );
  expect(narrower.map(([name]) => name)).toEqual([]);
});

test('doctor says when a Node.js is past its end of life', () => {
  const levels = ['20.20.2', '22.13.0', '26.0.0'].map(
    (it) => checkNode(it, Date.UTC(2027, 0, 4)).level,
  );
  expect(levels).toEqual(['note', 'ok', 'ok']);
});
