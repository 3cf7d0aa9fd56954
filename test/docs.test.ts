// What the manual names must exist.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../functions/cli/program';
import manifest from '../package.json';
import { allRoutes } from '../shared/contract/routes';

const read = (file: string) => readFileSync(file, 'utf8');
const filesIn = (folder: string, kind: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => kind.test(name))
    .map((name) => join(folder, name));
const found = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, first]) => first);

const MANUAL = filesIn('docs', /\.md$/);
const SOURCE = ['functions', 'infra', 'scripts', 'test/e2e']
  .flatMap((it) => filesIn(it, /\.[jt]s$/))
  .map(read)
  .join();
const COMMANDS = new Map(
  createProgram().commands.map((it) => [
    it.name(),
    ['--help', ...it.options.map(({ long }) => long!)],
  ]),
);
const FLAGS = [...COMMANDS.values()].flat();
/** Of npm. */
const FOREIGN_FLAGS = ['--install-links'];

const anchorsIn = (file: string) =>
  found(read(file), /^#+ (.+)$/gm).map((it) =>
    it
      .toLowerCase()
      .replace(/[^\w\s-]/g, '')
      .replace(/\s/g, '-'),
  );
const linksIn = (page: string) =>
  found(read(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: path ? join(dirname(page), path) : page };
  });

/** The lines of its blocks of code, and what stands between backticks. */
function codeIn(page: string) {
  const [text, blocks] = [read(page), /```\w*\n(.*?)```/gs];
  const lines = found(text, blocks).flatMap((block) => block.replaceAll('\\\n', '').split('\n'));
  return [...lines, ...found(text.replace(blocks, ''), /`([^`]+)`/g)];
}

function isCommand(code: string) {
  const [, name, rest] =
    /^(?:magpie|npm start --)( [a-z-]+\b(?<! --.*))?(.*)/.exec(code.replace(/ #.*/, '')) ?? [];
  const flags = name
    ? COMMANDS.get(name.trim())
    : code.startsWith('npm')
      ? COMMANDS.get('serve')
      : ['--help', '--version'];
  return flags !== undefined && found(rest, /(--[a-z-]+)/g).every((flag) => flags.includes(flag));
}

const CHECKS: Record<string, [names: RegExp, exists: (name: string) => boolean]> = {
  commands: [/^((?:magpie |npm start -- ).*)/g, isCommand],
  flags: [/^(--[a-z-]+)/g, (flag) => [...FLAGS, ...FOREIGN_FLAGS].includes(flag)],
  scripts: [/\bnpm run ([\w:]+)/g, (name) => name in manifest.scripts],
  settings: [
    / ?-c (?!name=)(\w+)=/g,
    (name) => new RegExp(`^  ${name}: z`, 'm').test(read('infra/settings.ts')),
  ],
  variables: [
    /\b(MAGPIE_\w+)/g,
    (name) =>
      FLAGS.includes(name.toLowerCase().replace('magpie', '-').replaceAll('_', '-')) ||
      [SOURCE, read('test/bench/figures/load.ts')].some((it) => it.includes(name)),
  ],
  routes: [
    /^((?:GET|POST|PUT|PATCH|DELETE) \/[^\s?]+)/g,
    (route) => allRoutes().some(({ name }) => name === route),
  ],
  files: [/(?:^| )((?:shared|functions|web|infra|scripts|test)\/[\w./-]*)/g, existsSync],
};

describe.each(['README.md', 'CHANGELOG.md', 'NOTICE.md', ...MANUAL])('%s', (page) => {
  test('links only to pages, headings and pictures that exist', () => {
    const broken = linksIn(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  test('names only commands, flags, settings, routes and files that exist', () => {
    const unknown = Object.values(CHECKS).flatMap(([names, exists]) =>
      codeIn(page).flatMap((code) => found(code, names).filter((name) => !exists(name))),
    );
    expect(unknown).toEqual([]);
  });
});

test.each([
  ['commands', 'magpie serve --stack Magpie'],
  ['commands', 'magpie play'],
  ['commands', 'npm start -- --table x'],
  ['flags', '--colour'],
  ['scripts', 'npm run fly'],
  ['settings', 'npm run deploy -- -c colour=red'],
  ['variables', 'MAGPIE_COLOUR'],
  ['routes', 'GET /api/colours'],
  ['files', 'shared/colours.ts'],
])('a wrong one of the %s is noticed: %s', (kind, code) => {
  const [names, exists] = CHECKS[kind];
  expect(found(code, names).map(exists)).toEqual([false]);
});

test('every page is one step from the README, and the changelog has this version', () => {
  const linked = linksIn('README.md').map(({ file }) => file);
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([]);
  expect(read('CHANGELOG.md')).toContain(`\n## ${manifest.version}\n`);
});
