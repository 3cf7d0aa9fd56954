// Playwright cannot drive a system's WebKit or Firefox. Both speak WebDriver's commands: WebKit over HTTP, and Firefox over Marionette.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { freePort } from '../support/process';

export type Command =
  | 'Navigate'
  | 'ExecuteScript'
  | 'FindElement'
  | 'ElementClick'
  | 'ElementSendKeys'
  | 'TakeScreenshot';
export type Send = (command: Command, parameters?: object) => Promise<unknown>;

const STARTING = { timeout: 60_000, interval: 250 };
const isInstalled = (...programs: string[]) =>
  programs.every((it) => spawnSync('which', [it]).status === 0);

/** In a group of its own, which is ended with the test. */
function start(program: string, flags: string[], env: object): ChildProcess {
  const child = spawn(program, flags, {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void process.kill(-child.pid!, 'SIGKILL'));
  return child;
}

async function webKit(folder: string): Promise<Send> {
  const port = await freePort();
  start('xvfb-run', ['-a', '-s', '-screen 0 900x1000x24', 'WebKitWebDriver', `--port=${port}`], {
    HOME: folder,
    // Its sandbox needs namespaces, which a container may not have. It opens only this test's server.
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: '1',
  });
  async function call(path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      signal: AbortSignal.timeout(15_000),
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
    return value;
  }
  const { sessionId } = await vi.waitFor(() => call('', { capabilities: {} }), STARTING);
  return (command, { id, ...body }: { id?: string } = {}) => {
    const paths = {
      Navigate: 'url',
      ExecuteScript: 'execute/sync',
      FindElement: 'element',
      ElementClick: `element/${id}/click`,
      ElementSendKeys: `element/${id}/value`,
      TakeScreenshot: 'screenshot',
    };
    return call(`/${sessionId}/${paths[command]}`, command === 'TakeScreenshot' ? undefined : body);
  };
}

async function firefox(folder: string): Promise<Send> {
  const [port, profile] = [await freePort(), join(folder, 'profile')];
  // With no name resolved, it cannot leave this computer.
  const preferences = {
    'marionette.port': port,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'media.cubeb.backend': 'alsa',
    'media.cubeb.sandbox': false,
  };
  mkdirSync(profile);
  // A machine for tests has no loudspeaker, and Firefox plays nothing without one.
  writeFileSync(join(folder, '.asoundrc'), 'pcm.!default null');
  writeFileSync(
    join(profile, 'user.js'),
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
      .join('\n'),
  );
  start('firefox-esr', ['--headless', '--marionette', '--profile', profile], {
    HOME: folder,
    MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1',
    MOZ_DISABLE_CONTENT_SANDBOX: '1',
    MOZ_HEADLESS_WIDTH: 520,
    MOZ_HEADLESS_HEIGHT: 950,
  });

  const socket: Socket = await vi.waitFor(async () => {
    const tried = connect(port, '127.0.0.1');
    await once(tried, 'connect');
    return tried;
  }, STARTING);
  socket.on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  /** A packet is its length, a colon and its JSON. */
  async function read() {
    for (;;) {
      const from = held.indexOf(':') + 1;
      const to = from + Number(held.subarray(0, from - 1));
      if (from > 0 && held.length >= to) {
        const packet = JSON.parse(held.subarray(from, to).toString());
        held = held.subarray(to);
        return packet;
      }
      held = Buffer.concat([held, (await chunks.next()).value]);
    }
  }
  async function send(command: string, parameters = {}) {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = await read();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await read();
  await send('NewSession');
  return send;
}

export const ENGINES = [
  { name: 'WebKit', isInstalled: isInstalled('WebKitWebDriver', 'xvfb-run'), open: webKit },
  { name: 'Firefox', isInstalled: isInstalled('firefox-esr'), open: firefox },
];
