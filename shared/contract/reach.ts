import * as z from 'zod/mini';
import { person } from '../kernel/person';
import type { Routes } from './route';

export const REACH_ROUTES = {
  'GET /api/me/blocked': {
    summary: 'Those whom the player has blocked',
    answer: z.object({ people: z.array(person) }),
  },
  'PUT /api/me/blocked/{playerId}': {
    summary: 'Block anyone but a helper of yours. They are not told',
  },
  'DELETE /api/me/blocked/{playerId}': { summary: 'Undo a block' },
} satisfies Routes;
