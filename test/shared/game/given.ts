import { expect } from 'vitest';
import type { Parameters } from '../../../functions/hosts/lambda/parameters';
import type { GameCommand } from '../../../shared/game/commands';
import type { GameEvent, Recall } from '../../../shared/game/events';
import { evolve } from '../../../shared/game/evolve';
import type { WantedOptions } from '../../../shared/game/modes/options';
import type { Game } from '../../../shared/game/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { MATCH_PICTURES, type Face } from '../../../shared/kernel/pictures';
import { newTable, playerAt } from '../../support/table';

export const sockBroom: Face = ['sock', 'broom'];
export const sockSpoon: Face = ['sock', 'spoon'];
export const bulbTeapot: Face = ['bulb', 'teapot'];
export const sockBulb: Face = ['sock', 'bulb'];
export const broomTeapot: Face = ['broom', 'teapot'];
export const STEAL_LAYOUT = [sockBroom, sockSpoon, bulbTeapot, sockBulb, broomTeapot];

export const kite: Face = ['kite'];
export const drum: Face = ['drum'];
export const pizza: Face = ['pizza'];
export const MATCH_LAYOUT = [kite, kite, drum, drum, pizza, pizza];

export type Step = [by: string, command: GameCommand];
export const by = (seat: number, command: GameCommand): Step => [playerAt(seat), command];
export const house = (command: GameCommand): Step => [SYSTEM, command];
export const flip = (seat: number, position: number) => by(seat, { type: 'flip', position });
export const flips = (seat: number, ...positions: number[]) =>
  positions.map((it) => flip(seat, it));
export const ask = (seat: number, from: number, picture: string) =>
  by(seat, { type: 'ask', seat: from, picture });
export const resign = (seat: number) => by(seat, { type: 'resign', cause: 'choice' });
export const give = (giver: number, seat: number, recall: Recall) =>
  by(giver, { type: 'setRecall', seat, recall });

export const flipped = (seat: number, position: number, face: Face) => ({
  type: 'flipped',
  seat,
  position,
  face,
});
export const paired = (seat: number, ...positions: number[]) => ({
  type: 'paired',
  seat,
  positions,
});
export const mismatched = (seat: number, ...positions: number[]) => ({
  type: 'mismatched',
  seat,
  positions,
});
export const turnedBack = (seat: number, position: number) => ({
  type: 'turnedBack',
  seat,
  position,
});
export const turnPassed = (seat: number) => ({ type: 'turnPassed', seat });
export const resigned = (seat: number, cause = 'choice') => ({ type: 'resigned', seat, cause });
export const gameEnded = (winners: number[], reason = 'played') => ({
  type: 'gameEnded',
  winners,
  reason,
});
export const roundEnded = (winner: number | null, leaders: number[], reason = 'cleared') => ({
  type: 'roundEnded',
  winner,
  leaders,
  reason,
});
export const roundCutShort = roundEnded(null, [], 'game-ended');

/** Any deal that begins this way. */
export const dealt = (
  number: number,
  back: string,
  starter: number,
  contenders: number[] | null = null,
) => ({
  type: 'roundDealt',
  number,
  back,
  starter,
  contenders,
  layout: expect.any(Array),
  salt: expect.any(String),
  commitment: expect.any(String),
});

export type Log = { at: number; events: readonly GameEvent[] }[];

export function fold(log: Log) {
  let game: Game | null = null;
  for (const [index, { at, events }] of log.entries()) {
    for (const event of events) game = evolve(game, event, { at, version: index + 1 });
  }
  return game!;
}

/** The same log, had the cards of round `number` lain otherwise. */
export function relaid(
  log: Log,
  number: number,
  change: { layout: readonly Face[]; salt?: string; commitment?: string },
) {
  return log.map(({ at, events }) => ({
    at,
    events: events.map((it) =>
      it.type === 'roundDealt' && it.number === number ? { ...it, ...change } : it,
    ),
  }));
}

/** A game that seat 0 starts, on the real deal unless `laid` replaces it. */
export function given(options: WantedOptions, setting: Parameters<typeof newTable>[1] = {}) {
  const table = newTable({ starter: 0, ...options }, setting);
  const scene = Object.assign(table, {
    laid(layout: readonly Face[]) {
      table.log = relaid(table.log, table.game.round!.deal.number, { layout });
      table.game = fold(table.log);
      return scene;
    },
    after(...steps: Step[]) {
      for (const step of steps) table.run(...step);
      return scene;
    },
    at(time: number) {
      table.now = time;
      return scene;
    },
    when(step: Step) {
      const decision = table.attempt(...step);
      return {
        expectEvents: (...events: object[]) => expect(decision).toEqual({ ok: true, events }),
        expectRefusal: (code: string) => expect(decision).toEqual({ ok: false, code }),
      };
    },
    /** Plays a fresh round in which `leaders` share all the cards. Answers its end and what follows. */
    roundLedBy(...leaders: number[]) {
      const pictures = MATCH_PICTURES.slice(0, 2 * leaders.length);
      scene.laid(pictures.flatMap((picture) => [[picture], [picture]]));
      let events: GameEvent[] = [];
      for (const seat of leaders.flatMap((it) => [it, it])) {
        for (let passes = 0; table.game.turn!.seat !== seat; passes++) {
          if (passes > options.seats) throw new Error(`Seat ${seat} gets no turn`);
          table.playAttempt(false);
        }
        events = table.playAttempt(true);
      }
      return events.slice(events.findIndex(({ type }) => type === 'roundEnded'));
    },
  });
  return scene;
}

export const steal = (options = {}, setting = {}) =>
  given({ game: 'steal', seats: 2, ...options }, setting).laid(STEAL_LAYOUT);
export const match = (options = {}, setting = {}) =>
  given({ game: 'match', seats: 2, ...options }, setting).laid(MATCH_LAYOUT);
