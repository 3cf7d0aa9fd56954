import { readdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { addressOf, isLoopbackOnly } from '../../functions/hosts/local/address';
import { version } from '../../functions/platform/version';
import { range } from '../../shared/kernel/lists';
import { newClient, problemOf, startGame } from '../support/client';
import { ownMagpie } from '../support/fixtures';
import { scratchFolder } from '../support/magpie';
import { freePort, runMagpie, serveMagpie } from '../support/process';

let folder: string;
beforeEach(async () => void (folder = await scratchFolder()));
afterEach(() => rm(folder, { recursive: true, force: true }));

async function complaintOf(...args: string[]) {
  const { code, stdout, stderr } = await runMagpie(args);
  expect([code, stdout, stderr.trimEnd().split('\n').length]).toEqual([1, '', 1]);
  return stderr;
}

test('a busy port, a folder in use and an unwritable folder each get one line', async () => {
  const server = await serveMagpie(join(folder, 'one'));
  await writeFile(join(folder, 'file'), '');
  try {
    expect(
      await complaintOf('serve', '--port', String(server.port), '--data', join(folder, 'two')),
    ).toMatch(/^Port \d+ is in use/);
    expect(await complaintOf('serve', '--port', '0', '--data', join(folder, 'one'))).toMatch(
      /is in use by another Magpie/,
    );
    expect(await complaintOf('serve', '--port', '0', '--data', join(folder, 'file', 'x'))).toMatch(
      /^Cannot write to the data folder/,
    );
    expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  } finally {
    expect([await server.stop('SIGINT'), server.output.stderr]).toEqual([0, '']);
  }
});

test.each([
  [['serve', '--port', 'eighty'], /--port needs a number/],
  [['serve', '--prot', '80'], /unknown option '--prot' .*--port/],
  [['serve', '--public-url', 'example.org/games'], /--public-url needs an address/],
  [['review'], /missing required argument 'FILE'/],
  [['play'], /unknown command 'play'/],
])('magpie %j says what is wrong', async (args, complaint) => {
  expect(await complaintOf(...args)).toMatch(complaint);
});

test('--version and --help', async () => {
  expect(await runMagpie(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await runMagpie(['--help'])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/serve[^]*backup[^]*restore/),
    stderr: '',
  });
});

test.each([
  ['false', 403],
  [' Yes ', 201],
])('MAGPIE_OPEN_SIGN_UP=%j answers a stranger with %i', async (value, status) => {
  const env = {
    MAGPIE_OPEN_SIGN_UP: value,
    MAGPIE_HOST: ' ',
    MAGPIE_PUBLIC_URL: ' http://localhost:1 ',
  };
  const port = await freePort();
  const server = await serveMagpie(folder, { env, port });
  onTestFinished(async () => void (await server.stop()));
  expect(
    (await newClient(() => `http://127.0.0.1:${port}`).post('/api/players', { name: 'Eve' }))
      .status,
  ).toBe(status);
});

test("with a public URL, sign-up takes the owner's link that is printed", async () => {
  const server = await serveMagpie(folder, { env: { MAGPIE_PUBLIC_URL: 'http://localhost:1' } });
  await server.stop();
  const token = /http:\/\/localhost:1\/enter#(\S+)/.exec(server.output.stdout)![1];

  const client = (await ownMagpie({ data: folder, publicUrl: 'http://localhost:1' })).client();
  expect(problemOf(await client.post('/api/players', { name: 'Ada' }))).toEqual([
    403,
    'invitation-needed',
  ]);
  expect((await client.post('/api/players', { name: 'Ada', invite: token })).status).toBe(201);
});

test("the owner's link stays out of a service's journal", async () => {
  const env = { MAGPIE_PUBLIC_URL: 'http://localhost:1', JOURNAL_STREAM: '8:1234' };
  const server = await serveMagpie(folder, { env });
  await server.stop();
  expect(server.output.stdout).toContain('magpie owner-link');
  expect(server.output.stdout).not.toContain('#');
});

test('a stop in the middle of the daily backup is no failure of it, and leaves no half', async () => {
  const first = await ownMagpie({ data: folder });
  await first.player('Ada');
  const { store } = first.services;
  await Promise.all(range(20_000).map((it) => store.put({ pk: 'filler', sk: String(it) })));
  await first.restart({ data: first.folder });

  const backups = join(folder, 'backups');
  const server = await serveMagpie(folder);
  await expect
    .poll(() => readdirSync(backups).length, { interval: 5, timeout: 60_000 })
    .toBeGreaterThan(0);
  expect({ code: await server.stop(), errors: server.output.stderr }).toEqual({
    code: 0,
    errors: '',
  });
  expect(readdirSync(backups).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('only a loopback address with no public URL counts as this computer alone', () => {
  const hosts = [
    '127.0.0.1',
    'localhost',
    '::1',
    '0.0.0.0',
    '::',
    '192.0.2.7',
    '127.0.0.1.example.org',
  ];
  expect(hosts.map((host) => isLoopbackOnly(host, undefined))).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(isLoopbackOnly('127.0.0.1', 'https://example.org')).toBe(false);
  expect([addressOf('::1', 80), addressOf('192.0.2.7', 80)]).toEqual([
    'http://[::1]:80',
    'http://192.0.2.7:80',
  ]);
});

test('a screen is the page, a missing file is not, and only hashed files are kept', async () => {
  const { url } = await ownMagpie({ site: 'dist/web' });
  const client = newClient(() => url);
  const page = await client.get('/games/0123/replay');
  const script = /src="(\/assets\/[^"]+)"/.exec(page.text)![1];
  expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(page.headers.get('Cache-Control')).toBe('no-cache');
  expect((await client.get(script)).headers.get('Cache-Control')).toContain('immutable');
  for (const path of ['/assets/gone.js', '/assets/gone', '/%2e%2e/magpie.js', '/api/gone']) {
    expect((await client.get(path)).status, path).toBe(404);
  }
});

test('an outside validator accepts the OpenAPI description', async () => {
  const description = await (await ownMagpie()).client().must('GET', '/api/openapi.json');
  expect(await new Validator().validate(description)).toEqual({ valid: true });
  const { paths } = description;
  // The validator leaves this rule of OpenAPI unchecked.
  for (const [path, methods] of Object.entries(paths)) {
    for (const { parameters } of Object.values(methods!))
      expect(parameters.filter((it) => it.in === 'path').map((it) => `{${it.name}}`)).toEqual(
        path.match(/\{\w+\}/g) ?? [],
      );
  }
  expect(
    paths['/api/games/{id}/moves'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['commandId', 'expectedVersion', 'move']);
});

test('serving loads neither the AWS SDK nor the database of version 1.0', async () => {
  const hook = `export const resolve = (name, ...rest) => {
    if (/^(@aws-sdk|@smithy|level$|dynalite)/.test(name)) throw new Error('It loads ' + name);
    return rest[1](name, rest[0]);
  };`;
  const asModule = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from 'node:module'; register(${JSON.stringify(asModule(hook))});`;
  const env = { NODE_OPTIONS: `--import=${asModule(register)}` };
  const server = await serveMagpie(folder, { env });
  const players = await Promise.all(
    ['Ada', 'Ben'].map((it) => newClient(() => server.url).signUp(it)),
  );
  await startGame(players);
  await players[0]
    .must('POST', '/api/backups')
    .catch(() => players[1].must('POST', '/api/backups'));
  expect([await server.stop(), server.output.stderr]).toEqual([0, '']);
  expect((await runMagpie(['doctor', '--stack', 'Magpie'], { env })).stderr).toContain(
    'It loads @aws-sdk',
  );
});
