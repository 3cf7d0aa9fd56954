import type { DuelEvent } from '../duel/events';
import { DUEL_SEATS, hasRunToPlay, runClocks, type Duel } from '../duel/state';
import { isMove, type GameEvent } from '../game/events';
import {
  backwards,
  hasStarted,
  historyOf,
  type ContestSeat,
  type Life,
  type Link,
} from '../game/seats';
import type { Game, Turn } from '../game/state';
import { itemAt } from '../kernel/lists';

/** A game or a duel. Only how a round is played tells them apart. */
export type Contest = Game | Duel;

export const CONTEST_KINDS = ['game', 'duel'] as const;
export type ContestKind = Contest['kind'];

export type ContestLink = Link<GameEvent | DuelEvent>;

/** Those of the seats that it waits for. None runs before the start. */
export function clocksOf(contest: Contest): Turn[] {
  if (contest.kind === 'duel') return runClocks(contest);
  return contest.turn ? [contest.turn] : [];
}

export function clockOf(contest: Contest, seat: number | null): Turn | undefined {
  return clocksOf(contest).find((clock) => clock.seat === seat);
}

/** The seats that can play now. A duel's maker can before anyone has joined. */
export function awaitedIn(contest: Contest): number[] {
  return contest.kind === 'duel'
    ? DUEL_SEATS.filter((seat) => hasRunToPlay(contest, seat))
    : clocksOf(contest).map(({ seat }) => seat);
}

/** Those whom the maker sat down as it was made, whether or not they have stayed. Bots are among them. */
export function seatedAtOnce(contest: Contest): string[] {
  if (contest.kind === 'duel') return contest.setup.seated.filter((id) => id !== null);
  return historyOf(contest).flatMap(({ event, version }) =>
    version === 1 && event.type === 'seatTaken' ? event.playerId : [],
  );
}

/** Whether a player's time away stops its clocks. A tournament rations that, and passes it on itself. */
export function keepsOwnTime({
  options,
  tournamentId,
}: Pick<Life['setup'], 'options' | 'tournamentId'>): boolean {
  return options.turnHours !== null && !tournamentId;
}

/** The player whose own tap made this version, and who has therefore seen what came of it. */
export function causerOf(contest: Contest, version: number): string | null {
  const { maker, tournamentId } = contest.setup;
  if (version === 1) return tournamentId ? null : maker;
  if (version === contest.end?.version && !hasStarted(contest)) return maker;
  for (const { event, version: at } of backwards<ContestLink>(contest)) {
    if (at < version) break;
    if (at === version && isOwnDoing(event) && 'seat' in event)
      return itemAt<ContestSeat>(contest.seats, event.seat).playerId;
  }
  return null;
}

function isOwnDoing(event: ContestLink['event']): boolean {
  if (event.type === 'resigned') return event.cause === 'choice';
  return (
    isMove(event) ||
    ['runBegun', 'runEnded', 'seatTaken', 'endOffered', 'endDeclined'].includes(event.type)
  );
}
