import * as z from 'zod/mini';
import { GAMES } from '../game/modes/options';
import { sitter } from '../game/schemas';
import { avatar, person, portrait } from '../kernel/person';
import { command, commandId, count, id, picture, time, token } from '../kernel/schemas';
import { noteRequest, notes, sticker } from './notes';
import { name, tokenRequest } from './players';
import type { Routes } from './route';

const heading = {
  id,
  name: z.string(),
  /** If not, `name` is that of its first keeper. */
  isNamed: z.boolean(),
};
export const familyHeading = z.object(heading);
export type FamilyHeading = z.infer<typeof familyHeading>;

export const member = z.extend(z.omit(person, { id: true }), {
  playerId: id,
  keeper: z.boolean(),
  portrait,
});
export type MemberView = z.infer<typeof member>;

const familyView = z.object({
  ...heading,
  /** For a keeper, while the invitation is on. */
  invite: z.optional(z.string()),
  members: z.array(
    z.extend(member, {
      /** For a keeper: those of their helpers who are members too. */
      helperIds: z.optional(z.array(id)),
      /** For a keeper: a helper of theirs was removed, and can still sign in as them. */
      hasRemovedHelper: z.optional(z.literal(true)),
    }),
  ),
});
export type FamilyView = z.infer<typeof familyView>;

/** Only version 1.0 wrote a `result` or a `best`. */
export const FEED_TYPES = [
  'note',
  'photo',
  'steal',
  'crown',
  'champion',
  'newcomer',
  'result',
  'best',
] as const;

const feedItem = z.object({
  id,
  type: z.enum(FEED_TYPES),
  at: time,
  /** Whom it is about: in a steal the thief first, and in a result by seat. */
  people: z.array(sitter),
  /** Of a result or a best. */
  game: z.optional(z.enum(GAMES)),
  /** Of a result: indexes into `people`. */
  winners: z.optional(z.readonly(z.array(count))),
  /** Of a best. */
  score: z.optional(count),
  /** Of a steal. */
  treasure: z.optional(picture),
  /** Of a photo. */
  photo: z.optional(z.object({ id, caption: z.nullable(z.string()) })),
  /** Of a note. `text` repeats the note's own. */
  note: z.optional(notes.shape.notes.def.element),
  text: z.optional(z.string()),

  /** The stickers that it was answered with, each with the first few who sent it. */
  answers: z.array(z.object({ sticker, count, by: z.array(sitter), isYours: z.boolean() })),
});
export type FeedItem = z.infer<typeof feedItem>;

export const feed = z.object({ items: z.array(feedItem), next: z.optional(z.string()) });
export type Feed = z.infer<typeof feed>;

const ofMember = z.object({ commandId, playerId: id });

export const FAMILY_ROUTES = {
  'POST /api/families': {
    summary: 'Make a family, and keep it',
    body: z.object({ commandId, name }),
    status: 201,
    answer: familyView,
  },
  'GET /api/me/families': {
    summary: "The player's families, the oldest first",
    answer: z.object({ families: z.array(familyHeading) }),
  },
  'GET /api/me/fellows': {
    summary: 'Everyone who is in a family with the player',
    answer: z.object({ people: z.array(z.extend(person, { portrait })) }),
  },
  'PUT /api/me/portrait': {
    summary:
      'Take an uploaded photo as your face, or with null give it up. Only fellow members and helpers get it',
    body: z.object({ mediaId: portrait }),
  },
  'POST /api/invitations/family': {
    summary: "Read a family's invitation. Changes nothing, and names no member but a keeper",
    forAnyone: true,
    body: tokenRequest,
    answer: z.object({ ...heading, keeper: sitter, avatars: z.array(avatar) }),
  },
  'GET /api/families/{id}': { summary: 'The family and its members', answer: familyView },
  'PATCH /api/families/{id}': {
    summary: 'Rename it. For a keeper',
    body: z.object({ name }),
    answer: familyView,
  },
  'POST /api/families/{id}/join': {
    summary: 'Join by its invitation',
    body: z.object({ commandId, invite: token }),
    answer: familyView,
  },
  'POST /api/families/{id}/relatives': {
    summary: 'Bring in a relative in your care. While the invitation is off, for a keeper only',
    body: ofMember,
    answer: familyView,
  },
  'POST /api/families/{id}/remove': {
    summary:
      'Leave or, as a keeper, remove someone. That replaces the invitation, and their relatives lose them as a helper or leave too',
    body: ofMember,
  },
  'POST /api/families/{id}/keepers': {
    summary: 'Make a member a keeper, or no longer one. For a keeper',
    body: z.extend(ofMember, { keeper: z.boolean() }),
    answer: familyView,
  },
  'POST /api/families/{id}/invitation': {
    summary: 'Replace the invitation, or turn it off. For a keeper',
    body: z.extend(command, { open: z.boolean() }),
    answer: familyView,
  },
  'GET /api/families/{id}/feed': {
    summary: 'A page of what has happened, the newest first',
    query: z.object({ next: z.optional(id) }),
    answer: feed,
  },
  'PUT /api/families/{id}/feed/{itemId}/answer': {
    summary: 'Answer with a sticker, or with null take the answer back',
    body: z.object({ sticker: z.nullable(sticker) }),
  },
  'POST /api/families/{id}/notes': {
    summary: 'Leave a sticker or a note in the room',
    body: noteRequest,
    status: 201,
    answer: z.object({ id }),
  },
  'DELETE /api/families/{id}/notes/{noteId}': {
    summary: 'Delete a note of your own or, as a keeper, any',
  },
} satisfies Routes;
