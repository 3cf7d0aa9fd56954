export const NOTE_PLACES = ['game', 'duel', 'tournament', 'family'] as const;

/** Where notes are left: in a game, a duel, a tournament or a family's room. */
export interface NotePlace {
  kind: (typeof NOTE_PLACES)[number];
  id: string;
}

export function notesPath({ kind, id }: NotePlace): string {
  return `/${kind === 'family' ? 'families' : `${kind}s`}/${id}`;
}
