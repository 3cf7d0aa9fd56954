import { clockOf } from '../../../shared/contest/contest';
import { decideDuel, type CreateDuel, type DuelCommand } from '../../../shared/duel/decide';
import type { DuelEvent } from '../../../shared/duel/events';
import { evolveDuel } from '../../../shared/duel/evolve';
import { runClocks, runUnderWay, type Duel } from '../../../shared/duel/state';
import { deadlineOf } from '../../../shared/game/clock';
import type { WantedOptions } from '../../../shared/game/modes/options';
import { withDefaults } from '../../../shared/game/rules';
import { SYSTEM, type Stamp } from '../../../shared/kernel/decision';
import type { RunSize } from '../../../shared/par/run';

export const [ANNA, BEN, STRANGER] = ['anna', 'ben', 'stranger'];
export const PAR = 10;

export const SIZES = {
  match: { game: 'match', pairs: 6 },
  steal: { game: 'steal', deck: 'tricky', magpie: 'easy' },
} satisfies Record<string, RunSize>;

export type Wanted = Partial<WantedOptions & Omit<CreateDuel, 'type' | 'options'>>;

/** A duel that Anna has made, in the real engine with no store. She sits in seat 0 and Ben in seat 1, unless `seated` says otherwise. */
export function newDuel(wanted: Wanted = {}) {
  const { game = 'match', even = false, seated = [ANNA, BEN], invited = [] } = wanted;
  const table = {
    duel: null as unknown as Duel,
    now: 0,
    log: [] as { stamp: Stamp; events: readonly DuelEvent[] }[],

    /** Answers the decision, and applies it if it is accepted. */
    attempt(by: string, command: DuelCommand) {
      const runId = (seat: number, runsBefore: number) => `run-${seat}-${runsBefore}`;
      const decision = decideDuel(table.duel, command, { by, now: table.now, runId });
      if (decision.ok && decision.events.length > 0) {
        const stamp = { at: table.now, version: table.log.length + 1 };
        table.log.push({ stamp, events: decision.events });
        for (const event of decision.events) table.duel = evolveDuel(table.duel, event, stamp);
      }
      return decision;
    },

    /** Answers the types of the events, or the code of the refusal. */
    give(by: string, command: DuelCommand) {
      const decision = table.attempt(by, command);
      return decision.ok ? decision.events.map(({ type }) => type) : decision.code;
    },

    begin: (seat: number, par: number | null = PAR) =>
      table.give(table.duel.seats[seat].playerId!, {
        type: 'beginRun',
        next: { size: SIZES[game], par },
      }),

    /** A whole run. A null score is a resigned run's, and a null par makes it a warm-up. */
    play(seat: number, score: number | null, par: number | null = PAR) {
      table.begin(seat, par);
      const { gameId } = runUnderWay(table.duel, seat)!;
      return table.give(SYSTEM, { type: 'recordRun', gameId, score, endedAt: table.now });
    },

    playRound(annas: number | null, bens: number | null) {
      table.play(0, annas);
      return table.play(1, bens);
    },

    enforceAt(now: number) {
      table.now = now;
      return table.give(SYSTEM, { type: 'enforceDeadline' });
    },

    ending: () =>
      table.duel.end && { reason: table.duel.end.reason, winners: table.duel.end.winners },
  };
  table.attempt(ANNA, {
    type: 'create',
    id: 'duel',
    options: withDefaults({ roundsToWin: 2, ...wanted, game, seats: 2 }),
    even,
    seated,
    invited,
    watchers: [],
    tournamentId: wanted.tournamentId ?? null,
    rematchOf: null,
  });
  return table;
}

export type DuelTable = ReturnType<typeof newDuel>;

export const awaitedSeats = (duel: Duel) => runClocks(duel).map(({ seat }) => seat);
export const runDeadline = (duel: Duel, seat: number) => deadlineOf(duel, clockOf(duel, seat));
