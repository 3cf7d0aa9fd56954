import type { DuelView } from '../../shared/duel/schemas';
import type { Sitter } from '../../shared/game/schemas';
import { command, isRefusal } from './api';

/** Takes up the player's run in a duel, and answers its page. If they have none to play, that is the duel's. */
export async function runPath(id: string): Promise<string> {
  try {
    return `/games/${(await command('POST /api/duels/{id}/runs', { params: { id } })).id}`;
  } catch (error) {
    if (isRefusal(error, 'no-run-to-play', 'game-over')) return `/duels/${id}`;
    throw error;
  }
}

export function beatsPar({ margin }: { margin: number | null }): boolean {
  return (margin ?? 0) > 0;
}

export function opponentIn({
  seats,
  invited,
  you,
}: DuelView): (Sitter & { level?: number }) | undefined {
  return seats.find(({ playerId }, seat) => playerId && seat !== you) ?? invited[0];
}
