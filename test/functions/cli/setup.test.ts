import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { awaitPhone } from '../../../functions/cli/setup/phone';
import { lastingPath } from '../../../functions/cli/setup/service';
import { homeAddress } from '../../../functions/hosts/local/address';
import { problemOf } from '../../support/client';
import { ownMagpie } from '../../support/fixtures';
import { freePort, runMagpie, serveMagpie } from '../../support/process';
import { startSmtp } from '../../support/smtp';
import { command, FIXTURE, scratch } from './support';

test('setup tries its answers and saves them, and every command then reads them', async () => {
  const [at, smtp, port] = [await scratch(), await startSmtp(), await freePort()];
  onTestFinished(() => smtp.stop());
  const [data, address] = [at('50% & "more"'), `http://127.0.0.1:${port}`];
  const answers = ['--public-url', address, '--port', String(port), '--backups', at('safe')];
  const { code, stdout } = await runMagpie(
    ['setup', '--data', data, ...answers, '--service', 'systemd'],
    { env: { MAGPIE_SMTP_URL: smtp.url } },
  );
  expect([code, stdout.match(/^ok +\w+/gm)]).toEqual([
    0,
    ['ok    Address', 'ok    Mail', 'ok    Backups'],
  ]);
  if (process.platform !== 'win32')
    expect(statSync(`${data}/settings.json`).mode & 0o777).toBe(0o600);
  expect(/^ExecStart=(.*)$/m.exec(readFileSync(`${data}/magpie.service`, 'utf8'))![1]).toBe(
    `"${process.execPath}" "${resolve('dist/magpie.js')}" "serve" "--data" "${at()}/50%% & \\"more\\""`,
  );

  await command('restore', '--data', data, FIXTURE);
  const server = await serveMagpie(data, { port });
  onTestFinished(async () => void (await server.stop()));
  expect(server.url).toBe(address);
  await expect
    .poll(async () => (await command('doctor', '--data', data)).stdout, { timeout: 60_000 })
    .toMatch(/ok +Backups +The last one in \S+safe [^]*ok +Address[^]*ok +Mail/);

  const linkWith = async (...flags: string[]) =>
    (await command('owner-link', '--data', data, ...flags)).stdout.split('/enter')[0];
  expect([await linkWith(), await linkWith('--public-url', '')]).toEqual([
    address,
    `http://localhost:${port}`,
  ]);
  vi.stubEnv('MAGPIE_PUBLIC_URL', 'https://variable.test');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await linkWith()).toBe('https://variable.test');
});

test('setup saves nothing that fails its trial, unless it is forced to', async () => {
  const at = await scratch();
  const flags = [
    '--data',
    at('a&b'),
    '--port',
    '0',
    '--public-url',
    `http://127.0.0.1:${await freePort()}`,
  ];
  expect(await runMagpie(['setup', ...flags])).toEqual({
    code: 1,
    stdout: expect.stringMatching(/^MEND +Address +Nothing answers/),
    stderr: expect.stringMatching(/^Nothing was saved/),
  });
  expect(existsSync(at('a&b/settings.json'))).toBe(false);
  expect((await runMagpie(['setup', ...flags, '--force', '--service', 'launchd'])).code).toBe(0);
  expect(readFileSync(at('a&b/family.magpie.plist'), 'utf8')).toContain(
    `<string>${at('a&#38;b')}</string>`,
  );
});

test.each([
  ['{"smtpUrl": "smtps://me:hunter2@host",}', 'is not JSON'],
  ['{"publicURL": "https://a.test"}', 'unknown setting "publicURL"'],
  ['{"port": true}', 'wrong kind of value for port'],
  ['\uFEFF{"publicUrl": "a.test"}', 'settings.json, --public-url needs an address'],
])('the settings %s are refused by their fault', async (text, fault) => {
  const at = await scratch();
  writeFileSync(at('settings.json'), text);
  const { stderr } = await command('doctor', '--data', at());
  expect([stderr, stderr.includes('hunter2')]).toEqual([expect.stringContaining(fault), false]);
});

test('a loopback-only server refuses what a proxy passes on, and says what to set', async () => {
  const [alone, told] = [await ownMagpie(), await ownMagpie({ publicUrl: 'https://a.test' })];
  for (const header of ['X-Forwarded-For', 'X-Forwarded-Proto', 'Forwarded', 'X-Real-IP', 'Via']) {
    const answer = await alone.client().post('/api/players', { name: 'Eve' }, { [header]: 'x' });
    expect([...problemOf(answer), answer.body.title]).toEqual([
      403,
      'foreign-host',
      expect.stringContaining('--public-url'),
    ]);
    expect((await told.client().get('/api/health', { [header]: 'x' })).status).toBe(200);
  }
  expect((await alone.client().post('/api/players', { name: 'Ada' })).status).toBe(201);
});

test("links carry the home network's address, not that of a VPN or a container", () => {
  const card = (address: string, more = {}) => [
    {
      family: 'IPv4',
      internal: false,
      mac: '02:00:00:00:00:01',
      netmask: '255.255.255.0',
      address,
      ...more,
    },
  ];
  const others = {
    lo: card('127.0.0.1', { internal: true }),
    utun4: card('10.8.0.2'),
    Office: card('192.168.77.2', { mac: '00:00:00:00:00:00' }),
    tailscale0: card('100.64.0.9'),
    docker0: card('172.17.0.1'),
    'vEthernet (WSL)': card('192.168.80.1'),
    eth1: card('169.254.3.3'),
  };
  expect([homeAddress({ ...others, wlan0: card('10.0.0.5') }), homeAddress(others)]).toEqual([
    '10.0.0.5',
    '10.8.0.2',
  ]);
});

test('setup notices a visit from outside, and not one from inside the tailnet', async () => {
  const [at, port] = [await scratch(), await freePort()];
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const options = {
    data: at('data'),
    host: '127.0.0.1',
    port,
    publicUrl: 'https://home.tail1.ts.net',
  };
  const finding = awaitPhone(options);
  const path = await vi.waitFor(() => /ts\.net(\/\d+)/.exec(printed.mock.calls.join())![1]);
  const visit = async (to: string, headers = {}) =>
    (await fetch(`http://127.0.0.1:${port}${to}`, { headers })).text();
  const funnel = { 'Tailscale-Funnel-Request': '?1' };
  expect([await visit('/', funnel), await visit(path), await visit(path, funnel)]).toEqual([
    'Not found',
    expect.stringContaining('inside your tailnet'),
    expect.stringContaining('It works'),
  ]);
  expect((await finding).level).toBe('ok');
  expect((await awaitPhone(options, AbortSignal.abort())).level).toBe('fault');
});

test.each([
  ['/opt/homebrew/Cellar/node/24.1.0/bin/node', '/opt/homebrew/opt/node/bin/node'],
  ['/usr/local/Cellar/node@22/22.13.1_1/bin/node', '/usr/local/opt/node@22/bin/node'],
  ['/usr/bin/node', '/usr/bin/node'],
])('a service names %s as %s', (running, lasting) => {
  expect(lastingPath(running)).toBe(lasting);
});
