import { accept, refuse } from '../kernel/decision';
import type { GameCommand, GameDecision } from './commands';
import type { Dealer } from './dealer';
import { missTurn, resign } from './endings';
import type { GameEvent } from './events';
import { activeSeat, decideLife, type Play } from './life';
import { ask, flip } from './moves';
import { setRecall } from './recall';
import { endEarly } from './rounds';
import { knowsRules } from './rules';
import { create, sit } from './seating';
import type { Game } from './state';

export interface Circumstances {
  /** The player who gives the command, or `SYSTEM`. */
  by: string;
  now: number;
  dealer: Dealer;
}

const NOT_IN_A_RUN: GameCommand['type'][] = ['setRecall', 'offerEnd', 'offerRematch'];

export function decide(
  game: Game | null,
  command: GameCommand,
  { by, now, dealer }: Circumstances,
): GameDecision {
  if (command.type === 'create') return game ? accept() : create(command, by, dealer);
  if (!game) return refuse('no-such-game');
  if (!knowsRules(game.setup.rulesVersion)) return refuse('unknown-rules');

  if (game.setup.run && NOT_IN_A_RUN.includes(command.type)) return refuse('not-in-a-run');

  switch (command.type) {
    case 'setRecall':
      return setRecall(game, by, command.seat, command.recall);
    case 'flip':
    case 'ask': {
      const seat = activeSeat(game, by);
      if (typeof seat !== 'number') return seat;
      if (game.status !== 'playing' || game.turn.seat !== seat) return refuse('not-your-turn');
      return command.type === 'flip' ? flip(game, command, dealer) : ask(game, command, dealer);
    }
    default:
      return decideLife(game, command, { by, now }, playOf(game, dealer));
  }
}

function playOf(game: Game, dealer: Dealer): Play<GameEvent> {
  return {
    clocks: game.turn ? [game.turn] : [],
    sit: (seat, playerId) => sit(game, seat, playerId, dealer),
    standUp: (seat) => [{ type: 'seatLeft', seat }],
    resign: (seat, cause) => (game.turn ? resign(game, seat, cause, dealer) : []),
    runOutOfTime: () => (game.turn ? missTurn(game, dealer) : []),
    end: (reason) =>
      game.turn ? endEarly(game, [], reason) : [{ type: 'gameEnded', winners: [], reason }],
    timeGivenBack: (_, outage) => ({ type: 'timeGivenBack', outage }),
    rematchOffered: (seat, gameId) => ({ type: 'rematchOffered', seat, gameId }),
  };
}
