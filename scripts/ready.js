// Installs what is missing and builds what is stale. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const SOURCES = ['shared', 'functions', 'web', 'scripts', 'package.json', 'package-lock.json'];
const STAMP = '.cache/built-from';

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isFile()
    ? [path]
    : readdirSync(path)
        .sort()
        .flatMap((name) => filesUnder(join(path, name)));
}

function sourceHash() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
// As `engines` in package.json: this is what its packages run on.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24)) {
  console.error(
    `Magpie needs Node.js 24 or later, 22 from 22.13 or 20 from 20.19, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

if (!isInstalled()) {
  console.error('Installing packages. This takes a minute or two, once.');
  // Every native package here ships its binaries, and our own `prepare` would call this script again.
  run(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global --loglevel=error',
  );
}

const hash = sourceHash();
const isBuilt =
  ['dist/magpie.js', 'dist/web/index.html', STAMP].every(existsSync) &&
  readFileSync(STAMP, 'utf8') === hash;
if (!isBuilt || process.argv.includes('--rebuild')) {
  console.error('Building Magpie.');
  run(`"${process.execPath}" --import tsx scripts/build.ts`);
  mkdirSync('.cache', { recursive: true });
  writeFileSync(STAMP, hash);
}
