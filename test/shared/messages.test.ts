import { expect, test } from 'vitest';
import { detectLanguage, LANGUAGES } from '../../shared/kernel/languages';
import { format, type Message } from '../../shared/messages/format';
import { CATALOGUES } from '../support/messages';

const placeholdersOf = (message: Message) =>
  [...new Set(JSON.stringify(message).match(/\{\w+\}/g))].sort();
const byKey = (catalogue: Record<string, Message>) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, message]) => [key, placeholdersOf(message)]),
  );

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s has the keys and placeholders of the English',
  (language) => {
    expect(byKey(CATALOGUES[language])).toEqual(byKey(CATALOGUES.en));
  },
);

test.each(LANGUAGES)('no two pictures have one name in %s', (language) => {
  const names = Object.entries(CATALOGUES[language]).flatMap(([key, name]) =>
    key.startsWith('picture.') ? [name] : [],
  );
  expect(names).toEqual([...new Set(names)]);
});

test('plurals and numbers follow the language, and a name stays as it is', () => {
  const cards = { one: '{count} carte', other: '{count} cartes' };
  expect([0, 1, 2].map((count) => format('fr', cards, { count }))).toEqual([
    '0 carte',
    '1 carte',
    '2 cartes',
  ]);
  expect(format('de', '{name}: {count}', { name: '{count} $&', count: 1234 })).toBe(
    '{count} $&: 1.234',
  );
});

test("a browser's first language that Magpie speaks is chosen", () => {
  expect([['pt-BR', 'es-419', 'en'], ['zh-Hans-CN'], ['ja'], []].map(detectLanguage)).toEqual([
    'es',
    'zh',
    'en',
    'en',
  ]);
});

test('a player reads of their usual, and never of par, a margin or a run', () => {
  const texts = Object.values(CATALOGUES.en).flatMap((it) =>
    typeof it === 'string' ? it : Object.values(it),
  );
  expect(
    texts.filter((text) => /(?<!\{)\b(par|margin|(a|the|your|this|each) run)\b/i.test(text)),
  ).toEqual([]);
});
