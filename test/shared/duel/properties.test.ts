import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DuelCommand } from '../../../shared/duel/decide';
import { evolveDuel } from '../../../shared/duel/evolve';
import { DUEL_SEATS, runUnderWay, type Duel } from '../../../shared/duel/state';
import { GAMES } from '../../../shared/game/modes/options';
import { SYSTEM } from '../../../shared/kernel/decision';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { howMany } from '../../support/long';
import {
  ANNA,
  awaitedSeats,
  BEN,
  newDuel,
  SIZES,
  STRANGER,
  type DuelTable,
  type Wanted,
} from './given';

const RUNS = { numRuns: howMany(200, 2000) };
const LAST_ROUND = 20;

const seat = fc.constantFrom(...DUEL_SEATS);
// Few values, so that ties are common.
const number = fc.integer({ min: 8, max: 11 });
const score = fc.option(number, { freq: 4 });
const rules = fc.record({
  game: fc.constantFrom(...GAMES),
  even: fc.boolean(),
  roundsToWin: fc.integer({ min: 1, max: 3 }),
  turnHours: fc.constantFrom(null, 24),
});
const seating = fc.constantFrom<Wanted>(
  {},
  { tournamentId: 'cup' },
  { seated: [ANNA, null] },
  { seated: [ANNA, null], invited: [BEN] },
  { seated: [BEN, null] },
);
const wanted = fc.tuple(rules, seating).map(([one, other]): Wanted => ({ ...one, ...other }));

const step = fc.record({
  // Mostly play, so that duels get far before something ends them.
  type: fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom('beginRun', 'recordRun') },
    { weight: 8, arbitrary: fc.constantFrom('join', 'enforceDeadline', 'setAway', 'giveTimeBack') },
    { weight: 3, arbitrary: fc.constantFrom('offerEnd', 'declineEnd', 'offerRematch') },
    { weight: 1, arbitrary: fc.constantFrom('leave', 'cancel', 'resign', 'callOff') },
  ),
  by: fc.constantFrom(ANNA, BEN, ANNA, BEN, STRANGER),
  seat,
  score,
  par: fc.option(number),
  hours: fc.constantFrom(0, 0, 1, 13),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;
const steps = fc.array(step, { maxLength: 150, size: 'max' });

function commandOf({ type, seat, score, par }: Step, { duel, now }: DuelTable): DuelCommand {
  switch (type) {
    case 'beginRun':
      return { type, next: { size: SIZES[duel.setup.options.game], par } };
    case 'recordRun':
      return {
        type,
        score,
        endedAt: now,
        gameId: duel.runs.findLast((it) => it.seat === seat)?.gameId ?? '',
      };
    case 'setAway':
      return { type, seat, until: score === null ? null : now + DAY };
    case 'giveTimeBack':
      return { type, outage: { from: now - HOUR, until: now } };
    case 'resign':
      return { type, cause: 'choice' };
    case 'offerRematch':
      return { type, id: 'next' };
    default:
      return { type };
  }
}

/** Gives any commands by anyone, and calls `check` after each. */
function afterEveryStep(
  check: (table: DuelTable, last: { before: Duel; by: string; command: DuelCommand }) => void,
) {
  const property = fc.property(wanted, steps, (options, given) => {
    const table = newDuel(options);
    for (const it of given) {
      table.now += it.hours * HOUR;
      const last = { before: table.duel, by: it.by, command: commandOf(it, table) };
      table.attempt(last.by, last.command);
      if (table.duel !== last.before) check(table, last);
    }
  });
  fc.assert(property, RUNS);
}

/** From the rule book, and not by the engine's own sums. */
function rightfulWinner({ setup, runs }: Duel, round: number) {
  const [first, second] = DUEL_SEATS.map((at) => {
    const run = runs.find((it) => it.round === round && it.seat === at);
    if (!run || run.score === null) return -Infinity;
    const abovePar = run.score - (run.par ?? 0);
    return setup.options.game === 'steal' ? abovePar : -abovePar;
  });
  if (first === second) return null;
  return first > second ? 0 : 1;
}

test('each round goes to the higher margin, and the duel to whoever has won enough of them', () => {
  const endings = new Set();
  afterEveryStep(({ duel }) => {
    const decided = duel.rounds.filter(({ isDecided }) => isDecided);
    const winners = decided.map(({ number }) => rightfulWinner(duel, number));
    expect(decided.map(({ winner }) => winner)).toEqual(winners);
    const won = DUEL_SEATS.map((at) => winners.filter((it) => it === at).length);
    expect(duel.seats.map(({ roundsWon }) => roundsWon)).toEqual(won);
    const champion = won.indexOf(duel.setup.options.roundsToWin);
    if (champion >= 0) expect(duel.end).toMatchObject({ reason: 'played', winners: [champion] });
    endings.add(duel.end?.reason);
  });
  // The commands reach far enough to mean something.
  expect([...endings]).toEqual(
    expect.arrayContaining(['played', 'resignations', 'agreement', 'cancelled', 'called-off']),
  );
});

test('a seat has one run a round and one at a time, and no two runs share an id', () => {
  afterEveryStep(({ duel: { runs } }) => {
    const keys = runs.flatMap(({ gameId, seat, round, isOver }) => [
      gameId,
      ...(round === null ? [] : [`seat ${seat} in round ${round}`]),
      ...(isOver ? [] : [`seat ${seat} under way`]),
    ]);
    expect(keys).toEqual([...new Set(keys)]);
  });
});

test('what is settled stays so: seats, pars, scores, rounds and the end', () => {
  afterEveryStep(({ duel }, { before }) => {
    const fixed = before.runs.map(({ isOver, score, ...run }) =>
      isOver ? { ...run, isOver, score } : run,
    );
    expect(duel.runs.slice(0, fixed.length)).toMatchObject(fixed);
    const decided = before.rounds.filter(({ isDecided }) => isDecided);
    expect(duel.rounds.slice(0, decided.length)).toEqual(decided);
    expect(duel.seats).toMatchObject(
      before.seats.map(({ playerId }) => (playerId ? { playerId } : {})),
    );
    if (before.end)
      expect(duel).toEqual({ ...before, latest: duel.latest, rematch: expect.anything() });
  });
});

test('a duel under way waits for somebody, and one that is over for nobody', () => {
  afterEveryStep(({ duel }) => {
    expect(awaitedSeats(duel).length > 0).toBe(duel.status === 'playing');
    if (duel.end) expect(duel.runs.filter(({ isOver }) => !isOver)).toEqual([]);
  });
});

test('a command that comes twice does nothing the second time', () => {
  afterEveryStep((table, { by, command }) => {
    // This one is only ever given when the player's time away has changed.
    if (command.type === 'setAway') return;
    const once = table.duel;
    table.attempt(by, command);
    expect(table.duel).toBe(once);
  });
});

test("one who has no seat can give none of a player's commands", () => {
  const ofPlayers = ['beginRun', 'resign', 'offerEnd', 'declineEnd', 'offerRematch'];
  afterEveryStep((_, { before, by, command }) => {
    if (ofPlayers.includes(command.type))
      expect(before.seats.map(({ playerId }) => playerId)).toContain(by);
  });
});

test('the log, as JSON, folds to the same duel', () => {
  const property = fc.property(wanted, steps, (options, given) => {
    const table = newDuel(options);
    for (const it of given) {
      table.now += it.hours * HOUR;
      table.attempt(it.by, commandOf(it, table));
    }
    let folded: Duel | null = null;
    for (const { stamp, events } of JSON.parse(JSON.stringify(table.log)))
      for (const event of events) folded = evolveDuel(folded, event, stamp);
    expect(folded).toEqual(table.duel);
  });
  fc.assert(property, RUNS);
});

const run = fc.record({ score, par: number });
const rounds = fc.array(fc.record({ runs: fc.tuple(run, run), first: seat }), {
  minLength: LAST_ROUND,
  maxLength: LAST_ROUND,
});

test('any scores end a duel within 20 rounds, whoever plays first and in whichever seat', () => {
  const property = fc.property(rules, rounds, (options, given) => {
    const [plain, mirrored] = [newDuel(options), newDuel(options)];
    const other = (at: number) => (1 - at) as number;
    for (const { runs, first } of given) {
      if (plain.duel.end) break;
      for (const at of DUEL_SEATS) plain.play(at, runs[at].score, runs[at].par);
      // Here both are under way at once.
      for (const at of DUEL_SEATS) mirrored.begin(other(at), runs[at].par);
      for (const at of [first, other(first)]) {
        const { gameId } = runUnderWay(mirrored.duel, other(at))!;
        mirrored.give(SYSTEM, { type: 'recordRun', gameId, score: runs[at].score });
      }
    }
    const { reason, winners } = plain.ending()!;
    expect(mirrored.ending()).toEqual({ reason, winners: winners.map(other).sort() });
    expect(mirrored.duel.rounds).toHaveLength(plain.duel.rounds.length);
  });
  fc.assert(property, RUNS);
});
