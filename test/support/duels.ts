import { randomUUID } from 'node:crypto';
import { duelView, type DuelView } from '../../shared/duel/schemas';
import type { GameView } from '../../shared/game/schemas';
import type { Client } from './client';
import type { Magpie } from './magpie';
import { peekingMove } from './moves';

/** The first player makes a duel, and the second joins it. */
export async function startDuel([maker, other]: Client[], options = {}): Promise<string> {
  const { id, invite } = await maker.command('/api/duels', { game: 'match', ...options });
  await other.command(`/api/duels/${id}/join`, { invite });
  return id;
}

export const duelSeenBy = async (viewer: Client, id: string): Promise<DuelView> =>
  duelView.parse(await viewer.must('GET', `/api/duels/${id}`));

export const beginRun = (
  player: Client,
  duelId: string,
  commandId: string = randomUUID(),
): Promise<GameView> => player.command(`/api/duels/${duelId}/runs`, { commandId });

/** Plays a run to its end. Its first `misses` attempts win nothing, where the table allows. */
export async function finishRun(magpie: Magpie, player: Client, id: string, misses = 0) {
  for (let moves = 0; ; moves++) {
    const game = await magpie.game(id);
    if (game.end) return;
    const move = peekingMove(game, moves >= 2 * misses);
    await player.command(`/api/games/${id}/moves`, { expectedVersion: game.latest.version, move });
  }
}

/** Plays a player's next run in a duel, and answers it as it was at first. */
export async function playRun(magpie: Magpie, player: Client, duelId: string, misses = 0) {
  const run = await beginRun(player, duelId);
  await finishRun(magpie, player, run.id, misses);
  return run;
}
