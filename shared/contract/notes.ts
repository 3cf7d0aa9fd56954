import * as z from 'zod/mini';
import { sitter } from '../game/schemas';
import { LIMITS } from '../kernel/limits';
import { STICKERS } from '../kernel/pictures';
import { NOTE_PLACES } from '../kernel/places';
import { commandId, count, id, line, time } from '../kernel/schemas';
import type { Routes } from './route';

export const sticker = z.enum(STICKERS);

export const noteRequest = z
  .object({
    commandId,
    sticker: z.optional(sticker),
    text: z.optional(line(LIMITS.noteLength)),
    voice: z.optional(id),
  })
  .check(
    z.refine(
      (note) => Boolean(note.sticker ?? note.text ?? note.voice),
      'needs a sticker, a text or a voice',
    ),
  );
export type NoteRequest = z.infer<typeof noteRequest>;

const note = z.object({
  id,
  seat: count,
  /** In a tournament, which has no seats. */
  by: z.optional(sitter),
  /** The note follows the recap entry, or recorded move, with this `seq` or the last below it. */
  seq: count,
  at: time,
  sticker: z.nullable(sticker),
  text: z.nullable(z.string()),
  /** The media id of its recording. */
  voice: z.optional(id),
  /** The caller has not seen it. */
  isUnread: z.optional(z.literal(true)),
});
export type Note = z.infer<typeof note>;

export const notes = z.object({
  notes: z.array(note),
});
export type Notes = z.infer<typeof notes>;

export const unread = z.object({
  count,
  /** Where they are, the latest first, each with who wrote last. */
  places: z.array(z.object({ kind: z.enum(NOTE_PLACES), id, count, by: sitter })),
});
export type Unread = z.infer<typeof unread>;

export const NOTE_ROUTES = {
  'GET /api/me/unread': { summary: 'The notes that the player has not seen', answer: unread },
  'POST /api/me/seen': {
    summary: 'Say that these notes have been seen',
    body: z.object({ noteIds: z.array(id).check(z.maxLength(100)) }),
  },
  'GET /api/games/{id}/notes': { summary: "The game's stickers and notes", answer: notes },
  'POST /api/games/{id}/notes': {
    summary: 'Send a sticker or a note',
    body: noteRequest,
    status: 201,
    answer: notes,
  },
  'DELETE /api/games/{id}/notes/{noteId}': { summary: 'Delete a note of your own', answer: notes },
} satisfies Routes;
