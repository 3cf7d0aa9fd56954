/** The search takes quadratic time, and a header may be 16 KB. A secret is far shorter than this. */
const LONGEST_SEARCHED = 1000;

/** The secret in a link, without what a sentence or a chat app left around it. */
export function secretIn(text: string): string {
  return /[a-z]+\.[\w.-]*\.[\da-f]{32}(?!\w)/.exec(text.slice(0, LONGEST_SEARCHED))?.[0] ?? text;
}

/** An e-mail address out of "Ben <Ben@example.org>", a `mailto:` link or the end of a sentence. */
export function addressIn(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
  return (/<([^<>]*)>\W*$/.exec(plain)?.[1] ?? plain).trim().replace(/^mailto:|[.,;。]+$/g, '');
}

/** Some devices give their zone as an offset. A whole hour has a name, whose sign is the other way round. */
export function zoneName(zone: string): string {
  const [, sign, hours] = /^(?:UTC|GMT)?([+-])(\d\d?)(?::?00)?$/i.exec(zone.trim()) ?? [];
  return hours ? `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}` : zone.trim();
}
