// What `npm test` runs. With --long, the long repetitions are made too.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';

const isLong = process.argv.includes('--long');
const env = { ...process.env, MAGPIE_LONG_TESTS: isLong ? '1' : '' };

const hasMoto = isLong && !spawnSync('moto_server', ['--help']).error;
if (isLong && !hasMoto)
  console.log('moto_server is not installed, so the bundles will run on dynalite only.');
/** Each with the stand-in for DynamoDB that it uses in place of its usual store. */
const TESTS = [
  ['vitest run', ''],
  ['playwright test', ''],
  // The command's own tests are about a data folder.
  ...(isLong ? [['vitest run test/functions --exclude test/functions/cli', 'dynamodb']] : []),
  ...(hasMoto ? [['vitest run test/infra/bundles.test.ts', 'moto']] : []),
];
const CHECKS = ['typecheck', 'lint', 'layout', 'format:check'];

/** Tests spend much of their time waiting, so the checks run beside them, on what CPU they leave. */
function startChecks() {
  const command = CHECKS.map((name) => `npm run -s ${name}`).join(' && ');
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'], env });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let output = `> ${command}\n`;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, ended: once(child, 'close').then(([code]) => ({ code, output })) };
}

const checks = startChecks();
let hasFailed = false;
for (const [command = '', store] of TESTS) {
  if (hasFailed || checks.child.exitCode) break;
  console.log(`> ${command}${store ? `, on ${store}` : ''}`);
  const own = store ? { ...env, MAGPIE_TEST_STORE: store, MAGPIE_LONG_TESTS: '' } : env;
  const [code] = await once(spawn(command, { shell: true, stdio: 'inherit', env: own }), 'exit');
  hasFailed = code !== 0;
}
const { code, output } = await checks.ended;
console.log(output);
process.exitCode = hasFailed || code !== 0 ? 1 : 0;
