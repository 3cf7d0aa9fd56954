import { accept, refuse, SYSTEM } from '../kernel/decision';
import type { RefusalCode } from '../kernel/refusals';
import { botLevel } from './bot-ids';
import type { GameDecision } from './commands';
import { RECALLS, type Recall } from './events';
import { seatOf } from './seats';
import type { Game, Seat } from './state';

export function setRecall(game: Game, by: string, seat: number, recall: Recall): GameDecision {
  if (game.status === 'finished') return refuse('game-over');
  const target = game.seats[seat];
  if (!target) return refuse('no-such-seat');
  const fault = recallFault(game, by, target, recall);
  if (fault) return refuse(fault);
  return target.recall === recall ? accept() : accept({ type: 'recallSet', seat, recall, by });
}

function recallFault(game: Game, by: string, target: Seat, recall: Recall): RefusalCode | null {
  const own = game.seats[seatOf(game, by) ?? -1];
  const raise = RECALLS.indexOf(recall) - RECALLS.indexOf(target.recall);

  if (!own) return by === SYSTEM || by === game.setup.maker ? null : 'not-a-player';
  if (own.resigned) return 'already-resigned';
  if (own === target) {
    // A free seat counts as a person: one is on the way.
    const onlyBots = game.seats.every((it) => it === own || it.resigned || botLevel(it.playerId));
    // In a tournament a win over a bot counts against the other people.
    const alone = onlyBots && !game.setup.tournamentId;
    return raise > 0 && !alone ? 'recall-is-a-gift' : null;
  }
  return raise < 0 && target.recallGivenBy !== by ? 'recall-not-yours-to-lower' : null;
}
