import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createApp } from '../../infra/app';
import { deploy } from '../../infra/deployment';
import { settingsOf } from '../../infra/settings';
import { scratchFolder } from '../support/magpie';
import { startAws, type Aws } from './support/aws';
import { readTemplate } from './support/template';

const BOOTSTRAP = '/cdk-bootstrap/hnb659fds/version';
let aws: Aws, folder: string, contextFile: string, steps: unknown[], said: string[];

beforeEach(async () => {
  [aws, folder, steps, said] = [await startAws(), await scratchFolder(), [], []];
  contextFile = join(folder, 'cdk.context.json');
  aws.parameters.set(BOOTSTRAP, { Type: 'String', Value: '28' });
  for (const [name, value] of Object.entries(aws.environment())) vi.stubEnv(name, value);
  vi.stubEnv('MAGPIE_SMTP_URL', '');
});
afterEach(async () => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
  await aws.stop();
});

/** Notes the steps that need an account, in place of taking them. */
const deployWith = (settings: string[] = [], succeeds = true) =>
  deploy(
    settings.flatMap((it) => ['-c', it]),
    {
      contextFile,
      synthesize: async (context) => void steps.push(context),
      run(script, args, env) {
        expect(existsSync(script)).toBe(true);
        steps.push(`${env.AWS_REGION}: ${script} ${args.join(' ')}`);
        return succeeds;
      },
      say: (text) => said.push(text),
    },
  );

test("it synthesizes, deploys, and prints the owner's link", async () => {
  await deployWith();
  expect(steps).toEqual([
    {},
    'eu-west-1: node_modules/aws-cdk/bin/cdk deploy Magpie --app cdk.out --require-approval never',
    'eu-west-1: dist/magpie.js doctor --stack Magpie',
    'eu-west-1: dist/magpie.js owner-link --stack Magpie',
  ]);
});

test('a deploy that fails asks doctor why, and prints no link', async () => {
  await expect(deployWith([], false)).rejects.toThrow('The deploy failed');
  expect(steps.slice(2)).toEqual(['eu-west-1: dist/magpie.js doctor --stack Magpie']);
});

test.each([
  ['eu-west-1', false],
  ['eu-north-1', true],
])('in %s it says that no budget was made: %s', async (region, isSaid) => {
  vi.stubEnv('AWS_REGION', region);
  await deployWith(['alarmEmail=ada@family.test', 'monthlyBudget=5']);
  expect(said.some((line) => line.startsWith('No budget was made'))).toBe(isSaid);
});

test('a region is refused for as long as it has no HTTP API', async () => {
  vi.stubEnv('AWS_REGION', 'ap-east-2');
  aws.hasHttpApi = false;
  await expect(deployWith()).rejects.toThrow('ap-east-2 has no HTTP API');
  expect(steps).toEqual([]);
  aws.hasHttpApi = true;
  await expect(deployWith()).resolves.toBeUndefined();
});

test.each([
  [
    'Could not sign in to AWS: The security token is expired',
    () => vi.stubEnv('AWS_ACCESS_KEY_ID', 'expired'),
  ],
  ['No AWS region is chosen', () => vi.stubEnv('AWS_REGION', undefined)],
  ['npx cdk bootstrap aws://111122223333/eu-west-1', () => aws.parameters.clear()],
  ['an older CDK', () => aws.parameters.set(BOOTSTRAP, { Type: 'String', Value: '4' })],
  ['Could not read the parameter', () => (aws.refuses = () => true)],
  ['Could not read the settings of the stack Magpie', () => (aws.mayReadTemplates = false)],
  ['Nothing was changed', () => aws.templates.set('Magpie', 'Resources: {}')],
  ["It is not Magpie's", () => aws.templates.set('Magpie', '{"Resources": {}}')],
  ['is not a JSON object', () => writeFileSync(contextFile, '{"domain": ')],
])('it stops first, and says: %s', async (message, spoil) => {
  spoil();
  await expect(deployWith()).rejects.toThrow(message);
  expect(steps).toEqual([]);
});

test.each([
  [['domian=a.test'], '"domian" is not a setting'],
  [['domain=https://a.test'], 'domain needs a host name'],
  [['domain=a.test'], 'domain needs certificateArn too'],
  [['certificateArn=arn:aws:acm:eu-west-1:111122223333:certificate/a'], 'in us-east-1'],
  [['monthlyBudget=5'], 'monthlyBudget needs alarmEmail too'],
  [['monthlyBudget=$5'], 'a number of US dollars'],
  [['mailFrom=Magpie <a@b.test>'], 'one plain e-mail address'],
  [['apiMemory=1GB'], 'a whole number of MB'],
  [['apiMemory=128'], 'from 512 to 10240'],
  [['openSignUp=perhaps'], 'true or false'],
  [['mailFrom=a@b.test', 'mailBy=smtp'], 'needs the variable MAGPIE_SMTP_URL'],
])('%j is refused, and not remembered', async (settings, message) => {
  await expect(deployWith(settings)).rejects.toThrow(message);
  expect([steps, existsSync(contextFile)]).toEqual([[], false]);
});

test('settings are remembered until they are emptied', async () => {
  writeFileSync(contextFile, '\uFEFF{"openSignUp": true}\r\n');
  await deployWith(['alarmEmail=ada@family.test']);
  await deployWith(['openSignUp=']);
  steps = [];
  await deployWith();
  expect(steps[0]).toEqual({ alarmEmail: 'ada@family.test' });
});

/** The resources that hold settings, as version 1.0.0 wrote them with none and with `EVERY_SETTING`. */
const RELEASED = JSON.parse(readFileSync('test/fixtures/templates-1.0.0.json', 'utf8'));
const EVERY_SETTING = {
  domain: 'magpie.family.test',
  certificateArn: 'arn:aws:acm:us-east-1:111122223333:certificate/abc',
  mailFrom: 'magpie@family.test',
  mailBy: 'smtp',
  alarmEmail: 'ada@family.test',
  monthlyBudget: '5',
  apiMemory: '1769',
  openSignUp: 'true',
  pushOrigins: 'https://push.family.test',
};

function haveDeployed(template: object) {
  aws.templates.set('Magpie', JSON.stringify(template));
  aws.parameters.set('/magpie/Magpie/smtp-url', { Type: 'SecureString', Value: 'smtp://a.test' });
}

test('a checkout without the file keeps every setting of the stack', async () => {
  const settings = { ...EVERY_SETTING, mailFrom: 'elster@müller.test' };
  const site = join(folder, 'files');
  mkdirSync(site);
  writeFileSync(join(site, 'index.html'), '<!doctype html>');
  const artifacts = { bundles: { api: site, worker: site, keys: site }, site };
  const { directory } = createApp(settings, artifacts, join(folder, 'out')).synth();
  haveDeployed(readTemplate(directory).raw);

  await deployWith();
  expect(steps[0]).toEqual(settings);
  expect(JSON.parse(readFileSync(contextFile, 'utf8'))).toEqual(settings);
  expect(Object.keys(settingsOf(() => undefined)).sort()).toEqual(
    ['stackName', ...Object.keys(settings)].sort(),
  );
});

test.each([
  ['full', EVERY_SETTING],
  ['plain', { apiMemory: '512', openSignUp: 'false' }],
])('the settings of a %s stack of version 1.0.0 are recovered', async (name, settings) => {
  haveDeployed(RELEASED[name]);
  await deployWith();
  expect(steps[0]).toEqual(settings);
});

test('an address of version 1.0.0 that cannot be read back is asked for', async () => {
  haveDeployed(
    JSON.parse(JSON.stringify(RELEASED.full).replaceAll('magpie@family', 'magpie@müller')),
  );
  await expect(deployWith()).rejects.toThrow('-c mailFrom=ADDRESS');
  await deployWith(['mailFrom=magpie@müller.test']);
  expect(steps[0]).toEqual({ ...EVERY_SETTING, mailFrom: 'magpie@müller.test' });
});

test('an argument changes or removes one setting of the stack, and no other', async () => {
  haveDeployed(RELEASED.full);
  await deployWith(['domain=new.family.test', 'monthlyBudget=']);
  expect(steps[0]).toEqual({
    ...EVERY_SETTING,
    domain: 'new.family.test',
    monthlyBudget: undefined,
  });
});

test('a stale file changes nothing, and the deploy says so', async () => {
  haveDeployed(RELEASED.plain);
  writeFileSync(contextFile, '{"openSignUp": true, "apiMemory": 512, "mailFrom": "a@b.test"}');
  await deployWith();
  expect(steps[0]).toEqual({ apiMemory: '512', openSignUp: 'false' });
  expect(said.filter((line) => line.startsWith('The stack keeps its own'))).toEqual([
    expect.stringContaining('-c mailFrom=a@b.test'),
    expect.stringContaining('-c openSignUp=true'),
  ]);
});

test("the mail server's password goes to a secret parameter, and nowhere else", async () => {
  const url = 'smtps://ada:hunter2@mail.test';
  vi.stubEnv('MAGPIE_SMTP_URL', url);
  await deployWith(['mailFrom=a@b.test', 'mailBy=smtp']);
  vi.stubEnv('MAGPIE_SMTP_URL', '');
  await deployWith();
  expect(aws.parameters.get('/magpie/Magpie/smtp-url')).toEqual({
    Type: 'SecureString',
    Value: url,
  });
  expect(JSON.stringify(steps) + readFileSync(contextFile, 'utf8')).not.toContain('hunter2');
});
