import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { generateKeys } from '../../../functions/platform/keys';
import { setTimer } from '../../../functions/platform/store/due';
import { RESTORE_MARKER } from '../../../functions/platform/store/restoring';
import { HOUR } from '../../../shared/kernel/time';
import { close, listen } from '../../infra/support/aws';
import { startGame } from '../../support/client';
import { ownMagpie } from '../../support/fixtures';
import { startSmtp } from '../../support/smtp';
import { command, FIXTURE, newStack, scratch } from './support';

/** A running server with its page, and the flags that name it. */
async function served(options = {}) {
  const magpie = await ownMagpie({ site: 'dist/web', ...options });
  magpie.clock.now = Date.now();
  return { magpie, flags: ['--data', magpie.folder, '--port', new URL(magpie.url).port] };
}

/** The exit code, and each finding that is not `ok`. */
async function doctor(...flags: string[]) {
  const { code, stdout } = await command('doctor', ...flags);
  const lines = stdout.trimEnd().split('\n');
  return [
    code,
    ...lines.filter((it) => !/^ok|^note +Node\.js/.test(it)).map((it) => it.replace(/ +/g, ' ')),
  ];
}
const like = (pattern: RegExp) => expect.stringMatching(pattern);

test("owner-link and links print links that sign in, at the server's address", async () => {
  const { magpie, flags } = await served();
  const ownerLink = (await command('owner-link', ...flags)).stdout;
  expect(ownerLink).toBe(`${magpie.url}/enter#${magpie.ownerToken()}\n`);
  const [, ben] = await magpie.players('Ada', 'Ben');
  const rows = (await command('links', ...flags)).stdout.trimEnd().split('\n');
  expect(rows.map((row) => row.split('#')[0])).toEqual(
    ['Ada', 'Ben'].map((name) => `${name}\t${magpie.url}/enter`),
  );
  const token = rows[1].split('#')[1];
  expect((await magpie.client().must('POST', '/api/sign-in', { token })).id).toBe(ben.id);
});

test('rebuild writes a lost list again', async () => {
  const { magpie } = await served();
  const players = await magpie.players('Ada', 'Ben');
  await startGame(players);
  await magpie.settle();
  const rows = async () => (await magpie.items()).filter(({ sk }) => sk.startsWith('open.'));
  const before = await rows();
  for (const row of before) await magpie.services.store.remove(row);
  expect((await command('rebuild', '--data', magpie.folder)).stdout).toContain('from 1 log.');
  expect([before.length, await rows()]).toEqual([2, before]);
});

test('a stack that cannot be reached is a complaint that says what to do', async () => {
  const { aws } = await newStack();
  aws.stacks.set('Other', {});
  const said = async (...flags: string[]) => (await command('owner-link', ...flags)).stderr;
  expect(await said('--stack', 'Magpi')).toContain('There is no stack Magpi in eu-west-1');
  expect(await said('--stack', 'Magpi', '--region', 'us-west-2')).toContain('in us-west-2');
  expect(await said('--stack', 'Other')).toContain("is not Magpie's");
  expect(await said('--stack', 'Magpie', '--data', 'here')).toContain('not both');
  expect(await said('--region', 'us-west-2')).toContain('--region needs --stack');
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'expired');
  expect(await said('--stack', 'Magpie')).toMatch(/token is expired\nRun "aws login"/);
  vi.stubEnv('AWS_REGION', undefined);
  expect(await said('--stack', 'Magpie')).toContain('No AWS region');
});

describe('doctor, on a folder', () => {
  const LOCAL = 'note Address Only this computer can open that address.';

  test('finds a sound server sound, and tries its mail server', async () => {
    const [{ magpie, flags }, smtp] = [await served(), await startSmtp()];
    onTestFinished(() => smtp.stop());
    await magpie.player('Ada');
    const before = await magpie.items();
    expect(await doctor(...flags, '--smtp-url', smtp.url)).toEqual([0, LOCAL]);
    expect([await magpie.items(), smtp.mails]).toEqual([before, []]);

    const refused = await doctor(...flags, '--smtp-url', smtp.url.replace('word', 'hunter2'));
    expect(refused).toEqual([1, LOCAL, like(/^MEND Mail .* refuses the user or password/)]);
    expect(refused.join()).not.toContain('hunter2');
  });

  test('names late work, a wrong public URL and a restore that is not finished', async () => {
    const { magpie, flags } = await served({ publicUrl: 'https://elsewhere.test' });
    magpie.stopWorker();
    await setTimer(magpie.services.store, 'game#late', Date.now() - HOUR);
    expect(await doctor(...flags)).toEqual([
      1,
      like(/^note Store There is no owner yet/),
      like(/^MEND Worker .* five minutes late/),
      like(/^MEND Address The server does not know .* --public-url/),
      like(/^note Mail E-mail is off/),
    ]);
    await magpie.services.store.put(RESTORE_MARKER);
    expect(await doctor(...flags)).toContainEqual(like(/^MEND Store A restore is not finished/));
  });

  test('names an address where something else answers, or nothing', async () => {
    const { magpie } = await served();
    const other = createServer((_, response) => response.end('<h1>Welcome</h1>'));
    const flags = ['--data', magpie.folder, '--public-url', await listen(other)];
    expect(await doctor(...flags)).toContainEqual(like(/^MEND Address .* is not Magpie's API/));
    other.removeAllListeners('request').on('request', (request) => request.socket.destroy());
    expect(await doctor(...flags)).toContainEqual(like(/^MEND Address Nothing answers/));
    await close(other);
  });

  test('does not take a stopped server for a fault', async () => {
    const at = await scratch();
    await command('restore', '--data', at(), FIXTURE);
    const findings = await doctor('--data', at());
    expect(findings[0]).toBe(0);
    expect(findings).toContainEqual(like(/^note Address No server is running/));
  });
});

describe('doctor, on a stack', () => {
  async function deployed() {
    const { magpie } = await served();
    const stack = await newStack({ Address: magpie.url, MailFrom: 'magpie@mail.family.test' });
    const about = async (topic: string) =>
      (await doctor('--stack', 'Magpie')).filter((line) => String(line).slice(5).startsWith(topic));
    return { ...stack, about };
  }

  test('names an unverified sender and the SES sandbox', async () => {
    const { aws, about } = await deployed();
    expect(await about('Mail')).toEqual([
      like(/^MEND Mail SES has not verified magpie@mail.family.test/),
      like(/^note Mail SES cannot sign for mail.family.test/),
      like(/^note Mail The account is in the SES sandbox/),
    ]);
    Object.assign(aws.ses, { verified: ['family.test'], sandboxed: false });
    expect([await about('Mail'), aws.ses.mails]).toEqual([[], []]);
  });

  test('names keys that are spoilt or gone, and goes on past a check that fails', async () => {
    const { aws, keys, setKeys, about } = await deployed();
    expect(await about('Push')).toEqual([]);
    setKeys({ ...keys(), vapid: { ...keys().vapid, publicKey: generateKeys().vapid.publicKey } });
    expect(await about('Push')).toEqual([like(/^MEND Push keys They do not make a pair/)]);
    aws.parameters.clear();
    aws.refuses = ({ action }) => action.startsWith('dynamodb');
    expect(await about('Push')).toEqual([like(/^MEND Push keys .* is gone/)]);
    expect(await about('Store')).toEqual(['MEND Store It could not be checked: Not allowed']);
  });
});
