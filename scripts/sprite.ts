import { icons } from '@iconify-json/fluent-emoji-flat';
import type { Plugin } from 'vite';
import { FLUENT_NAMES, type IconName } from '../shared/kernel/icons';
import { AVATARS, PICTURES, STICKERS } from '../shared/kernel/pictures';
import { THEME_PICTURES, THEMES } from '../shared/kernel/themes';

const THEME = 'virtual:theme/';

export function drawingOf(name: IconName): string {
  const icon = icons.icons[FLUENT_NAMES[name] ?? name];
  if (!icon) throw new Error(`Fluent Emoji has no picture for "${name}"`);
  return icon.body;
}

/** Treasures are the pictures of daily tables, wherever they are shown away from one. */
const SPRITES: Record<string, IconName[]> = {
  'virtual:sprite': [
    ...PICTURES,
    ...AVATARS,
    ...STICKERS,
    ...(Object.keys(FLUENT_NAMES) as IconName[]),
  ],
  'virtual:treasures': Object.values(THEME_PICTURES).flat(),
};

function spriteText(names: readonly IconName[]): string {
  const symbols = [...new Set(names)].map(
    (name) => `<symbol id="${name}" viewBox="0 0 32 32">${drawingOf(name)}</symbol>`,
  );
  const notice = '<!-- Fluent Emoji, (c) Microsoft Corporation, MIT License -->';
  return `<svg xmlns="http://www.w3.org/2000/svg">${notice}${symbols.join('')}</svg>`;
}

/** The ordinary pictures in one file, and each theme's in another, so that no request tells which cards are on a table. */
export function sprite(): Plugin {
  return {
    name: 'sprite',
    resolveId: (id) => (id in SPRITES || id.startsWith(THEME) ? `\0${id}` : null),
    load(id) {
      const theme = THEMES.find((name) => id === `\0${THEME}${name}`);
      if (theme) {
        const drawings = THEME_PICTURES[theme].map((name) => [name, drawingOf(name)]);
        return `export default ${JSON.stringify(Object.fromEntries(drawings))};`;
      }
      const names = SPRITES[id.slice(1)];
      if (!names) return null;
      const file = this.emitFile({
        type: 'asset',
        name: 'pictures.svg',
        source: spriteText(names),
      });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
