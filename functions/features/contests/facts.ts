import { causerOf, clocksOf, type Contest } from '../../../shared/contest/contest';
import { lastPlayed, storyOf } from '../../../shared/contest/story';
import { botLevel } from '../../../shared/game/bot-ids';
import { deadlineOf, deadlineOn } from '../../../shared/game/clock';
import { isAskedToEnd } from '../../../shared/game/life';
import { backwards, sittersOf, type ContestSeat } from '../../../shared/game/seats';
import type { Game, Turn } from '../../../shared/game/state';
import type { Stamp } from '../../../shared/kernel/decision';
import { DAY, HOUR } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { putFacts, type Fact } from '../notices';

/** `version` is that of the command that caused the news: for a turn, the one that passed it. `gameId` is a duel's id too. */
interface About {
  gameId: string;
  isDuel?: true;
  version: number;
}

/** These hold only while the turn is still the player's. */
export type TurnNews = About &
  (
    | { kind: 'turn' }
    | { kind: 'reminder'; days: number }
    | { kind: 'nudge'; by: string; request: string }
    | { kind: 'deadline'; deadline: number }
  );

export type LifeNews = About & {
  kind:
    | 'invited'
    | 'started'
    | 'round-ended'
    | 'game-ended'
    | 'declined'
    | 'put-out'
    | 'end-offered'
    | 'end-declined'
    | 'end-lapsed';
};

export function aboutContest({ kind, setup }: Contest, version: number): About {
  return { gameId: setup.id, ...(kind === 'duel' && { isDuel: true }), version };
}

export async function tellPlayers(services: Services, contest: Contest): Promise<void> {
  if (isIdlePractice(contest)) return;
  // A log's time is ahead of a clock that has been put back, and what has happened need not wait for it.
  const facts = [...lifeFacts(contest), ...turnFacts(contest)].map((fact) => ({
    ...fact,
    at: Math.min(fact.at, services.clock()),
  }));
  // One who has just finished a run may have nothing left to play, so that the other's notice need wait no longer.
  await putFacts<LifeNews | TurnNews>(
    services,
    [...facts, ...warnings(contest)],
    contest.kind === 'duel' && contest.latest.event.type === 'runEnded',
  );
}

/** What its people should be told of a contest as it stands now. Older news has been overtaken. */
export function lifeFacts(contest: Contest): Fact<LifeNews>[] {
  const { status, end, setup, seats } = contest;
  const story = storyOf(contest);
  const tell = (
    ids: readonly string[],
    kind: LifeNews['kind'],
    { version, at }: Stamp,
  ): Fact<LifeNews>[] =>
    ids
      .filter((id) => id !== causerOf(contest, version))
      .map((playerId) => ({ playerId, news: { kind, ...aboutContest(contest, version) }, at }));
  const seated = (wanted: (seat: ContestSeat, number: number) => boolean): string[] =>
    sittersOf({ seats: (seats as readonly ContestSeat[]).filter(wanted) });

  if (end)
    return tell(
      [...seated(({ resigned }) => resigned !== 'choice'), ...contest.invited],
      'game-ended',
      end,
    );
  if (status === 'waiting') {
    const no = contest.left.length > 0 && story.findLast(({ type }) => type === 'declined');
    return [
      ...tell(contest.invited, 'invited', { version: 1, at: contest.createdAt }),
      ...(no ? tell([setup.maker], 'declined', no) : []),
    ];
  }

  const facts = story.flatMap((it) => (it.why === 'deadline' ? tell(it.who, 'put-out', it) : []));
  const [offer, stop] = [
    story.findLast(({ type }) => type === 'stopOffered'),
    story.findLast(({ type }) => type.startsWith('stop')),
  ];
  const opening = story.findLast(({ type }) => type === 'started' || type === 'roundEnded');
  if (offer && stop && stop.version >= (opening?.version ?? 0)) {
    if (stop === offer)
      facts.push(
        ...tell(
          seated((_, seat) => isAskedToEnd(contest, seat)),
          'end-offered',
          stop,
        ),
      );
    else
      facts.push(
        ...tell(offer.who, stop.type === 'stopLapsed' ? 'end-lapsed' : 'end-declined', stop),
      );
  }
  // Whoever has had a turn in this round read of its beginning with that turn.
  if (opening && contest.kind === 'game') {
    const unaware = seated(({ resigned }, seat) => !resigned && !hasHadTurn(contest, seat));
    facts.push(...tell(unaware, opening.type === 'started' ? 'started' : 'round-ended', opening));
  }
  return facts;
}

function turnFacts(contest: Contest): Fact<TurnNews>[] {
  return clocksOf(contest).map(({ seat, since }) => ({
    playerId: contest.seats[seat]?.playerId ?? '',
    news: { kind: 'turn', ...aboutContest(contest, since.version) },
    at: since.at,
  }));
}

function warnings(contest: Contest): Fact<TurnNews>[] {
  return clocksOf(contest).flatMap((clock): Fact<TurnNews>[] => {
    const deadline = deadlineOf(contest, clock);
    if (deadline === null) return [];
    const playerId = contest.seats[clock.seat]?.playerId ?? '';
    return [
      {
        playerId,
        news: { kind: 'deadline', ...aboutContest(contest, clock.since.version), deadline },
        at: warningTime(contest, clock),
      },
    ];
  });
}

/** Twelve hours outlast a night's quiet hours, so a warning that is held still comes in time. Infinite where there is no time limit. */
export function warningTime(contest: Contest, clock: Turn): number {
  const lead = (contest.setup.options.turnHours ?? 0) >= 72 ? DAY : 12 * HOUR;
  return Math.max(deadlineOn(contest, clock) - lead, clock.clockFrom);
}

function hasHadTurn(game: Game, seat: number): boolean {
  for (const { event } of backwards(game)) {
    if (event.type === 'turnPassed' && event.seat === seat) return true;
    if (event.type === 'roundDealt') return event.starter === seat;
  }
  return false;
}

/** A game against bots that its maker has not touched is nothing to write about. */
function isIdlePractice(contest: Contest): boolean {
  const { maker } = contest.setup;
  const isAlone = contest.seats.every(({ playerId }) => playerId === maker || botLevel(playerId));
  return isAlone && lastPlayed(contest, maker) === null;
}
