import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, onTestFinished, vi, type TestContext } from 'vitest';
import { createProgram } from '../../../functions/cli/program';
import { UserError } from '../../../functions/hosts/local/user-error';
import { generateKeys } from '../../../functions/platform/keys';
import { startAws } from '../../infra/support/aws';
import { TABLE_SHAPE } from '../../support/dynamodb';
import { scratchFolder } from '../../support/magpie';

export const FIXTURE = 'test/fixtures/backup-format-1.jsonl';

/** Runs a command in this process, which is far quicker than starting one. A complaint is its exit code 1. */
export async function command(name: string, ...args: string[]) {
  const output = { code: 0, stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((it) => (output.stdout += `${format(it)}\n`)),
    vi.spyOn(console, 'error').mockImplementation((it) => (output.stderr += `${format(it)}\n`)),
  ];
  try {
    await createProgram().parseAsync([name, ...args], { from: 'user' });
    output.code = Number(process.exitCode ?? 0);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    Object.assign(output, { code: 1, stderr: output.stderr + error.message });
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
  return output;
}

/** Answers a function that names files in a folder of the running test's own. */
export async function scratch() {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return (name = '') => join(folder, name);
}

/** A newly deployed stack named Magpie, on loopback, which this process's AWS clients now reach. */
export async function newStack(outputs: Record<string, string> = {}) {
  const aws = await startAws();
  for (const [name, value] of Object.entries(aws.environment())) vi.stubEnv(name, value);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await aws.stop();
  });
  const KeysParameter = '/magpie/Magpie/keys';
  const Address = aws.environment().AWS_ENDPOINT_URL;
  aws.stacks.set('Magpie', { Address, TableName: 'table', KeysParameter, ...outputs });
  const setKeys = (keys) =>
    aws.parameters.set(KeysParameter, { Type: 'SecureString', Value: JSON.stringify(keys) });
  setKeys(generateKeys());
  return {
    aws,
    store: await aws.createTable('table', TABLE_SHAPE),
    keys: () => JSON.parse(aws.parameters.get(KeysParameter)!.Value),
    setKeys,
  };
}

/** A real disk of this size, for the running test. It takes root on Linux, and elsewhere the test is skipped. */
export async function smallDisk({ skip }: TestContext, megabytes: number) {
  const folder = (await scratch())('disk');
  const at = (name = '') => join(folder, name);
  mkdirSync(folder);
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', folder]);
  skip(mounted.status !== 0, 'it takes root on Linux to mount a small disk');
  const unplug = () => void spawnSync('umount', ['--lazy', folder]);
  onTestFinished(unplug);
  return {
    at,
    unplug,
    fill: () =>
      expect(() => writeFileSync(at('film'), Buffer.alloc(megabytes * 2 ** 20))).toThrow('ENOSPC'),
    free: () => rmSync(at('film')),
  };
}
