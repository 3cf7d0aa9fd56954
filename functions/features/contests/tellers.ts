// How the facts of a game or a duel are checked and worded. A notice shows on a locked screen and stays in an inbox, so nothing
// here reads a face, a picture or a position.
import { awaitedIn, causerOf, clockOf, type Contest } from '../../../shared/contest/contest';
import { lastPlayed, newsFor } from '../../../shared/contest/story';
import { runUnderWay } from '../../../shared/duel/state';
import { deadlineOn } from '../../../shared/game/clock';
import { isLastChance } from '../../../shared/game/endings';
import type { Happening } from '../../../shared/game/schemas';
import { hasStarted, membersOf, seatOf } from '../../../shared/game/seats';
import type { Turn } from '../../../shared/game/state';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { DAY, HOUR, MINUTE, SECOND } from '../../../shared/kernel/time';
import type { TextKey } from '../../../shared/messages';
import { tell } from '../../../shared/messages/story';
import type { Services } from '../../platform/services/services';
import { teller, type Fact, type NoticeVoice, type Teller, type Telling } from '../notices';
import { silencedFor } from '../reach';
import { maySee } from './access';
import { aboutContest, lifeFacts, warningTime, type LifeNews, type TurnNews } from './facts';
import { movesTold } from './moves-told';
import { waitingFor } from './rows';
import { findContest } from './streams';

const AT_THE_TABLE = 2 * MINUTE;
/** The tables that a tournament opens together are settled one by one. */
const OPENINGS_GATHER_FOR = 30 * SECOND;
const REMINDER_DAYS = [1, 3, 7];
/** A reminder is left out if it would come this close to another notice of the same turn. */
const BREATHING_SPACE = 6 * HOUR;
/** However long the quiet hours, a warning leaves this much time to act. */
const LAST_CALL = HOUR;
const MOST_LINES = 2;

type Checked<News extends { kind: string }> = Parameters<Teller<News>['check']>[1];

const TITLES: Record<LifeNews['kind'], TextKey> = {
  invited: 'notice.invited',
  started: 'notice.started',
  'round-ended': 'notice.roundOver',
  'game-ended': 'notice.gameOver',
  declined: 'notice.declined',
  'put-out': 'notice.putOut',
  'end-offered': 'notice.endOffered',
  'end-declined': 'notice.endDeclined',
  'end-lapsed': 'notice.endDeclined',
};

async function checkLife(services: Services, fact: Checked<LifeNews>): Promise<Telling | null> {
  const { playerId, news } = fact;
  const contest = await contestBehind(services, fact);
  const isTrue = (it: Fact<LifeNews>): boolean =>
    it.playerId === playerId && it.news.kind === news.kind && it.news.version === news.version;
  if (!contest || !lifeFacts(contest).some(isTrue)) return null;
  const { maker, rematchOf, options } = contest.setup;
  const isInvited = news.kind === 'invited';
  const title =
    contest.end && !hasStarted(contest)
      ? 'notice.cancelled'
      : isInvited && rematchOf
        ? 'notice.rematch'
        : TITLES[news.kind];
  return {
    ...(await common(services, contest, fact)),
    words: (voice) => ({
      title: voice.say(title, {
        game: voice.say(`game.${options.game}`),
        name: voice.nameOf(maker),
      }),
      lines: [
        ...storyLines(voice, contest, fact),
        ...(isInvited ? [voice.say('notice.invited.line')] : []),
      ],
      button: isInvited ? 'notice.invited.button' : 'notice.see',
      path: pathOf(contest),
    }),
  };
}

async function checkTurn(services: Services, fact: Checked<TurnNews>): Promise<Telling | null> {
  const { playerId, news, player, reader, toHelper } = fact;
  const contest = await contestBehind(services, fact);
  const clock = contest && clockOf(contest, seatOf(contest, playerId));
  if (!contest || clock?.since.version !== news.version) return null;
  const [now, deadline, warnAt] = [
    services.clock(),
    deadlineOn(contest, clock),
    warningTime(contest, clock),
  ];
  // From its time on, the warning says all that a turn's notice or a reminder would.
  const until = { deadline, nudge: deadline, turn: warnAt, reminder: warnAt - BREATHING_SPACE }[
    news.kind
  ];
  if (now >= until || (news.kind === 'deadline' && news.deadline !== deadline)) return null;
  if (news.kind === 'nudge' && (await silencedFor(services, playerId, [news.by])).length > 0)
    return null;

  function reasons({ say, nameOf }: NoticeVoice, about: Contest, { seat, since }: Turn): string[] {
    if (news.kind === 'reminder')
      return [say('notice.reminder', { count: Math.floor((now - since.at) / DAY) })];
    if (news.kind === 'nudge') return [say('notice.nudge', { name: nameOf(news.by) })];
    if (news.kind === 'turn') return [];
    const isLast = about.kind === 'game' && isLastChance(about, seat);
    return [
      say('notice.deadline', { count: Math.max(1, Math.round((deadline - now) / HOUR)) }),
      ...(isLast ? [say('turn.lastChance')] : []),
    ];
  }

  const shared = await common(services, contest, fact);
  // They may come back early, so this is looked at each day.
  const away =
    news.kind === 'reminder' || news.kind === 'nudge'
      ? Math.min(player.awayUntil ?? 0, now + DAY)
      : 0;
  // Each reminder is made when the notice before it has gone, so those that an outage missed are never made.
  const days =
    (news.kind === 'turn' || news.kind === 'reminder') &&
    REMINDER_DAYS.find((it) => clock.since.at + it * DAY > now + BREATHING_SPACE);
  const next: Fact<TurnNews> | null = days
    ? {
        playerId,
        news: { kind: 'reminder', ...aboutContest(contest, news.version), days },
        at: clock.since.at + days * DAY,
      }
    : null;
  return {
    ...shared,
    people: [...shared.people, ...('by' in news ? [news.by] : [])],
    notBefore: Math.max(shared.notBefore, away),
    notAfter: news.kind === 'deadline' ? deadline - LAST_CALL : undefined,
    needsHelper: !(news.kind === 'nudge' && isHelpedBy(player, news.by)),
    next,
    words(voice) {
      const { say } = voice;
      const values = { name: player.name, game: say(`game.${contest.setup.options.game}`) };
      const title = say(reader === player ? 'notice.turn.you' : 'notice.turn', values);
      const lines = [
        ...reasons(voice, contest, clock),
        ...(toHelper ? [say('notice.tell', values)] : storyLines(voice, contest, fact)),
      ];
      if (toHelper)
        return {
          title,
          lines,
          button: 'notice.tell.button',
          path: `/relatives/${playerId}/tell${pathOf(contest)}`,
        };
      return {
        title,
        isAddressed: true,
        lines: lines.length > 0 ? lines : [say('notice.turn.line')],
        button: 'notice.play',
        path: pathOf(contest),
      };
    },
  };
}

function pathOf({ kind, setup }: Contest): string {
  return `/${kind}s/${setup.id}`;
}

/** Null if the player may no longer see it. */
async function contestBehind(
  services: Services,
  { playerId, news }: Fact<LifeNews | TurnNews>,
): Promise<Contest | null> {
  const contest = await findContest(services, news.isDuel ? 'duel' : 'game', news.gameId);
  return (await maySee(services, contest, playerId)) ? contest : null;
}

async function common(
  services: Services,
  contest: Contest,
  { at, news, player, reader }: Checked<LifeNews | TurnNews>,
): Promise<Omit<Telling, 'words'> & { people: string[]; notBefore: number }> {
  const { id, tournamentId } = contest.setup;
  const isOpening =
    tournamentId !== null &&
    news.version === 1 &&
    (news.kind === 'turn' || news.kind === 'started');
  const busy = Math.min(
    await lastBusy(services, contest, [player.id, reader.id]),
    services.clock(),
  );
  return {
    place: id,
    occasion: isOpening ? tournamentId : undefined,
    people: [...membersOf(contest), ...contest.left],
    notBefore: Math.max(busy + AT_THE_TABLE, isOpening ? at + OPENINGS_GATHER_FOR : 0),
    wordsForSeveral: ({ say }, count, isOneOccasion) => ({
      title: say(isOneOccasion ? 'notice.tablesBegun' : 'notice.tables', { count }),
      lines: [say('notice.turn.line')],
      button: 'notice.play',
      path: isOneOccasion ? `/tournaments/${tournamentId}` : '/next',
    }),
    async badge() {
      // The list may not have caught up with this one yet.
      const others = (await waitingFor(services.store, reader.id)).filter(
        (it) => it.yourTurn && it.id !== id,
      );
      return (
        others.length +
        Number([player, reader].some((it) => clockOf(contest, seatOf(contest, it.id))))
      );
    },
  };
}

/**
 * When those whom a notice should wait for last did something. In a game that is its readers. In a duel it is anyone who still has
 * a run to play: their visit goes on, and its one notice waits to tell how it ended.
 */
async function lastBusy(
  services: Services,
  contest: Contest,
  readerIds: readonly string[],
): Promise<number> {
  const { version, at } = contest.latest;
  const causer = causerOf(contest, version);
  const awaited = awaitedIn(contest).map((seat) => contest.seats[seat]?.playerId);
  const hasJustActed = (ids: readonly unknown[]): boolean =>
    causer !== null && ids.includes(causer) && awaited.includes(causer);
  if (contest.kind === 'game') {
    const moves = readerIds.map((id) =>
      seatOf(contest, id) === null ? 0 : (lastPlayed(contest, id)?.at ?? 0),
    );
    return Math.max(...moves, hasJustActed(readerIds) ? at : 0);
  }
  const runs = await Promise.all(
    awaitedIn(contest).map((seat) =>
      findContest(services, 'game', runUnderWay(contest, seat)?.gameId),
    ),
  );
  return Math.max(hasJustActed(awaited) ? at : 0, ...runs.map((run) => run?.latest.at ?? 0));
}

/** The few things that matter most of what the player has not seen. */
function storyLines(
  voice: NoticeVoice,
  contest: Contest,
  { playerId, player, reader, news }: Checked<LifeNews | TurnNews>,
): string[] {
  const isOfPlay = news.kind === 'turn' || news.kind === 'started';
  const isSeen = ({ type, who }: Happening): boolean =>
    type === 'invited' ||
    type === 'joined' ||
    (type === 'started' && !isOfPlay) ||
    (type === 'played' && who.includes(playerId)) ||
    (type === 'roundEnded' && contest.end !== null);
  const told = newsFor(contest, playerId)
    .filter((it) => !isSeen(it) && !it.type.startsWith('rematch'))
    .filter(({ type }, _, all) => type !== 'started' || all.length === 1)
    .slice(-MOST_LINES)
    .map((it) => tell(voice, it));
  const moves =
    contest.kind === 'game'
      ? movesTold(voice, contest, playerId).slice(0, MOST_LINES - told.length)
      : [];
  const lines = contest.end ? [...moves, ...told] : [...told, ...moves];
  const isNextInTournament =
    contest.setup.tournamentId && isOfPlay && !lastPlayed(contest, playerId);
  return isNextInTournament
    ? [
        voice.say(reader === player ? 'notice.tournamentGame.you' : 'notice.tournamentGame', {
          name: player.name,
        }),
        ...lines,
      ]
    : lines;
}

export const TELLERS = {
  ...Object.fromEntries(
    Object.keys(TITLES).map((kind) => [
      kind,
      teller(kind === 'invited' ? 'invitation' : 'news', checkLife),
    ]),
  ),
  turn: teller('turn', checkTurn),
  reminder: teller('reminder', checkTurn),
  nudge: teller('nudge', checkTurn),
  deadline: teller('warning', checkTurn),
};
