import { accept, refuse } from '../kernel/decision';
import { itemAt } from '../kernel/lists';
import type { Create, GameDecision } from './commands';
import type { Dealer } from './dealer';
import type { GameCreated, GameEvent } from './events';
import { after, evolve } from './evolve';
import { deal } from './rounds';
import { knowsRules, optionsFault, RULES_VERSION, withDefaults } from './rules';
import type { Game } from './state';

export function create(command: Create, maker: string, dealer: Dealer): GameDecision {
  const { id, seated, recall = [], invited = [], watchers = [] } = command;
  const { rulesVersion = RULES_VERSION } = command;
  if (!knowsRules(rulesVersion)) return refuse('unknown-rules');
  const fault = optionsFault(command.options, rulesVersion);
  if (fault) return refuse(fault);
  const options = withDefaults(command.options, rulesVersion);
  const named = [...seated.filter((playerId) => playerId !== null), ...invited];
  if (Math.max(named.length, seated.length) > options.seats) return refuse('too-many-for-seats');
  if (new Set(named).size < named.length) return refuse('player-twice');

  const created: GameCreated = {
    type: 'gameCreated',
    id,
    rulesVersion,
    options,
    maker,
    invited,
    ...(command.kept && { kept: command.kept }),
    watchers,
    tournamentId: command.tournamentId ?? null,
    rematchOf: command.rematchOf ?? null,
    ...(command.run && { run: command.run }),
    ...(command.photos && { photos: command.photos }),
  };
  const seating = seated.flatMap((playerId, seat) => {
    const events: GameEvent[] = playerId === null ? [] : [{ type: 'seatTaken', seat, playerId }];
    const help = recall[seat] ?? 'standard';
    if (help !== 'standard') events.push({ type: 'recallSet', seat, recall: help, by: maker });
    return events;
  });
  const empty = evolve(null, created, { at: 0, version: 0 });
  return accept(created, ...seating, ...startIfFull(after(empty, seating), dealer));
}

export function sit(game: Game, seat: number, playerId: string, dealer: Dealer): GameEvent[] {
  const events: GameEvent[] = [{ type: 'seatTaken', seat, playerId }];
  const { recall, recallGivenBy } = itemAt(game.seats, seat);
  // Help is a gift, so nobody may leave it on a free seat and then sit there.
  if (recall !== 'standard' && recallGivenBy === playerId) {
    events.push({ type: 'recallSet', seat, recall: 'standard', by: playerId });
  }
  return [...events, ...startIfFull(after(game, events), dealer)];
}

function startIfFull(game: Game, dealer: Dealer): GameEvent[] {
  if (game.seats.some((seat) => seat.playerId === null)) return [];
  return [deal(game, game.setup.options.starter ?? dealer.lot(game.seats.length), dealer)];
}
