/** The longest emoji take 15 UTF-16 units. This stops a letter with a tower of accents. */
const MOST_UNITS_A_CHARACTER = 16;

/**
 * Whether a text has at most `most` characters as a reader would count them, without the space around it.
 * Forms and the server both ask this. Its cost follows `most`, however long the text is.
 */
export function fitsIn(most: number, typed: string): boolean {
  const text = typed.trim();
  if (text.length > most * MOST_UNITS_A_CHARACTER) return false;
  let count = 0;
  // On Node.js 20 each segment holds a copy of the whole text, so none is kept.
  for (const { segment } of new Intl.Segmenter().segment(text.normalize()))
    if (++count > most || segment.length > MOST_UNITS_A_CHARACTER) return false;
  return true;
}
