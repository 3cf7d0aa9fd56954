import * as z from 'zod/mini';
import { time } from '../kernel/schemas';
import type { Routes } from './route';

const trouble = z.enum(['unplugged', 'disk-full', 'damaged', 'failed', 'stale']);
export type BackupTrouble = z.infer<typeof trouble>;

export const BACKUP_ROUTES = {
  'GET /api/backups': {
    summary: 'How the server is backed up. For its owner',
    answer: z.object({
      /** False on AWS, where `magpie backup` makes one. */
      daily: z.boolean(),
      latestAt: z.nullable(time),
      /** Why no backup is being made, if none is. */
      trouble: z.nullable(trouble),
    }),
  },
  'POST /api/backups': {
    summary: 'Make a backup of everything, and download it. For the owner of a server at home',
    mediaType: 'application/gzip',
  },
} satisfies Routes;
