import { describe, expect, test } from 'vitest';
import { createGameRequest } from '../../../shared/contract/games';
import type { Create } from '../../../shared/game/commands';
import { decide } from '../../../shared/game/decide';
import type { WantedOptions } from '../../../shared/game/modes/options';
import { range } from '../../../shared/kernel/lists';
import { seededDealer } from '../../support/random';
import { playerAt } from '../../support/table';
import { by, dealt, flip, fold, gameEnded, give, given, resign, steal } from './given';

const join = (player: number) => by(player, { type: 'join' });
const leave = (player: number) => by(player, { type: 'leave' });
const cancel = (player: number) => by(player, { type: 'cancel' });
const seatTaken = (seat: number, player: number) => ({
  type: 'seatTaken',
  seat,
  playerId: playerAt(player),
});
const waiting = (seats = 3, options = {}) =>
  given({ game: 'steal', seats, ...options }, { seated: [playerAt(0)] });

function create(options: WantedOptions, more: Partial<Create> = {}) {
  const command: Create = { type: 'create', id: 'game', options, seated: [playerAt(0)], ...more };
  return decide(null, command, { by: playerAt(0), now: 0, dealer: seededDealer(1) });
}

/** A three-seat game, waiting as `more` set it up. */
function madeWith(more: Partial<Create>) {
  const table = waiting();
  const decision = create({ game: 'steal', seats: 3, starter: 0 }, more);
  table.log = [{ at: 0, events: decision.ok ? decision.events : [] }];
  table.game = fold(table.log);
  return table;
}

describe('options', () => {
  test.each([
    ['steal', { roundsToWin: 2, deck: 'classic' }],
    ['match', { roundsToWin: 1, pairs: 8, tiebreak: false }],
  ] as const)('of %s have their defaults, and no deadline', (game, usual) => {
    const options = { game, seats: 2, starter: null, turnHours: null, ...usual };
    expect(create({ game, seats: 2 })).toEqual({
      ok: true,
      events: [
        {
          type: 'gameCreated',
          id: 'game',
          rulesVersion: 1,
          options,
          maker: playerAt(0),
          invited: [],
          watchers: [],
          tournamentId: null,
          rematchOf: null,
        },
        seatTaken(0, 0),
      ],
    });
  });

  test.each([
    ['steal', [2, 3, 4]],
    ['match', [1, 2, 3, 4, 5, 6]],
  ] as const)('of %s allow %j players', (game, counts) => {
    expect(range(9).filter((seats) => create({ game, seats }).ok)).toEqual(counts);
  });

  test.each([
    ['roundsToWin', 1, 3],
    ['pairs', 2, 36],
    ['turnHours', 24, 336],
  ])('allow a whole %s from %i to %i', (name, min, max) => {
    const base = { commandId: '00000000-0000-4000-8000-000000000000', game: 'match', seats: 2 };
    const allows = (value: number) =>
      createGameRequest.safeParse({ ...base, [name]: value }).success;
    expect([min - 1, min, min + 0.5, max, max + 1].filter(allows)).toEqual([min, max]);
  });

  test.each<[string, WantedOptions, Partial<Create>]>([
    ['wrong-seat-count', { game: 'steal', seats: 5 }, {}],
    ['no-such-seat', { game: 'steal', seats: 2, starter: 2 }, {}],
    ['option-of-other-game', { game: 'steal', seats: 2, pairs: 8 }, {}],
    ['option-of-other-game', { game: 'steal', seats: 2, tiebreak: true }, {}],
    ['option-of-other-game', { game: 'match', seats: 2, deck: 'quick' }, {}],
    ['too-many-for-seats', { game: 'steal', seats: 2 }, { invited: ['a', 'b'] }],
    ['player-twice', { game: 'steal', seats: 2 }, { invited: [playerAt(0)] }],
  ])('are refused with %s: %j %j', (code, options, more) => {
    expect(create(options, more)).toEqual({ ok: false, code });
  });
});

describe('joining', () => {
  test('takes the lowest free seat, and the last seat starts the game with the chosen starter', () => {
    const table = waiting(3, { starter: 2 });
    table.when(join(5)).expectEvents(seatTaken(1, 5));
    table.when(flip(0, 0)).expectRefusal('not-started');
    table.when(join(4)).expectEvents(seatTaken(2, 4), dealt(1, 'red', 2));
  });

  test('with no starter chosen, draws any seat by lot', () => {
    const starters = range(40).map(
      (seed) => given({ game: 'steal', seats: 4, starter: null }, { seed }).game.turn!.seat,
    );
    expect(new Set(starters)).toEqual(new Set([0, 1, 2, 3]));
  });

  test('again does nothing, even after the start', () => {
    waiting().after(join(1)).when(join(1)).expectEvents();
    steal().when(join(1)).expectEvents();
  });

  test('is refused once the game has started or been cancelled', () => {
    steal().when(join(2)).expectRefusal('already-started');
    waiting().after(cancel(0)).when(join(2)).expectRefusal('game-over');
  });

  test('leaves a seat for each player invited, until they decline', () => {
    const table = madeWith({ invited: [playerAt(7)] }).after(join(1));
    table.when(join(2)).expectRefusal('seats-reserved');
    table.when(leave(7)).expectEvents({ type: 'invitationDeclined', playerId: playerAt(7) });
    table.when(join(2)).expectEvents(seatTaken(1, 2), dealt(1, 'red', 0));
  });

  test('as a newcomer passes over a kept seat, and its first turn', () => {
    madeWith({ invited: [playerAt(7)] })
      .when(join(1))
      .expectEvents(seatTaken(2, 1));
  });

  test('by invitation takes the lowest free seat too', () => {
    madeWith({ invited: [playerAt(1), playerAt(2)] })
      .when(join(2))
      .expectEvents(seatTaken(1, 2));
  });

  test('a rematch gives each their old seat and its help, in whatever order they come', () => {
    const table = madeWith({
      seated: [playerAt(0), null, null],
      recall: ['standard', 'standard', 'open'],
      invited: [playerAt(1), playerAt(2)],
      rematchOf: 'old',
    }).after(join(2), join(1));
    expect(table.game.seats.map((it) => [it.playerId, it.recall])).toEqual([
      [playerAt(0), 'standard'],
      [playerAt(1), 'standard'],
      [playerAt(2), 'open'],
    ]);
  });

  test('gets the help that another left on the seat', () => {
    expect(waiting().after(give(0, 1, 'open'), join(1)).game.seats[1].recall).toBe('open');
  });

  test('does not get the help that the joiner left on the seat', () => {
    madeWith({ seated: [] })
      .after(give(0, 0, 'open'))
      .when(join(0))
      .expectEvents(seatTaken(0, 0), {
        type: 'recallSet',
        seat: 0,
        recall: 'standard',
        by: playerAt(0),
      });
  });
});

describe('before the start', () => {
  test('a player may leave, which frees their seat and ends its help', () => {
    const table = waiting().after(join(1), give(0, 1, 'open'));
    table.when(leave(1)).expectEvents({ type: 'seatLeft', seat: 1 });
    table.when(join(2)).expectEvents(seatTaken(1, 2));
    expect(table.game.seats[1].recall).toBe('standard');
  });

  test('the maker may cancel', () => {
    waiting().after(join(1)).when(cancel(0)).expectEvents(gameEnded([], 'cancelled'));
  });

  test.each([
    ['maker-cannot-leave', leave(0)],
    ['not-a-player', leave(2)],
    ['not-the-maker', cancel(1)],
    ['not-started', resign(1)],
  ])('%s', (code, step) => waiting().after(join(1)).when(step).expectRefusal(code));

  test('only the players are given the invitation', () => {
    const table = waiting().after(join(1));
    expect([0, 1, null].map((seat) => table.view(seat).invite)).toEqual([
      'invite',
      'invite',
      undefined,
    ]);
    expect(table.after(join(2)).view(0).invite).toBeUndefined();
  });
});

test('after the start nobody may leave or cancel', () => {
  steal().when(leave(1)).expectRefusal('already-started');
  steal().when(cancel(0)).expectRefusal('already-started');
});

test('a rematch is offered once, by a player, after a game that was played', () => {
  const offer = (player: number) => by(player, { type: 'offerRematch', id: 'next' });
  const table = steal();
  table.when(offer(0)).expectRefusal('not-over');
  table.after(resign(1)).when(offer(2)).expectRefusal('not-a-player');
  table.when(offer(1)).expectEvents({ type: 'rematchOffered', seat: 1, gameId: 'next' });
  table.when(offer(0)).expectEvents();
  waiting().after(cancel(0)).when(offer(0)).expectRefusal('not-started');
});
