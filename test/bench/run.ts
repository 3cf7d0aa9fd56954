import { build } from 'esbuild';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { BUILT, programPath } from './processes';
import { HEADING, lineOf, type Row } from './rows';

const FIGURES = [
  'touch',
  'page',
  'load',
  'flip',
  'calls',
  'years',
  'view',
  'replay',
  'import',
  'backup',
  'cost',
];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : FIGURES;
const unknown = wanted.find((name) => !FIGURES.includes(name));
if (unknown) {
  console.error(`There is no figure "${unknown}". Choose from: ${FIGURES.join(', ')}.`);
  process.exit(2);
}

// Bundled as the product is: tsx wraps every function in code of its own, which would be timed too.
await rm(BUILT, { recursive: true, force: true });
await build({
  entryPoints: ['test/bench/figures/*.ts', 'test/bench/programs/*.ts'],
  outdir: BUILT,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  logLevel: 'warning',
});

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory} GiB, ${process.platform}, Node ${process.versions.node}. Load average at the start: ${loadavg()[0].toFixed(1)}.\n`,
);
console.log(HEADING);

const env = {
  ...process.env,
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};
for (const name of wanted) {
  // Each has a process to itself, so that none inherits another's heap or compiled code.
  const child = fork(programPath('figure'), [name], { execArgv: [], env });
  child.on('message', (rows: Row[]) => console.log(rows.map(lineOf).join('\n')));
  const [code] = await once(child, 'close');
  if (code !== 0) {
    console.log(lineOf({ figure: name, magpie: 'failed to run' }));
    process.exitCode = 1;
  }
}
console.log(`\nThe run took ${Math.round(process.uptime())} s.`);
