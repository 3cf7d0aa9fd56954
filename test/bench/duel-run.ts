import type { GameKind } from '../../shared/game/modes/options';
import { beginRun, playRun, startDuel } from '../support/duels';
import type { Magpie } from '../support/magpie';

/** A new player's run of 12 pairs or 21 cards, in a duel whose other side has set the score to beat. */
export async function dealDuel(magpie: Magpie, game: GameKind) {
  const [player, rival] = await magpie.players('Ada', 'Ben');
  const size = game === 'match' ? { pairs: 12 } : { deck: 'classic' };
  const duel = await startDuel([player, rival], { game, even: true, ...size });
  await playRun(magpie, rival, duel, 8);
  const { id } = await beginRun(player, duel);
  await magpie.settle();
  return { player, id };
}
