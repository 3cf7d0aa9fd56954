// What a finished table is worth to a nest.
import type { Contest } from '../contest/contest';
import { rivalOf } from '../duel/state';
import { isPerson } from '../game/bot-ids';
import type { Game } from '../game/state';
import { daysBefore, localTime } from '../kernel/calendar';
import type { Picture } from '../kernel/pictures';
import { marginIn, scoreOf } from '../par/run';

/** The last pair of today's or yesterday's daily table, and the one before it too for a better score than usual. */
export function treasuresIn(run: Game, timeZone: string | null): Picture[] {
  const { end, round, setup } = run;
  const score = scoreOf(run);
  if (!end || score === null || !setup.run?.date) return [];
  if (setup.run.date < daysBefore(localTime(end.at, timeZone).date, 1)) return [];
  const pairs = [...new Set(round?.piles[0]?.flat())];
  const margin = marginIn('match', { score, par: setup.run.par });
  return pairs.slice((margin ?? 0) > 0 ? -2 : -1);
}

/** The seats of the winner and the loser of a contest between two people, unless time decided it. */
export function robberyIn(contest: Contest): { thief: number; victim: number } | null {
  const { seats, end } = contest;
  const [thief, ...others] = end?.winners ?? [];
  if (thief === undefined || others.length > 0) return null;
  if (seats.length !== 2 || !seats.every(({ playerId }) => isPerson(playerId))) return null;
  const victim = rivalOf(thief);
  const isTimeout =
    seats[victim]?.resigned === 'deadline' ||
    (contest.kind === 'duel' &&
      end?.reason === 'played' &&
      contest.rounds.at(-1)?.late.includes(victim));
  return isTimeout ? null : { thief, victim };
}
