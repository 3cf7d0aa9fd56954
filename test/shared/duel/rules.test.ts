import { describe, expect, test } from 'vitest';
import { newsFor } from '../../../shared/contest/story';
import { hasRunToPlay } from '../../../shared/duel/state';
import { SYSTEM } from '../../../shared/kernel/decision';
import { range } from '../../../shared/kernel/lists';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { ANNA, awaitedSeats, BEN, newDuel, PAR, runDeadline, SIZES, STRANGER } from './given';

describe('before the start', () => {
  const waiting = (invited: string[] = []) => newDuel({ seated: [ANNA, null], invited });

  test('the second to sit starts the duel, and a third is too late', () => {
    const table = waiting();
    expect(table.give(ANNA, { type: 'join' })).toEqual([]);
    expect(table.give(BEN, { type: 'join' })).toEqual(['seatTaken', 'started']);
    expect(table.give(STRANGER, { type: 'join' })).toBe('already-started');
  });

  test('a seat is kept for one who is invited, until they decline', () => {
    const table = waiting([BEN]);
    expect(table.give(STRANGER, { type: 'join' })).toBe('seats-reserved');
    expect(table.give(BEN, { type: 'leave' })).toEqual(['invitationDeclined']);
    expect(table.give(STRANGER, { type: 'join' })).toEqual(['seatTaken', 'started']);
  });

  test('the maker may play the first round, and no more, before anyone has joined', () => {
    const table = waiting();
    expect(table.play(0, 8)).toEqual(['runEnded']);
    expect(table.begin(0)).toBe('no-run-to-play');
    table.give(BEN, { type: 'join' });
    expect(awaitedSeats(table.duel)).toEqual([1]);
    expect(table.play(1, 9)).toEqual(['runEnded', 'roundDecided', 'roundOpened']);
  });

  test.each([
    [BEN, { type: 'cancel' }, 'not-the-maker'],
    [ANNA, { type: 'leave' }, 'maker-cannot-leave'],
    [STRANGER, { type: 'leave' }, 'not-a-player'],
    [ANNA, { type: 'resign', cause: 'choice' }, 'not-started'],
    [ANNA, { type: 'offerEnd' }, 'not-started'],
  ] as const)('%s is refused %j: %s', (by, command, code) => {
    expect(waiting([BEN]).give(by, command)).toBe(code);
  });

  test('cancelling cuts off the run under way, and leaves nothing to join or play again', () => {
    const table = waiting([BEN]);
    table.begin(0);
    table.give(ANNA, { type: 'cancel' });
    expect(table.ending()).toEqual({ reason: 'cancelled', winners: [] });
    expect(table.duel.runs).toMatchObject([{ isOver: true, score: null }]);
    expect(table.give(BEN, { type: 'join' })).toBe('game-over');
    expect(table.give(ANNA, { type: 'offerRematch', id: 'next' })).toBe('not-started');
  });

  test('one who was seated by the maker cancels the duel by leaving', () => {
    const table = newDuel({ seated: [BEN, null] });
    table.give(BEN, { type: 'leave' });
    expect(table.ending()).toEqual({ reason: 'cancelled', winners: [] });
  });
});

describe('a round', () => {
  test.each([
    ['match', 'fewer attempts at the same par', [8, 10], [9, 10], 0],
    ['match', 'more attempts, but further below par', [8, 10], [17, 20], 1],
    ['match', 'nobody, at equal margins', [8, 10], [18, 20], null],
    ['match', 'any finished run over a resigned one', [null, 10], [500, 10], 1],
    ['match', 'nobody, if both resign', [null, 10], [null, 20], null],
    ['steal', 'more cards at the same par', [8, 10], [9, 10], 1],
    ['steal', 'fewer cards, but further above par', [7, 4], [14, 12], 0],
    ['steal', 'a run with no cards over a resigned one', [0, 10], [null, 10], 0],
  ] as const)('of %s goes to %s', (game, _, annas, bens, winner) => {
    const table = newDuel({ game });
    table.play(0, annas[0], annas[1]);
    table.play(1, bens[0], bens[1]);
    expect(table.duel.rounds[0]).toMatchObject({ isDecided: true, winner });
  });

  test.each([
    [{ game: 'match', pairs: 3 }, { game: 'match', pairs: 3 }, 0],
    [{ game: 'steal', deck: 'quick' }, { game: 'steal', deck: 'quick', magpie: 'medium' }, 1],
  ] as const)('of an even duel %j has one size, no par and no warm-up', (wanted, size, winner) => {
    const table = newDuel({ ...wanted, even: true });
    table.play(0, 4, null);
    table.play(1, 5, 30);
    const run = { round: 1, size, par: null };
    expect(table.duel.runs).toMatchObject([run, run]);
    expect(table.duel.rounds[0].winner).toBe(winner);
  });

  test('a warm-up counts for no round', () => {
    const table = newDuel();
    table.play(1, 12);
    expect(table.play(0, 3, null)).toEqual(['runEnded']);
    expect(awaitedSeats(table.duel)).toEqual([0]);
    table.play(0, 13);
    expect(table.duel.rounds[0].winner).toBe(1);
  });

  test('a run under way is not dealt again, and keeps its par', () => {
    const table = newDuel();
    table.begin(0);
    expect(table.begin(0, PAR + 5)).toEqual([]);
    expect(table.duel.runs).toMatchObject([{ size: SIZES.match, par: PAR }]);
  });

  test('whoever answers a round can open the next, and the other must wait for that', () => {
    const table = newDuel();
    table.play(0, 8);
    expect(table.begin(0)).toBe('no-run-to-play');
    table.play(1, 9);
    expect(table.begin(1)).toEqual(['runBegun']);
    expect(table.duel.runs.at(-1)!.round).toBe(2);
  });
});

describe('the end', () => {
  test.each([1, 2, 3])('comes when %i rounds are won, and ties count for nobody', (roundsToWin) => {
    const table = newDuel({ roundsToWin });
    for (let won = 1; won < roundsToWin; won++) {
      table.playRound(8, 9);
      table.playRound(9, 9);
      table.playRound(9, 8);
    }
    expect(table.ending()).toBeNull();
    table.playRound(9, 8);
    expect(table.ending()).toEqual({ reason: 'played', winners: [1] });
  });

  test('a single round that is tied is a draw, but one that nobody finished is played again', () => {
    const table = newDuel({ roundsToWin: 1 });
    expect(table.playRound(null, null)).toContain('roundOpened');
    table.playRound(9, 9);
    expect(table.ending()).toEqual({ reason: 'played', winners: [0, 1] });
  });

  test.each([
    [8, [0]],
    [9, [0, 1]],
  ])('after round 20 the most rounds take it, and equals draw (%i to 9)', (first, winners) => {
    const table = newDuel();
    table.playRound(first, 9);
    range(18).forEach(() => table.playRound(9, 9));
    expect(table.ending()).toBeNull();
    table.playRound(9, 9);
    expect(table.ending()).toEqual({ reason: 'played', winners });
  });

  test('three empty rounds in a row end it with no winner, whoever leads', () => {
    const table = newDuel();
    range(2).forEach(() => table.playRound(null, null));
    table.playRound(8, null);
    range(2).forEach(() => table.playRound(null, null));
    expect(table.ending()).toBeNull();
    table.playRound(null, null);
    expect(table.ending()).toEqual({ reason: 'abandoned', winners: [] });
  });

  test('one who resigns loses, even when ahead', () => {
    const table = newDuel();
    table.playRound(8, 9);
    table.give(ANNA, { type: 'resign', cause: 'choice' });
    expect(table.ending()).toEqual({ reason: 'resignations', winners: [1] });
    expect(table.give(BEN, { type: 'resign', cause: 'choice' })).toBe('game-over');
  });

  test('stopping takes the word of both', () => {
    const table = newDuel();
    table.give(ANNA, { type: 'offerEnd' });
    expect(table.give(ANNA, { type: 'offerEnd' })).toEqual([]);
    expect(table.give(STRANGER, { type: 'offerEnd' })).toBe('not-a-player');
    table.give(BEN, { type: 'offerEnd' });
    expect(table.ending()).toEqual({ reason: 'agreement', winners: [] });
  });

  test('an offer to stop lapses when it is declined, and with its round', () => {
    const table = newDuel();
    table.give(ANNA, { type: 'offerEnd' });
    table.give(BEN, { type: 'declineEnd' });
    expect(newsFor(table.duel, ANNA).at(-1)).toEqual({ type: 'stopDeclined', who: [BEN] });
    expect(table.give(BEN, { type: 'offerEnd' })).toEqual(['endOffered']);
    table.playRound(8, 9);
    expect(table.give(ANNA, { type: 'offerEnd' })).toEqual(['endOffered']);
  });

  test("a tournament's duel cannot be stopped by its players, only called off", () => {
    const table = newDuel({ tournamentId: 'cup' });
    expect(table.give(ANNA, { type: 'offerEnd' })).toBe('not-in-a-tournament-game');
    table.give(SYSTEM, { type: 'callOff' });
    expect(table.ending()).toEqual({ reason: 'called-off', winners: [] });
  });

  test('a rematch is offered by a player, after it', () => {
    const table = newDuel({ roundsToWin: 1 });
    const offer = { type: 'offerRematch', id: 'next' } as const;
    expect(table.give(BEN, offer)).toBe('not-over');
    table.playRound(8, 9);
    expect(table.give(STRANGER, offer)).toBe('not-a-player');
    table.give(BEN, offer);
    expect(table.give(ANNA, offer)).toEqual([]);
    expect(table.duel.rematch).toEqual({ seat: 1, id: 'next' });
  });
});

describe('deadlines', () => {
  const timed = (more = {}) => newDuel({ turnHours: 24, ...more });

  test('there is none unless the duel sets one', () => {
    expect(newDuel().enforceAt(1000 * DAY)).toEqual([]);
  });

  test('the clock starts when the second player joins, and again with each round', () => {
    const table = timed({ seated: [ANNA, null] });
    expect(table.enforceAt(5 * DAY)).toEqual([]);
    table.give(BEN, { type: 'join' });
    expect(runDeadline(table.duel, 0)).toBe(6 * DAY);
    table.now += HOUR;
    table.playRound(8, 9);
    expect(runDeadline(table.duel, 0)).toBe(6 * DAY + HOUR);
  });

  test('a run that is not finished in time counts as resigned, whatever is heard of it later', () => {
    const table = timed();
    table.play(0, 50);
    table.begin(1);
    const { gameId } = table.duel.runs[1];
    expect(table.enforceAt(DAY - 1)).toEqual([]);
    expect(table.enforceAt(DAY)).toEqual(['deadlineMissed', 'roundDecided', 'roundOpened']);
    expect(table.give(SYSTEM, { type: 'recordRun', gameId, score: 6, endedAt: 0 })).toEqual([]);
    expect(table.duel.rounds[0]).toMatchObject({ late: [1], winner: 0 });
  });

  test('a duel that both forget is abandoned after three rounds', () => {
    const table = timed();
    for (const day of [1, 2, 3]) table.enforceAt(day * DAY);
    expect(table.ending()).toEqual({ reason: 'abandoned', winners: [] });
  });

  test("time away stops one player's clock, and the other can still be late", () => {
    const table = timed();
    table.now = 4 * HOUR;
    table.give(SYSTEM, { type: 'setAway', seat: 1, until: 7 * DAY });
    expect(runDeadline(table.duel, 1)).toBe(7 * DAY + 20 * HOUR);
    expect(table.enforceAt(DAY)).toEqual(['deadlineMissed']);
    expect(hasRunToPlay(table.duel, 0)).toBe(false);
    table.give(SYSTEM, { type: 'setAway', seat: 1, until: null });
    expect(runDeadline(table.duel, 1)).toBe(DAY + 20 * HOUR);
  });

  test('an outage is given back once', () => {
    const table = timed();
    table.now = 5 * HOUR;
    const outage = { from: 2 * HOUR, until: 5 * HOUR };
    table.give(SYSTEM, { type: 'giveTimeBack', outage });
    expect(table.give(SYSTEM, { type: 'giveTimeBack', outage })).toEqual([]);
    expect(runDeadline(table.duel, 0)).toBe(DAY + 3 * HOUR);
  });
});
