import * as z from 'zod/mini';
import { person } from '../kernel/person';
import { id, time } from '../kernel/schemas';
import { gameRecord } from '../record/schema';
import { sentPhoto } from './album';
import { familyHeading } from './families';
import { gameListQuery, gameSummary } from './games';
import { upload } from './media';
import { treasures } from './nest';
import { notes, sticker } from './notes';
import { noticeStatus } from './notices';
import { account } from './players';
import { playerScores } from './review';
import type { Routes } from './route';
import { tournamentSummary } from './tournaments';

/** All that is kept about a player but their games, which come a page at a time. */
export const playerData = z.object({
  format: z.literal(1),
  exportedAt: time,
  profile: account,
  helper: z.nullable(person),
  secondHelper: z.optional(person),
  relatives: z.array(person),
  families: z.array(z.extend(familyHeading, { keeper: z.boolean(), since: time })),
  /** The stickers with which they answered in a family's room. */
  answers: z.array(z.object({ familyId: id, itemId: id, sticker })),
  daily: z.array(z.object({ date: z.string(), gameId: id })),
  nests: z.array(z.object({ familyId: id, week: z.string(), treasures, isCrowned: z.boolean() })),
  people: z.array(person),
  blocked: z.array(person),
  devices: z.array(z.object({ userAgent: z.string(), addedAt: time, seenAt: time })),
  notices: z.object({
    address: z.nullable(z.string()),
    pendingAddress: z.nullable(z.string()),
    unsubscribed: z.boolean(),
    quietHours: noticeStatus.shape.quietHours,
    digestHour: noticeStatus.shape.digestHour,
    dailyHour: noticeStatus.shape.dailyHour,
    /** Without their endpoints and keys, with which anyone could write to the device. */
    pushSubscriptions: z.array(z.object({ service: z.string(), addedAt: time })),
  }),
  notes: z.array(z.extend(notes.shape.notes.def.element, { gameId: id })),
  media: z.array(upload),
  photos: z.array(sentPhoto),
  scores: playerScores,
  /** The names that the player gave to tournaments. */
  tournamentNames: z.array(z.object({ id, name: z.string() })),
  tournaments: z.array(
    z.extend(tournamentSummary, {
      organiser: z.string(),
      winners: z.readonly(z.array(z.string())),
    }),
  ),
});

export type PlayerData = z.infer<typeof playerData>;

export const gameData = z.object({
  games: z.array(
    z.extend(gameSummary, { record: z.nullable(gameRecord), notes: notes.shape.notes }),
  ),
  next: z.optional(z.string()),
});

export type GameData = z.infer<typeof gameData>;

export const PLAYER_DATA_ROUTES = {
  'GET /api/me/data': {
    summary: 'All that is kept about the player, but their games',
    answer: playerData,
    isFile: true,
  },
  'GET /api/me/data/games': {
    summary: "A page of the player's games, each with the record of its finished rounds",
    query: z.pick(gameListQuery, { next: true }),
    answer: gameData,
    isFile: true,
  },
} satisfies Routes;
