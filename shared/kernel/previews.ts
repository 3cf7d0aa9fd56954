// A chat app reads a link's first HTML, with no script and no fragment. So each kind of link has a page of its own in each language.
import { LANGUAGES } from './languages';

/** The first pattern that fits a path says its kind. */
export const PREVIEWS = {
  'sign-in': '^/enter(/|$)',
  replay: '^/watch(/|$)|/replay$',
  family: '^/families/',
  tournament: '^/tournaments/',
  duel: '^/duels/',
  game: '^/(games/|join$)',
  daily: '^/daily$',
} as const;
export type PreviewKind = keyof typeof PREVIEWS;

/** The query parameter that carries the sender's language. */
export const LANGUAGE_PARAMETER = 'l';

/** In such a page, whoever serves it puts its own address in place of this. */
export const ADDRESS_MARKER = '<<address>>';

/** The file to serve for a screen. The CloudFront function in infra/edge.ts does the same. */
export function pageFor(path: string, wanted: string | null): string {
  const [kind] =
    Object.entries(PREVIEWS).find(([, pattern]) => new RegExp(pattern).test(path)) ?? [];
  return kind
    ? `/previews/${kind}.${LANGUAGES.find((it) => it === wanted) ?? 'en'}.html`
    : '/index.html';
}
