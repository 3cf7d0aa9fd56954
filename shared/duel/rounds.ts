import { rulesOf } from '../game/rules';
import { highest, itemAt } from '../kernel/lists';
import { marginIn, roundWinner } from '../par/run';
import type { DuelEvent } from './events';
import { DUEL_SEATS, latestRound, runClocks, runIn, type Duel } from './state';

const MOST_EMPTY_ROUNDS = 3;

/** The next thing that happens with nobody's word, or null if the duel must wait. */
export function nextDuelEvent(duel: Duel): DuelEvent | null {
  if (duel.status === 'waiting')
    return duel.seats.every(({ playerId }) => playerId) ? { type: 'started' } : null;
  if (duel.status === 'finished') return null;
  const round = latestRound(duel);
  if (round.isDecided) return afterRound(duel);
  if (runClocks(duel).length > 0) return null;
  if (round.isVoid) return { type: 'roundDecided', winner: null };

  const margin = (seat: number): number | null => {
    const { score = null, par = null } = runIn(duel, round.number, seat) ?? {};
    // With no par, as in an even duel, this ranks the scores themselves.
    return marginIn(duel.setup.options.game, { score, par: par ?? 0 });
  };
  return { type: 'roundDecided', winner: roundWinner([margin(0), margin(1)]) };
}

function afterRound(duel: Duel): DuelEvent {
  const { rounds, runs, seats, setup } = duel;
  const roundsWon = (seat: number): number => itemAt(seats, seat).roundsWon;
  const leaders = highest(DUEL_SEATS, roundsWon);
  const { roundsToWin } = setup.options;
  const lastFinished =
    runs.findLast(({ round, score }) => round !== null && score !== null)?.round ?? 0;
  // As in a game, a single round that is tied is a draw. One that nobody played is not.
  const isOnlyRound =
    roundsToWin === 1 && lastFinished === rounds.length && !latestRound(duel).isVoid;

  if (leaders.some((seat) => roundsWon(seat) === roundsToWin) || isOnlyRound)
    return { type: 'duelEnded', winners: leaders, reason: 'played' };
  if (rounds.length - lastFinished >= MOST_EMPTY_ROUNDS)
    return { type: 'duelEnded', winners: [], reason: 'abandoned' };
  if (rounds.length >= rulesOf(setup).lastRound)
    return { type: 'duelEnded', winners: leaders, reason: 'played' };
  return { type: 'roundOpened' };
}
