import { lastPlayed } from '../../../shared/contest/story';
import { historyOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import type { NoticeVoice } from '../notices';

/** What the others did at a table since a player's last move, the most telling first. */
export function movesTold(
  { say, isReader, nameOf }: NoticeVoice,
  game: Game,
  playerId: string,
): string[] {
  const since = lastPlayed(game, playerId)?.version ?? 0;
  const events = historyOf(game).flatMap(({ event, version }) => (version > since ? event : []));
  const idAt = (seat: number): string | null => itemAt(game.seats, seat).playerId;
  const pairsOf = (seat: number): number =>
    events.filter((it) => it.type === 'paired' && it.seat === seat).length;

  const lines = events.flatMap((event): [rank: number, text: string][] => {
    const name = 'seat' in event ? nameOf(idAt(event.seat)) : '';
    switch (event.type) {
      case 'stolen':
        return isReader(idAt(event.from))
          ? [[1, say('notice.did.steal.you', { name })]]
          : [[2, say('notice.did.steal', { name, other: nameOf(idAt(event.from)) })]];
      case 'paired':
        return [[3, say('notice.did.pair', { name, count: pairsOf(event.seat) })]];
      case 'askFailed':
        return [[4, say('notice.did.askInVain', { name })]];
      case 'mismatched':
        return pairsOf(event.seat) > 0 ? [] : [[5, say('notice.did.miss', { name })]];
      default:
        return [];
    }
  });
  return [...new Set(lines.sort(([a], [b]) => a - b).map(([, text]) => text))];
}
