// The layout of docs/engineering/architecture.md. In each list a folder imports only from the lines above it, or
// without a circle from its own line. An import of types counts.
const LAYERS = {
  shared: [
    ['kernel'],
    ['game'],
    ['record', 'bots', 'review'],
    ['duel', 'par', 'family'],
    ['contest'],
    ['tournament', 'nest'],
    ['contract'],
    ['messages'],
  ],
  functions: [['platform'], ['features'], ['app'], ['hosts'], ['cli']],
  web: [['lib'], ['ui', 'board'], ['game'], ['features'], ['pwa', 'app']],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

const layers = Object.entries(LAYERS).flatMap(([root, lines]) => {
  const folders = (some) => `^${root}/(${some.flat().join('|')})/`;
  return [
    ...lines
      .slice(0, -1)
      .map((line, index) =>
        rule(
          `${root}-layers`,
          { path: folders([line]) },
          { path: folders(lines.slice(index + 1)) },
        ),
      ),
    rule(`${root}-has-no-other-folder`, {}, { path: `^${root}/`, pathNot: folders(lines) }),
  ];
});

export default {
  forbidden: [
    rule('no-circle-of-files', {}, { circular: true }),
    { ...rule('no-circle-of-folders', {}, { circular: true }), scope: 'folder' },
    ...layers,
    rule(
      'shared-stands-alone',
      { path: '^shared/' },
      { pathNot: '^shared/|node_modules/(zod|@exodus/bytes)/' },
    ),
    rule(
      'functions-imports-only-shared',
      { path: '^functions/' },
      { path: '^(web|infra|scripts|test)/' },
    ),
    rule(
      'web-imports-only-shared',
      { path: '^web/' },
      { path: '^(functions|infra|scripts|test)/' },
    ),
    rule('web-has-no-node', { path: '^web/' }, { dependencyTypes: ['core'] }),
    rule(
      'web-takes-only-types-from-the-contract',
      { path: '^web/' },
      { path: '^shared/contract/', dependencyTypesNot: ['type-only'] },
    ),
    rule(
      'infra-imports-only-a-few-files',
      { path: '^infra/' },
      {
        path: '^(shared|functions|web|test)/',
        pathNot:
          '^(functions/platform/(store/table|http/headers)|shared/kernel/(json|languages|previews))\\.ts$',
      },
    ),
    rule(
      'a-server-feature-is-entered-through-its-index',
      { path: '^(functions/features/[^/]+/|functions/)' },
      {
        path: '^functions/features/',
        pathNot: ['^functions/features/[^/]+/index\\.ts$', '^$1[^/]+$'],
      },
    ),
    rule(
      'a-client-feature-is-entered-through-its-index-or-on-demand',
      { path: '^(web/features/[^/]+/|web/)' },
      {
        path: '^web/features/',
        pathNot: ['^web/features/[^/]+/index\\.ts$', '^$1[^/]+$'],
        dynamic: false,
      },
    ),
    rule(
      'the-worker-and-rebuild-name-no-feature',
      { path: '^functions/app/(worker|rebuild)' },
      { path: '^functions/(features/|app/features)' },
    ),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(css|svg)$' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
    },
  },
};
