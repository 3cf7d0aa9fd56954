const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** The key of a level's badge, and of its name. */
export function levelKey(level: number): `level${(typeof LEVELS)[number]}` {
  return `level${LEVELS[level - 1] ?? 8}`;
}

export function highestLevel(
  levels: Readonly<Record<string, number | null>> = {},
): number | undefined {
  return Math.max(0, ...Object.values(levels).map(Number)) || undefined;
}
