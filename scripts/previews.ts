import { readFile, writeFile } from 'node:fs/promises';
import { LANGUAGES } from '../shared/kernel/languages';
import { ADDRESS_MARKER, PREVIEWS, type PreviewKind } from '../shared/kernel/previews';

type Texts = Record<`preview.${PreviewKind | 'about'}`, string>;

/** Writes the built page again for each kind of link and language, with the tags that a chat app shows. */
export async function writePreviews(site: string): Promise<void> {
  const page = await readFile(`${site}/index.html`, 'utf8');
  for (const language of LANGUAGES) {
    const { default: texts } = (await import(`../shared/messages/${language}/notice-texts.ts`)) as {
      default: Texts;
    };
    for (const kind of Object.keys(PREVIEWS) as PreviewKind[]) {
      const title = texts[`preview.${kind}`];
      const properties = {
        type: 'website',
        site_name: 'Magpie',
        title,
        description: texts['preview.about'],
        image: `${ADDRESS_MARKER}/previews/${kind}.png`,
        'image:width': '1200',
        'image:height': '630',
      };
      const tags = Object.entries(properties).map(
        ([name, value]) => `<meta property="og:${name}" content="${value}" />`,
      );
      const head = [
        `<title>${title}</title>`,
        ...tags,
        '<meta name="twitter:card" content="summary_large_image" />',
      ];
      await writeFile(
        `${site}/previews/${kind}.${language}.html`,
        page
          .replace('<html lang="en"', `<html lang="${language}"`)
          .replace(/(name="description"\s+content=")[^"]*/, `$1${properties.description}`)
          .replace('<title>Magpie</title>', head.join('\n    ')),
      );
    }
  }
}
