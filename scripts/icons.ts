// Draws the PNG icons and the pictures of links in web/public. Run `npx tsx scripts/icons.ts` after changing the logo or the bird.
import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import type { IconName } from '../shared/kernel/icons';
import type { PreviewKind } from '../shared/kernel/previews';
import { BROWSER_FLAGS, ensureBrowser } from './browser';
import { drawingOf } from './sprite';

const FULL_SQUARE = 'body { background: #f6c453 }';
const ICONS = [
  { name: 'icon-192', size: 192, style: '' },
  { name: 'icon-512', size: 512, style: '' },
  // iOS rounds the corners itself, and Android may cut as far in as a circle.
  { name: 'icon-180', size: 180, style: FULL_SQUARE },
  { name: 'icon-maskable', size: 512, style: `${FULL_SQUARE} svg { scale: 0.68 }` },
  // Android's status bar shows only a picture's outline.
  {
    name: 'badge',
    size: 96,
    style: 'rect { display: none } svg { filter: brightness(0) invert() }',
  },
];

/** They have no words, so one serves every language. */
const PREVIEW_CARDS: Record<PreviewKind, { cloth: string; pose: string; cards: IconName[] }> = {
  'sign-in': { cloth: '#7a4a21', pose: 'hello', cards: ['key', 'home'] },
  replay: { cloth: '#3d3a78', pose: 'teach', cards: ['replay', 'eyes'] },
  family: { cloth: '#2f6b3a', pose: 'hello', cards: ['owl', 'heart', 'fox'] },
  tournament: { cloth: '#7d2433', pose: 'cheer', cards: ['flags', 'trophy', 'winner'] },
  duel: { cloth: '#14635c', pose: 'fly', cards: ['fox', 'swords', 'owl'] },
  game: { cloth: '#1f4f7a', pose: 'deal', cards: ['strawberry', 'teapot', 'strawberry'] },
  daily: { cloth: '#8a5a12', pose: 'cheer', cards: ['calendar', 'gem'] },
};

const svg = await readFile('web/ui/logo.svg', 'utf8');
const browser = await chromium.launch({ executablePath: ensureBrowser(), args: BROWSER_FLAGS });
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${style}</style>${svg}`);
  await page.screenshot({ path: `web/public/${name}.png`, omitBackground: true });
}
const bird = await readFile('web/ui/magpie.svg', 'utf8');
await page.setViewportSize({ width: 1200, height: 630 });
for (const [kind, { cloth, pose, cards }] of Object.entries(PREVIEW_CARDS)) {
  const fan = cards.map(
    (name, index) =>
      `<svg class="card" style="rotate: ${12 * index - 6 * (cards.length - 1)}deg" viewBox="-5 -5 42 42">${drawingOf(name)}</svg>`,
  );
  await page.setContent(`<style>
    body { display: flex; align-items: center; justify-content: center; height: 630px; margin: 0; background: ${cloth} }
    .card { width: 250px; margin: -8px; border-radius: 32px; background: #fffdf8; box-shadow: 0 8px 0 #0004 }
    </style><div style="position: absolute; width: 0; overflow: hidden">${bird}</div>
    <svg width="340" height="340" style="margin-right: 30px"><use href="#${pose}" /></svg>${fan.join('')}`);
  await page.screenshot({ path: `web/public/previews/${kind}.png` });
}
await browser.close();
