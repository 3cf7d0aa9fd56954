import { createServer, type AddressInfo } from 'node:net';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const BUILT = resolve('dist/magpie.js');
export const SEEDED = ['--require', resolve('test/support/seeded-chance.cjs')];
// Playwright forces colour on its workers, and Node warns if the caller has also turned it off.
const { FORCE_COLOR, ...INHERITED } = process.env;

/** Runs the built `magpie` command to its end. */
export function runMagpie(args: string[], { env = {}, bin = BUILT, timeout = 100_000 } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    execFile(
      process.execPath,
      [bin, ...args],
      { env: { ...INHERITED, ...env }, timeout },
      (error, stdout, stderr) =>
        done({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** Starts the built `magpie serve` as a process of its own, and waits until it is ready. */
export async function serveMagpie(
  data: string,
  { port = 0, args = [] as string[], env = {}, bin = BUILT } = {},
) {
  const child = spawn(
    process.execPath,
    [...SEEDED, bin, 'serve', '--port', String(port), '--data', data, ...args],
    { env: { ...INHERITED, ...env } },
  );
  const output = { stdout: '', stderr: '' };
  const closed = once(child, 'close');
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const url = await new Promise<string>((ready, fail) => {
    child.stdout.on('data', (chunk) => {
      const address = /ready at (\S+)\n/.exec((output.stdout += chunk))?.[1];
      if (address) ready(address);
    });
    closed.then(() => fail(new Error(`magpie serve stopped: ${output.stderr}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    output,
    pid: child.pid!,
    /** Answers the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGINT') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
