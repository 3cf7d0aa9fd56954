import { botLevel } from '../../../shared/game/bot-ids';
import type { WantedOptions } from '../../../shared/game/modes/options';
import type { Game } from '../../../shared/game/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { DAY, MINUTE } from '../../../shared/kernel/time';
import { recordOf } from '../../../shared/record/write';
import { peekingMove, randomMove } from '../../support/moves';
import { seededLot } from '../../support/random';
import { newTable } from '../../support/table';

export const plainRecord = (game: Game) =>
  recordOf(game, (playerId) => ({
    playerId,
    name: playerId,
    avatar: null,
    bot: botLevel(playerId),
  }));

/** A whole game. One step in `upsets` is not a move: a resignation, a deadline, an offer, a pause. */
export function playedGame(options: WantedOptions, seed: number, upsets = Infinity) {
  const table = newTable(options, { seed });
  const lot = seededLot(seed + 1);
  const anySeat = () => lot(options.seats);
  const anyone = () => table.game.seats[anySeat()].playerId!;
  const others = [
    () => table.attempt(anyone(), { type: 'resign', cause: 'choice' }),
    () => table.attempt(anyone(), { type: 'offerEnd' }),
    () => table.attempt(anyone(), { type: 'offerEnd' }),
    () => table.attempt(anyone(), { type: 'declineEnd' }),
    () => table.attempt(SYSTEM, { type: 'setRecall', seat: anySeat(), recall: 'open' }),
    () => table.attempt(SYSTEM, { type: 'setAway', seat: anySeat(), until: table.now + DAY }),
    () => lot(4) === 0 && table.attempt(SYSTEM, { type: 'callOff' }),
    ...[1, 1, 1, 5].map((times) => () => {
      for (let missed = 0; missed < times; missed++) {
        table.now += 3 * DAY;
        table.attempt(SYSTEM, { type: 'enforceDeadline' });
      }
    }),
  ];
  while (table.game.turn) {
    table.now += lot(90) * MINUTE;
    if (upsets < Infinity && lot(upsets) === 0) others[lot(others.length)]();
    else table.move(lot(3) === 0 ? peekingMove(table.game) : randomMove(table.game, lot));
  }
  return table.game;
}
