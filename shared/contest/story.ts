// A contest tells its own story. Pages, lists, notices and the feed put it into words, with shared/messages/story.ts,
// and none works out a winner or a reason for itself.
import { rivalOf } from '../duel/state';
import { isMove } from '../game/events';
import type { Happening, RematchState } from '../game/schemas';
import { backwards, hasStarted, seatOf } from '../game/seats';
import type { Stamp } from '../kernel/decision';
import { marginIn } from '../par/run';
import type { Contest, ContestLink } from './contest';

/** Everything that has happened, oldest first. `rematch` is the contest that `contest.rematch` names, if it has been made. */
export function storyOf(contest: Contest, rematch?: Contest | null): (Happening & Stamp)[] {
  const story: (Happening & Stamp)[] = [];
  const sitters = contest.seats.map(({ playerId }) => playerId ?? '');
  const inSeats = (...seats: readonly (number | null)[]): string[] =>
    seats.flatMap((seat) => sitters[seat ?? -1] ?? []);
  let stoppers: string[] = [];
  let round = 1;

  for (const { event, at, version } of milestonesOf(contest)) {
    const tell = (
      type: Happening['type'],
      who: readonly string[],
      more?: Partial<Happening>,
    ): void => void story.push({ type, who, ...more, at, version });
    if (event.type === 'seatTaken') sitters[event.seat] = event.playerId;
    const who = 'seat' in event ? inSeats(event.seat) : [];

    switch (event.type) {
      case 'gameCreated':
      case 'duelCreated':
        if (event.invited.length > 0) tell('invited', event.invited);
        break;
      case 'seatTaken':
        if (version > 1) tell('joined', who);
        break;
      case 'invitationDeclined':
        tell('declined', [event.playerId]);
        break;
      case 'seatLeft':
        tell('declined', who);
        break;
      case 'started':
      case 'roundDealt':
        if (round === 1) tell('started', [...sitters]);
        break;
      case 'runEnded':
      case 'runLost': {
        const run =
          'runs' in contest
            ? contest.runs.find(({ gameId }) => gameId === event.gameId)
            : undefined;
        if (!run?.round) break;
        const { game } = run.size;
        if (event.type === 'runLost') tell('lost', who, { round });
        else
          tell('played', who, {
            round,
            result: {
              game,
              score: run.score,
              margin: marginIn(game, run),
              against: sitters[rivalOf(run.seat)] || (contest.invited[0] ?? null),
            },
          });
        break;
      }
      case 'deadlineMissed':
        tell('timedOut', who);
        break;
      case 'resigned':
        stoppers = stoppers.filter((id) => !who.includes(id));
        tell('resigned', who, { why: event.cause });
        break;
      case 'endOffered':
        stoppers = [...stoppers, ...who];
        tell('stopOffered', stoppers);
        break;
      case 'endDeclined':
        stoppers = [];
        tell('stopDeclined', who);
        break;
      case 'roundEnded':
      case 'roundDecided':
        if ('reason' in event && event.reason === 'game-ended') break;
        tell('roundEnded', inSeats(event.winner), { round: round++ });
        if (stoppers.length > 0 && version !== contest.end?.version) tell('stopLapsed', stoppers);
        stoppers = [];
        break;
      case 'gameEnded':
      case 'duelEnded':
        tell('ended', inSeats(...event.winners), { why: event.reason });
        break;
      case 'rematchOffered': {
        const state = rematchState(rematch);
        if (version !== contest.latest.version) break;
        if (state === 'offered') tell('rematchOffered', who);
        else if (state === 'declined') tell('declined', rematch?.left ?? []);
        else tell(state === 'cancelled' ? 'rematchCancelled' : 'rematchTaken', []);
      }
    }
  }
  return story;
}

const OF_PLAY: ContestLink['event']['type'][] = [
  'flipped',
  'paired',
  'mismatched',
  'stolen',
  'askFailed',
  'turnPassed',
];

/** By a log's latest link, so that a view after a move looks at that move only. */
const milestones = new WeakMap<ContestLink, readonly ContestLink[]>();

/** Its events but for the moves and the turns, oldest first. */
function milestonesOf(contest: Contest): readonly ContestLink[] {
  const later: ContestLink[] = [];
  let earlier: readonly ContestLink[] | undefined;
  for (const link of backwards<ContestLink>(contest)) {
    if ((earlier = milestones.get(link))) break;
    if (!OF_PLAY.includes(link.event.type)) later.unshift(link);
  }
  const all = earlier && later.length === 0 ? earlier : [...(earlier ?? []), ...later];
  milestones.set(contest.latest, all);
  return all;
}

export function rematchState(rematch: Contest | null | undefined): RematchState {
  if (!rematch || rematch.status === 'waiting')
    return rematch?.left.length ? 'declined' : 'offered';
  return hasStarted(rematch) ? rematch.status : 'cancelled';
}

/** The part of the story that is still news to `viewer`: who has not come yet, all since they last played, or how it ended. */
export function newsFor(
  contest: Contest,
  viewer: string | null,
  rematch?: Contest | null,
): Happening[] {
  const { status, end, invited, left, seats } = contest;
  const story = storyOf(contest, rematch);
  const since = (end ?? lastPlayed(contest, viewer))?.version ?? 0;
  const aboutStopping = story.findLast(({ type }) => type.startsWith('stop'));

  function isNews(happening: Happening & Stamp): boolean {
    const { type, who, version } = happening;
    if (type === 'invited' || (type === 'declined' && !end)) return false;
    if (type === 'joined') return status === 'waiting' && who.every((id) => !left.includes(id));
    if (type === 'stopOffered')
      return happening === aboutStopping && !end && seats.some((seat) => seat.wantsEnd);
    return version >= since && (!type.startsWith('stop') || happening === aboutStopping);
  }
  const answers: Happening[] = [
    { type: 'invited', who: invited },
    { type: 'declined', who: left },
  ];
  return [
    ...answers.filter(({ who }) => status === 'waiting' && who.length > 0),
    ...story.filter(isNews).map(({ at, version, ...happening }) => happening),
  ];
}

/** A player's latest move, or the end of their latest run. For anyone else, the latest of anybody's. */
export function lastPlayed(contest: Contest, playerId: string | null): Stamp | null {
  const seat = seatOf(contest, playerId);
  for (const link of backwards<ContestLink>(contest)) {
    const { event } = link;
    if ((isMove(event) || event.type === 'runEnded') && (seat ?? event.seat) === event.seat)
      return link;
  }
  return null;
}
