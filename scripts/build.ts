import { chmod, rm } from 'node:fs/promises';
import { build as bundle } from 'esbuild';
import { build as buildClient } from 'vite';
import solid from 'vite-plugin-solid';
import { writePreviews } from './previews';
import { pwa } from './pwa';
import { sprite } from './sprite';

await rm('dist', { recursive: true, force: true });

await buildClient({
  configFile: false,
  root: 'web',
  logLevel: 'warn',
  plugins: [solid(), sprite(), pwa()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // The first script names every other, so short names make it smaller.
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { chunkFileNames: 'assets/[hash:7].js' },
    },
    target: ['chrome100', 'safari15.4'],
    // The Content-Security-Policy allows no data: address.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
});

await writePreviews('dist/web');

await bundle({
  entryPoints: { magpie: 'functions/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  banner: { js: '#!/usr/bin/env node' },
  logLevel: 'warning',
});
await chmod('dist/magpie.js', 0o755);
