import { viewOf } from '../../shared/contest/game-view';
import type { GameCommand } from '../../shared/game/commands';
import { decide } from '../../shared/game/decide';
import type { GameEvent } from '../../shared/game/events';
import { evolve } from '../../shared/game/evolve';
import type { WantedOptions } from '../../shared/game/modes/options';
import type { Game } from '../../shared/game/state';
import { peekingMove } from './moves';
import { seededDealer } from './random';

export const playerAt = (seat: number) => `player-${seat}`;

export function viewFor(game: Game, viewer: string | null) {
  return viewOf(game, viewer, {
    now: 0,
    people: new Map(),
    here: [],
    notesStamp: 0,
    invite: 'invite',
  });
}

/** A game played through the real engine, with no store. Seat n holds `player-n`, unless `seated` says otherwise. */
export function newTable(
  options: WantedOptions,
  {
    seed = 1,
    seated = Array.from({ length: options.seats }, (_, seat): string | null => playerAt(seat)),
    tournamentId = undefined as string | undefined,
  } = {},
) {
  const dealer = seededDealer(seed);
  const table = {
    game: null as unknown as Game,
    now: 0,
    log: [] as { at: number; events: readonly GameEvent[] }[],

    /** Answers the decision, and applies it if it is accepted. */
    attempt(by: string, command: GameCommand) {
      const decision = decide(table.game, command, { by, now: table.now, dealer });
      if (decision.ok && decision.events.length > 0) {
        const stamp = {
          at: table.now,
          version: table.log.push({ at: table.now, events: decision.events }),
        };
        for (const event of decision.events) table.game = evolve(table.game, event, stamp);
      }
      return decision;
    },

    run(by: string, command: GameCommand) {
      const decision = table.attempt(by, command);
      if (!decision.ok) throw new Error(`${command.type} was refused: ${decision.code}`);
      return decision.events;
    },

    /** A command of the seat on turn. */
    move: (command: GameCommand) =>
      table.run(table.game.seats[table.game.turn!.seat].playerId!, command),

    /** One whole attempt, which wins cards or not as asked, where the table allows. */
    playAttempt: (wins = true) => [
      ...table.move(peekingMove(table.game, wins)),
      ...table.move(peekingMove(table.game, wins)),
    ],

    view: (seat: number | null) =>
      viewFor(table.game, seat === null ? null : table.game.seats[seat].playerId),
  };
  table.run(playerAt(0), { type: 'create', id: 'game', options, seated, tournamentId });
  return table;
}
