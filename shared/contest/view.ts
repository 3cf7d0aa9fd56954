import { botLevel } from '../game/bot-ids';
import type { ContestView, Happening, Sitter } from '../game/schemas';
import { keptSeats, seatOf } from '../game/seats';
import { SYSTEM } from '../kernel/decision';
import type { Person } from '../kernel/person';
import { stillAhead } from '../kernel/time';
import { awaitedIn, type Contest } from './contest';
import { newsFor } from './story';

/** What a view shows from outside the log. */
export interface Surroundings {
  now: number;
  people: ReadonlyMap<string, Person>;
  /** The players who have the table open. */
  here: readonly string[];
  /** Changes whenever a note is added or deleted; 0 if there has been none. */
  notesStamp: number;
  invite: string;
  /** The contest that `rematch` names, if it has been made. */
  rematch?: Contest | null;
  mayRematch?: boolean;
}

/** What anyone who may see a contest is shown of its life. `viewer` is null for someone who watches by link. */
export function contestViewOf(
  contest: Contest,
  viewer: string | null,
  around: Surroundings,
): Omit<ContestView, 'kind'> {
  const { status, end } = contest;
  const { id, options, maker, tournamentId } = contest.setup;
  const { people, now, rematch, mayRematch } = around;
  const you = seatOf(contest, viewer);
  const isRun = 'run' in contest.setup;
  // A watcher is not told who said no.
  const isPublic = ({ type }: Happening): boolean =>
    type !== 'declined' && !type.startsWith('rematch');
  // A run's story is its duel's.
  const news = isRun
    ? []
    : newsFor(contest, viewer, rematch).filter((it) => viewer !== null || isPublic(it));
  const left = news.find(({ type }) => type === 'declined')?.who;

  const seats = contest.seats.map(({ playerId, roundsWon, wantsEnd, awayUntil: paused }) => {
    const person = viewer === null ? undefined : people.get(playerId ?? '');
    const level = people.get(playerId ?? '')?.levels?.[options.game];
    // A tournament rations time away, so there only the pause in the log counts.
    const awayUntil = person && stillAhead(tournamentId ? paused : person.awayUntil, now);
    return {
      ...sitterOf(playerId, people),
      roundsWon,
      wantsEnd,
      ...(level && { level }),
      ...(person?.timeZone && { timeZone: person.timeZone }),
      ...(awayUntil && { awayUntil }),
    };
  });

  return {
    id,
    version: contest.latest.version,
    status,
    options,
    makerId: maker === SYSTEM ? null : maker,
    tournamentId,
    ...(status === 'waiting' && (you !== null || viewer === maker) && { invite: around.invite }),
    invited: [...keptSeats(contest)].map(([playerId, seat]) => ({
      ...sitterOf(playerId, people),
      seat,
    })),
    ...(left && { left: left.map((playerId) => sitterOf(playerId, people)) }),
    you,
    awaited: awaitedIn(contest),
    winners: end?.winners ?? [],
    ending: end?.reason ?? null,
    news,
    ...(mayRematch !== undefined && { mayRematch }),
    seats,
    notesStamp: around.notesStamp,
  };
}

export function sitterOf(playerId: string | null, people: ReadonlyMap<string, Person>): Sitter {
  const person = people.get(playerId ?? '');
  return {
    playerId,
    name: person?.name ?? null,
    avatar: person?.avatar ?? null,
    bot: botLevel(playerId),
  };
}
