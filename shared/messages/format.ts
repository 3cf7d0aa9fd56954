import type { Language } from '../kernel/languages';

/** A text with `{name}` placeholders, or one for each plural form of `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Values = Record<string, string | number>;

/** The type of one area's messages in another language: every key of the English, and no other. */
export type Translation<English> = {
  [Key in keyof English]: English[Key] extends string ? string : Message;
};

/** Making these takes a slow phone longer than the rest of a flip's words. */
const FORMATS: Partial<Record<Language, [Intl.PluralRules, Intl.NumberFormat]>> = {};

/** Fills in placeholders in one pass, so that a name with braces in it stays as it is. */
export function format(language: Language, message: Message, values: Values = {}): string {
  const [plurals, numbers] = (FORMATS[language] ??= [
    new Intl.PluralRules(language),
    new Intl.NumberFormat(language),
  ]);
  const text =
    typeof message === 'string'
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? numbers.format(value) : isolated(value);
  });
}

/** Keeps text that runs from right to left, such as a name, from reordering the sentence around it. */
export function isolated(text: string): string {
  const needsIt =
    /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]|[\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(
      text,
    );
  return needsIt && !text.includes('\u2068') ? `\u2068${text}\u2069` : text;
}
