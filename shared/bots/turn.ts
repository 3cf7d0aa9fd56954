import { botLevel, isMagpie } from '../game/bot-ids';
import type { GameCommand, GameDecision, Move } from '../game/commands';
import { decide, type Circumstances } from '../game/decide';
import type { GameEvent } from '../game/events';
import { evolve } from '../game/evolve';
import type { Game } from '../game/state';
import { accept } from '../kernel/decision';
import { itemAt, type Lot } from '../kernel/lists';
import { botMove } from './bot';
import { sightOf } from './sight';

/** The next move, if it is a bot's turn. It comes from the log alone, so any worker can carry on. */
export function botOrder(game: Game, lot: Lot): { by: string; command: Move } | null {
  if (game.status !== 'playing') return null;
  const { playerId } = itemAt(game.seats, game.turn.seat);
  const level = botLevel(playerId);
  if (!playerId || !level) return null;
  const bot = { level, mind: `${game.setup.id} ${playerId}` };
  return { by: playerId, command: botMove(sightOf(game), bot, lot) };
}

export function isMagpiesTurn({ turn, seats }: Game): boolean {
  return turn !== null && isMagpie(itemAt(seats, turn.seat).playerId);
}

/** As `decide`, with the Magpie's answer in a run. One write then holds both, so that no kill can come between them. */
export function decideWithMagpie(
  before: Game | null,
  command: GameCommand,
  at: Circumstances,
): GameDecision {
  const decision = decide(before, command, at);
  if (!decision.ok || !before?.seats.some(({ playerId }) => isMagpie(playerId))) return decision;
  const stamp = { at: at.now, version: before.latest.version + 1 };
  const fold = (from: Game, more: readonly GameEvent[]): Game =>
    more.reduce((state, event) => evolve(state, event, stamp), from);
  const events = [...decision.events];
  for (
    let game = fold(before, events), order;
    isMagpiesTurn(game) && (order = botOrder(game, at.dealer.lot));
  ) {
    const answer = decide(game, order.command, { ...at, by: order.by });
    if (!answer.ok) throw new Error(`The Magpie's move was refused: ${answer.code}`);
    events.push(...answer.events);
    game = fold(game, answer.events);
  }
  return accept(...events);
}
