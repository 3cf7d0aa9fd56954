import { isMove, RECALLS, type Recall } from '../game/events';
import { evolve } from '../game/evolve';
import { historyOf } from '../game/seats';
import type { Game, Moment, PlayingGame, RoundResult } from '../game/state';
import { itemAt } from '../kernel/lists';
import { moveBehind } from './moves';
import type { RecordedMove } from './schema';

export interface PlayedMove {
  move: RecordedMove;
  /** The game after the move, and before any deal that the move led to. */
  game: PlayingGame;
}

export interface PlayedRound {
  /** The game as the round was dealt. */
  start: PlayingGame;
  moves: PlayedMove[];
  result: RoundResult;
  endSeq: number;
  /** By seat, the most help that it had during the round. */
  recall: Recall[];
}

type OpenRound = Omit<PlayedRound, 'result' | 'endSeq'>;

/** The finished rounds, move by move. They are cut by event: a round's last command also deals the next. */
export function playedRounds(whole: Game): PlayedRound[] {
  const rounds: PlayedRound[] = [];
  let game: Game | null = null;
  let open: OpenRound | null = null;

  for (const command of commandsOf(whole)) {
    const move = moveBehind(command);
    for (const moment of command) {
      const { event, seq } = moment;
      game = evolve(game, event, moment);
      if (game.status !== 'playing') continue;

      if (event.type === 'roundDealt')
        open = { start: game, moves: [], recall: game.seats.map((seat) => seat.recall) };
      if (!open) continue;
      if (event.type === 'recallSet')
        open.recall[event.seat] = moreHelp(itemAt(open.recall, event.seat), event.recall);

      const endsRound = event.type === 'roundEnded';
      const endsMove = endsRound || (moment === command.at(-1) && event.type !== 'roundDealt');
      if (move && endsMove) open.moves.push({ move, game });
      if (endsRound) {
        rounds.push({ ...open, result: itemAt(game.results, rounds.length), endSeq: seq });
        open = null;
      }
    }
  }
  return rounds;
}

/** The game after the round's first `moves` moves. */
export function gameAfter(round: PlayedRound, moves: number): PlayingGame {
  return round.moves[moves - 1]?.game ?? round.start;
}

/** The Magpie's answer is stored with the move that it answers, so a version can hold several moves. */
function commandsOf(game: Game): Moment[][] {
  const commands: Moment[][] = [];
  for (const moment of historyOf(game)) {
    if (moment.version === moment.previous?.version && !isMove(moment.event))
      commands.at(-1)?.push(moment);
    else commands.push([moment]);
  }
  return commands;
}

function moreHelp(one: Recall, other: Recall): Recall {
  return RECALLS.indexOf(one) > RECALLS.indexOf(other) ? one : other;
}
