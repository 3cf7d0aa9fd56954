import { SYSTEM } from '../../../shared/kernel/decision';
import { range } from '../../../shared/kernel/lists';
import type { CatchUp, Create, TournamentCommand } from '../../../shared/tournament/commands';
import { decide } from '../../../shared/tournament/decide';
import type { GameResult, Side, TournamentEvent } from '../../../shared/tournament/events';
import { evolve } from '../../../shared/tournament/evolve';
import type { Format } from '../../../shared/tournament/options';
import { runningGames, type Tournament } from '../../../shared/tournament/state';
import { seededLot } from '../../support/random';

export const ORGANISER = 'organiser';
export const NAMES = [...'abcdefghijklmnop'];

export function resultFor(winner: Side | null, more: Partial<GameResult> = {}): GameResult {
  const rounds =
    winner === null ? ([1, 1] as const) : winner ? ([0, 2] as const) : ([2, 0] as const);
  return { winner, ending: 'played', rounds, cards: [9, 9], ...more };
}

/** A tournament with no store and no games. Its entrants are `a`, `b`, `c` and so on. */
export function simulated(format: Format, size: number, more: Partial<Create> = {}, seed = 1) {
  const lot = seededLot(seed);
  const it = {
    lot,
    now: 0,
    state: null as unknown as Tournament,
    events: [] as TournamentEvent[],

    /** Answers the events, or the code of the refusal. */
    give(by: string, command: TournamentCommand) {
      const gameId = (pairing: number, before: number) => `${pairing}.${before}`;
      const decision = decide(it.state, command, { by, now: it.now, lot, gameId });
      if (!decision.ok) return decision.code;
      const stamp = { at: it.now, version: (it.state?.version ?? 0) + 1 };
      for (const event of decision.events) it.state = evolve(it.state, event, stamp);
      it.events.push(...decision.events);
      return decision.events;
    },
    catchUp: (news: Partial<CatchUp>) =>
      it.give(SYSTEM, { type: 'catchUp', finished: [], deleted: [], away: new Map(), ...news }),
    running: () => runningGames(it.state),
    finish: (gameId: string, result: GameResult, timedOut: Side | null = null) =>
      it.catchUp({ finished: [{ gameId, result, timedOut }] }),
  };
  it.give(ORGANISER, {
    type: 'create',
    id: 'cup',
    format,
    size,
    rules: { game: 'steal' },
    gamesAtOnce: 3,
    players: range(size).map((index) => ({ playerId: NAMES[index] })),
    bots: [],
    ...more,
  });
  return it;
}
