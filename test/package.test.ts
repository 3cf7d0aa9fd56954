import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { newClient, startGame } from './support/client';
import { IS_LONG } from './support/long';
import { scratchFolder } from './support/magpie';
import { runMagpie, serveMagpie } from './support/process';

const run = promisify(execFile);
const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
const tested = Object.entries(packages).filter(
  ([path, { dev, devOptional, optional }]) => path && !dev && !devOptional && !optional,
);

test('every package that Magpie runs on goes into its own package, so that none can float', () => {
  expect(tested.filter(([, { inBundle }]) => !inBundle).map(([path]) => path)).toEqual([]);
  expect(tested.map(([path]) => path)).toContain('node_modules/@aws-sdk/core');
});

// Packing its dependencies takes a minute.
test.runIf(IS_LONG)(
  'the packed package brings the versions that were tested, and serves a game with nothing beside it',
  async () => {
    const folder = await scratchFolder();
    onTestFinished(() => rm(folder, { recursive: true }));
    await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder]);
    await run('tar', ['-xzf', (await readdir(folder))[0]], { cwd: folder });

    const packed = (path: string) =>
      JSON.parse(readFileSync(join(folder, 'package', path, 'package.json'), 'utf8')).version;
    expect(tested.map(([path]) => `${path} ${packed(path)}`)).toEqual(
      tested.map(([path, { version }]) => `${path} ${version}`),
    );

    const bin = join(folder, 'package', manifest.bin.magpie);
    // A command's code is loaded when it is used, so here all of it is.
    const parts = (await readdir(dirname(bin))).filter((name) => /-\w+\.js$/.test(name));
    const imports = parts.map((name) => `import './${name}';`).join('');
    await run(process.execPath, ['--input-type=module', '-e', imports], { cwd: dirname(bin) });
    expect(
      await runMagpie(['review', 'test/fixtures/record-format-1-match.json'], { bin }),
    ).toMatchObject({ code: 0, stderr: '' });
    const server = await serveMagpie(join(folder, 'data'), { bin });
    try {
      const ada = await newClient(() => server.url).signUp('Ada');
      const id = await startGame([ada], { game: 'match', pairs: 2 });
      expect((await ada.move(id, { type: 'flip', position: 0 })).round.table[0]).toHaveLength(1);
      expect((await ada.get(`/games/${id}`)).text).toContain('<script type="module"');
    } finally {
      expect([await server.stop('SIGINT'), server.output.stderr]).toEqual([0, '']);
    }
  },
  400_000,
);

test('no build tool, and nothing of the CDK, is needed at run time', () => {
  expect(
    Object.keys(manifest.dependencies).filter((name) =>
      /dynalite|cdk|constructs|vite|esbuild|tsx|typescript|solid/.test(name),
    ),
  ).toEqual([]);
});
