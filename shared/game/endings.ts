import { itemAt } from '../kernel/lists';
import type { Dealer } from './dealer';
import type { GameEvent, Resignation } from './events';
import { after } from './evolve';
import { allWantEnd } from './life';
import { endEarly, endRound, passTurn, turnBack } from './rounds';
import { rulesOf } from './rules';
import { activeSeats, contenders, type Game, type PlayingGame } from './state';

export function resign(
  game: PlayingGame,
  seat: number,
  cause: Resignation,
  dealer: Dealer,
): GameEvent[] {
  const onTurn = game.turn.seat === seat;
  const events: GameEvent[] = [
    ...(onTurn ? turnBack(game) : []),
    { type: 'resigned', seat, cause },
  ];
  const rest = after(game, events);
  const active = activeSeats(rest);

  if (active.length <= 1) return [...events, ...endEarly(rest, active, 'resignations')];
  if (allWantEnd(rest.seats)) return [...events, ...endEarly(rest, [], 'agreement')];
  if (contenders(rest).length === 1) return [...events, ...endRound(rest, 'resignations', dealer)];
  return onTurn ? [...events, passTurn(rest)] : events;
}

export function missTurn(game: PlayingGame, dealer: Dealer): GameEvent[] {
  const { seat } = game.turn;
  const events: GameEvent[] = [...turnBack(game), { type: 'deadlineMissed', seat }];
  const then = after(game, events);
  const isOut = itemAt(then.seats, seat).missedDeadlines >= rulesOf(game.setup).mostMissedDeadlines;
  return [...events, ...(isOut ? resign(then, seat, 'deadline', dealer) : [passTurn(then)])];
}

/** Whether one more missed deadline would put a seat out of the game. */
export function isLastChance(game: Game, seat: number): boolean {
  const { missedDeadlines, resigned } = itemAt(game.seats, seat);
  return (
    game.status === 'playing' &&
    !resigned &&
    missedDeadlines === rulesOf(game.setup).mostMissedDeadlines - 1
  );
}
