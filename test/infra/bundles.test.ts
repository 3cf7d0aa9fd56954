import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { setTimer } from '../../functions/platform/store/due';
import { HOUR, MINUTE } from '../../shared/kernel/time';
import { problemOf, startGame } from '../support/client';
import { beginRun, startDuel } from '../support/duels';
import { makeFamily } from '../support/families';
import { howMany } from '../support/long';
import { scratchFolder } from '../support/magpie';
import { addPhoto, jpeg, mp3, uploadVoice } from '../support/media';
import { startPushService, type PushService } from '../support/push';
import { startSmtp } from '../support/smtp';
import { startCloud, type Cloud } from './support/cloud';
import { readTemplate, SITE_HOST, type Template } from './support/template';

const SITE = `https://${SITE_HOST}`;
const KEYS = '/magpie/Magpie/keys';
let outdir: string, template: Template, push: PushService;

beforeAll(async () => {
  [outdir, push] = await Promise.all([scratchFolder(), startPushService()]);
  const settings = ['stackName=Magpie', 'mailFrom=magpie@family.test', 'mailBy=ses'];
  settings.push('domain=', 'certificateArn=', 'openSignUp=', `pushOrigins=${push.origin}`);
  await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'infra/synth.ts', ...settings.flatMap((it) => ['-c', it])],
    { env: { ...process.env, CDK_OUTDIR: outdir } },
  );
  template = readTemplate(outdir);
});
afterAll(() => Promise.all([push.stop(), rm(outdir, { recursive: true })]));

async function deployed(from = template) {
  const cloud = await startCloud(from);
  onTestFinished(() => cloud.stop());
  return cloud;
}

async function owner(cloud: Cloud) {
  const [address, invite] = (await cloud.magpie('owner-link')).stdout.trim().split('#');
  expect(address).toBe(`${SITE}/enter`);
  return cloud.client().signUp('Adélaïde', { invite });
}

test('the bundles carry photos and voice byte for byte, and the worker never sees them', async () => {
  const cloud = await deployed();
  const ada = await owner(cloud);
  const family = await makeFamily([ada]);
  const ben = await cloud.client().signUp('Benedict', { invite: family.invite });
  await ben.command(`${family.path}/join`, { invite: family.invite });
  const photo = await addPhoto(ada, family.id, 1);
  const duel = await startDuel([ada, ben], { album: family.id });
  const voice = await uploadVoice(ada);
  await ada.command(`/api/duels/${duel}/notes`, { voice });
  const unused = await uploadVoice(ben);

  expect((await beginRun(ben, duel)).photos).toEqual([`photo:${photo}`]);
  expect((await ben.get(`/api/media/${photo}`)).bytes).toEqual(jpeg(1));
  const part = await ben.get(`/api/media/${voice}`, { Range: 'bytes=1-' });
  expect([part.status, part.bytes]).toEqual([206, mp3().subarray(1)]);
  const woken = cloud.takeRecords().map(({ dynamodb }) => dynamodb.NewImage);
  expect([woken.length > 0, woken.filter((item) => item.bytes)]).toEqual([true, []]);

  cloud.clock.ahead += 25 * HOUR;
  await cloud.sweep();
  const statusOf = async (id: string) => (await ben.get(`/api/media/${id}`)).status;
  expect([await statusOf(voice), await statusOf(unused)]).toEqual([200, 404]);
});

test('the bundles play a series, a bot and a tournament, within their roles', async () => {
  const cloud = await deployed();
  const { mails } = cloud.aws.ses;
  const ada = await owner(cloud);
  const options = {
    game: 'steal',
    deck: 'quick',
    seats: 2,
    starter: 0,
    roundsToWin: howMany(1, 2),
  };
  const { id, invite } = await ada.command('/api/games', options);
  const ben = await cloud.client().signUp('Benedict', { invite });
  const inbox = await push.subscribe(ada);
  await ben.must('PUT', '/api/me/address', { address: 'ben@family.test' });
  await cloud.deliver();
  const token = mails.pop()!.link.split('#')[1];
  await ben.must('POST', '/api/confirm-address', { token });
  await ben.command(`/api/games/${id}/join`, { invite });

  // Nobody is at the table an hour later, so each is told of their turn: Ada by push, and Ben by mail.
  async function anHourLater() {
    await cloud.deliver();
    cloud.clock.ahead += HOUR;
    await cloud.sweep();
    await cloud.deliver();
  }
  await anHourLater();
  const keys = JSON.parse(cloud.aws.parameters.get(KEYS)!.Value);
  expect(new Set(inbox.requests.map(({ signer }) => signer))).toEqual(
    new Set([keys.vapid.publicKey]),
  );
  expect(inbox.take().map(({ navigate }) => navigate)).toEqual([expect.stringContaining(id)]);
  await ada.move(id, { type: 'flip', position: 0 });
  await ada.move(id, { type: 'flip', position: 1 });
  await anHourLater();
  expect(mails.map(({ from, to, link }) => [from, to, link.split('#')[0]])).toEqual([
    ['magpie@family.test', ['ben@family.test'], `${SITE}/enter/games/${id}`],
  ]);

  // A mail provider sends this with no cookie.
  const stop = new URL(mails[0].headers['list-unsubscribe'].slice(1, -1));
  const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
  await cloud.client().must('POST', stop.pathname, 'List-Unsubscribe=One-Click', form);
  expect((await ben.must('GET', '/api/me/notices')).mail.subscribed).toBe(false);

  await cloud.playOut(id, [ada, ben]);
  const view = await ada.view(id);
  expect([view.status, view.round.number >= options.roundsToWin]).toEqual(['finished', true]);
  const past = await ben.must('GET', '/api/me/games?status=finished');
  expect(past.games.map((game) => game.id)).toEqual([id]);

  const small = { game: 'match', pairs: howMany(2, 3), roundsToWin: 1 };
  const withBot = await startGame([ada], { ...small, seats: 2, bots: ['master'], starter: 1 });
  await cloud.playOut(withBot, [ada]);
  expect((await ada.view(withBot)).status).toBe('finished');

  const cup = await ada.command('/api/tournaments', { ...small, format: 'knockout', size: 3 });
  const cat = await cloud.client().signUp('Catalina', { invite: cup.invite });
  for (const player of [ben, cat])
    await player.command(`/api/tournaments/${cup.id}/join`, { invite: cup.invite });
  const standing = () => ada.must('GET', `/api/tournaments/${cup.id}`);
  for (let rounds = 0; rounds < 2; rounds++) {
    await cloud.deliver();
    for (const game of (await standing()).games) await cloud.playOut(game.id, [ada, ben, cat]);
  }
  const { status, games, winners } = await standing();
  expect([status, games.length, winners.length]).toEqual(['finished', 2, 1]);
  await cat.must('DELETE', `/api/players/${cat.id}`);
  await anHourLater();

  const calls = cloud.aws.calls.filter(({ by }) => by !== 'operator');
  expect(calls.filter((call) => !template.allows(call.by, call))).toEqual([]);
  const made = calls.map(
    ({ by, action, resource }) => `${by} ${action} ${resource.split('/').at(-1)}`,
  );
  expect(made).toContain('Worker dynamodb:Query due');
  expect(made).toContain('Worker ses:SendEmail magpie@family.test');
  const sweep = calls.find(({ resource }) => resource.endsWith('/index/due'));
  const mail = calls.find(({ action }) => action === 'ses:SendEmail');
  expect([sweep, mail].map((call) => template.allows('Api', call))).toEqual([false, false]);

  const functions = [cloud.keys, cloud.api, cloud.worker];
  expect(functions.flatMap((it) => it.log()).filter(({ level }) => level !== 'INFO')).toEqual([]);
  const logs = functions.map((it) => it.output()).join('');
  const faces = (await cloud.game(id)).round!.deal.layout.flat().map((it) => `"${it}"`);
  const secrets = [keys.signingKey, keys.vapid.privateKey, token, invite, ada.cookie.split('=')[1]];
  expect([...secrets, ...faces, 'Benedict', '@'].filter((it) => logs.includes(it))).toEqual([]);
  expect(push.faults).toEqual([]);
});

test('behind CloudFront, cookies are secure, and only the site may write', async () => {
  const cloud = await deployed();
  const stranger = await cloud.client().post('/api/players', { name: 'Eve' });
  expect(problemOf(stranger)).toEqual([403, 'invitation-needed']);
  const ada = await owner(cloud);

  const { headers } = await ada.get('/api/session');
  expect(headers.get('Set-Cookie')).toMatch(/^magpie=.*; HttpOnly; Secure; SameSite=Lax$/);
  expect(headers.get('Cache-Control')).toBe('no-store');
  const me = await ada.get('/api/me');
  expect(me.body.name).toBe('Adélaïde');
  expect((await ada.get('/api/me', { 'If-None-Match': me.headers.get('ETag')! })).status).toBe(304);
  const foreign = await ada.post(
    '/api/sign-out',
    {},
    { Origin: 'https://abc123.execute-api.test' },
  );
  expect(problemOf(foreign)).toEqual([403, 'foreign-origin']);

  // The keys are read once by a process that has seen an owner, and are not made anew by a later deploy.
  const before = { ...cloud.aws.parameters.get(KEYS) };
  cloud.aws.calls.length = 0;
  await ada.get('/api/me');
  expect(cloud.aws.calls.filter(({ action }) => action.startsWith('ssm'))).toEqual([]);
  await cloud.keys.invoke({});
  expect(cloud.aws.parameters.get(KEYS)).toEqual({ ...before, Type: 'SecureString' });
});

test('failures are told in the forms that the client, the stream and the alarms read', async () => {
  const cloud = await deployed();
  cloud.aws.refuses = ({ action }) => action.startsWith('ssm');
  expect(problemOf(await cloud.client().get('/api/health'))).toEqual([503, 'try-again']);
  await expect(cloud.keys.invoke({})).rejects.toThrow('AccessDenied');
  cloud.aws.refuses = () => false;

  const ada = await owner(cloud);
  const solo = { game: 'match', pairs: 3 };
  const [broken, fine] = [await startGame([ada], solo), await startGame([ada], solo)];
  const Records = cloud.takeRecords();
  cloud.aws.refuses = ({ by, input }) => by === 'Worker' && JSON.stringify(input).includes(broken);
  expect(await cloud.worker.invoke({ Records })).toEqual({
    batchItemFailures: Records.filter(({ dynamodb }) => dynamodb.Keys.pk.S.includes(broken)).map(
      ({ dynamodb }) => ({ itemIdentifier: dynamodb.SequenceNumber }),
    ),
  });
  const listed = async () => (await ada.must('GET', '/api/me/games')).games.map(({ id }) => id);
  expect(await listed()).toEqual([fine]);

  cloud.aws.refuses = () => false;
  cloud.clock.ahead = 10 * MINUTE;
  await cloud.sweep();
  expect((await listed()).sort()).toEqual([broken, fine].sort());

  const patterns = template.all('Logs::MetricFilter').map((it) => it.Properties.FilterPattern);
  expect(patterns).toEqual(['{ $.level = "ERROR" }', '{ $.overdueSeconds >= 0 }']);
  expect(cloud.api.log()).toMatchObject([{ level: 'ERROR', requestId: 'call-1' }]);
  expect(cloud.worker.log().at(-1).overdueSeconds).toBeGreaterThanOrEqual(600);
});

test('the stream clears a timer only once it is due, and leaves a later one to the sweep', async () => {
  const cloud = await deployed();
  await cloud.sweep();
  const [soon, later] = [Date.now() + 400, Date.now() + HOUR];
  const Records = [];
  for (const due of [soon, later]) {
    await setTimer(cloud.store, 'game#none', due);
    const Keys = { pk: { S: 'game#none' }, sk: { S: `timer#${due}` } };
    Records.push({ dynamodb: { Keys, NewImage: { due: { N: String(due) } } } });
  }
  await cloud.worker.invoke({ Records });
  expect(Date.now()).toBeGreaterThanOrEqual(soon);
  expect((await cloud.store.all('game#none', '')).map(({ due }) => due)).toEqual([later]);
});

test('a turn does not run out while the schedule is silent', async () => {
  const cloud = await deployed();
  const ada = await owner(cloud);
  const options = { game: 'steal', seats: 2, starter: 0, turnHours: 24, bots: ['easy'] };
  const { id, deadline } = await ada.command('/api/games', options);
  await cloud.deliver();
  await cloud.sweep();
  cloud.clock.ahead += 48 * HOUR;
  await cloud.sweep();
  const after = await ada.view(id);
  expect([after.turn, Math.round((after.deadline - deadline) / HOUR)]).toEqual([0, 48]);
});

test('a family moves from a laptop into functions that are already warm', async () => {
  const cloud = await deployed();
  expect((await cloud.client().get('/api/health')).status).toBe(200);
  await cloud.sweep();

  // Once the marker stands, the API and the worker keep still.
  const meanwhile: unknown[] = [];
  cloud.aws.refuses = async ({ by, action }) => {
    if (by !== 'operator' || action !== 'ssm:PutParameter') return false;
    const Records = [
      { dynamodb: { Keys: { pk: { S: 'x' }, sk: { S: 'y' } }, NewImage: { due: { N: '1' } } } },
    ];
    meanwhile.push(problemOf(await cloud.client().get('/api/health')));
    meanwhile.push(await cloud.worker.invoke({ Records }));
    return false;
  };
  const { stdout } = await cloud.magpie(
    'restore',
    'test/fixtures/backup-format-1.jsonl',
    '--new-address',
  );
  expect(meanwhile).toEqual([[503, 'restoring'], { batchItemFailures: [] }]);

  const players = [];
  for (const name of ['Ada', 'Ben']) {
    const token = new RegExp(`^${name}\t${SITE}/enter#(.+)$`, 'm').exec(stdout)![1];
    const player = cloud.client();
    player.id = (await player.must('POST', '/api/sign-in', { token })).id;
    players.push(player);
  }
  const { games } = await players[0].must('GET', '/api/me/games?status=unfinished&game=steal');
  const { id } = games.find(({ status }) => status === 'playing');
  await players[0].move(id, { type: 'flip', position: 3 });
  await cloud.deliver();
  const listed = (await players[1].must('GET', '/api/me/games')).games;
  expect(listed.find((game) => game.id === id).yourTurn).toBe(true);
  expect([...cloud.api.log(), ...cloud.worker.log()].filter((it) => it.level !== 'INFO')).toEqual(
    [],
  );
});

test('with SMTP, the worker reads the password from its parameter', async () => {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  const bySmtp = readTemplate(outdir);
  for (const name of ['Api', 'Worker'])
    bySmtp.one('Lambda::Function', name).Properties.Environment.Variables.MAGPIE_SMTP_PARAMETER =
      '/smtp';
  const cloud = await deployed(bySmtp);
  cloud.aws.parameters.set('/smtp', { Type: 'SecureString', Value: smtp.url });

  await (await owner(cloud)).must('PUT', '/api/me/address', { address: 'ada@family.test' });
  await cloud.deliver();
  expect([smtp.take('ada@family.test').length, cloud.aws.ses.mails]).toEqual([1, []]);
});

test("the API's cold start loads no mail or push library, and none of the worker", () => {
  const loadedBy = (folder: string, file: string): string[] => {
    const code = readFileSync(join(folder, file), 'utf8');
    const imports = [...code.matchAll(/(?:from|import)"\.\/(.+?)"/g)];
    return [code, ...imports.flatMap(([, name]) => loadedBy(folder, name))];
  };
  const signs = ['EENVELOPE', 'WebPush: info', 'SimpleEmailService', 'No such kind of stream'];
  const found = (code: string[]) => signs.filter((sign) => code.some((it) => it.includes(sign)));
  const worker = template.codeOf('Worker');
  expect(found(readdirSync(worker).flatMap((file) => loadedBy(worker, file)))).toEqual(signs);
  expect(found(loadedBy(template.codeOf('Api'), 'index.mjs'))).toEqual([]);
});
