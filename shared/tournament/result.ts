import type { Contest } from '../contest/contest';
import { itemAt } from '../kernel/lists';
import type { GameReport } from './commands';
import type { BySide, Side } from './events';
import { SIDES } from './state';

export function roundsOf({ seats }: { seats: readonly { roundsWon: number }[] }): BySide<number> {
  return [itemAt(seats, 0).roundsWon, itemAt(seats, 1).roundsWon];
}

/** What a tournament needs to know of one of its contests, or null while that goes on. A duel that neither played is a draw, and duels count no cards. */
export function reportOf(contest: Contest): GameReport | null {
  if (!contest.end) return null;
  const { winners, reason } = contest.end;
  const playedOut =
    'results' in contest ? contest.results.filter((round) => round.reason !== 'game-ended') : [];
  const cardsOf = (side: Side): number =>
    playedOut.reduce((sum, round) => sum + itemAt(round.cards, side), 0);
  return {
    gameId: contest.setup.id,
    result: {
      winner: SIDES.find((side) => winners.length === 1 && winners[0] === side) ?? null,
      ending: reason === 'abandoned' ? 'played' : reason,
      rounds: roundsOf(contest),
      cards: [cardsOf(0), cardsOf(1)],
    },
    timedOut: SIDES.find((side) => contest.seats[side]?.resigned === 'deadline') ?? null,
  };
}

/** One whose log is damaged counts for nobody, and its pairing is played again. */
export function reportOfDamaged(gameId: string): GameReport {
  return {
    gameId,
    result: { winner: null, ending: 'called-off', rounds: [0, 0], cards: [0, 0] },
    timedOut: null,
  };
}
