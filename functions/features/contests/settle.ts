import {
  clocksOf,
  keepsOwnTime,
  type Contest,
  type ContestKind,
} from '../../../shared/contest/contest';
import { isPerson } from '../../../shared/game/bot-ids';
import { deadlineOf, deadlineOn, ranDuring } from '../../../shared/game/clock';
import type { LifeCommand } from '../../../shared/game/life';
import { guestsOf, membersOf } from '../../../shared/game/seats';
import { stillAhead } from '../../../shared/kernel/time';
import type { StreamWork } from '../../platform/services/feature';
import type { Services } from '../../platform/services/services';
import { setTimer, wake } from '../../platform/store/due';
import type { Order } from '../../platform/store/log';
import { outagesUntil } from '../../platform/store/pulse';
import { together } from '../../platform/together';
import { getPlayers, hasAwayChanged, type Player } from '../players';
import { introduce } from '../reach';
import { gatheringOf } from './access';
import { tellPlayers } from './facts';
import { lapsedInvitations } from './guests';
import { updateLists } from './rows';
import { commandAsSeen, contestStream, logsOf, type CommandOf, type ContestOf } from './streams';
import { contestEnded, contestRead, contestStopped } from './topics';

/** What the worker does for one kind of contest, besides its life. */
export interface ContestWork<Kind extends ContestKind> {
  /** Takes in what has happened outside its log. That comes first, so that a run finished in time counts however late the worker is. */
  catchUp?: (services: Services, contest: ContestOf<Kind>) => Promise<ContestOf<Kind>>;
  botOrder: (services: Services, contest: ContestOf<Kind>) => Order<CommandOf<Kind>> | null;
  /** Writes what else is derived from its log. A rebuild calls it too. */
  project: (
    services: Services,
    contest: ContestOf<Kind>,
    living: ReadonlySet<string>,
  ) => Promise<unknown>;
  followUp: (services: Services, contest: ContestOf<Kind>) => Promise<unknown>;
}

/** A table of bots could play for minutes. After this many commands it goes to the back of the queue. */
const MOST_COMMANDS = 100;

export function contestWorker<Kind extends ContestKind>(
  kind: Kind,
  work: ContestWork<Kind>,
): Required<StreamWork<Services>> {
  const logs = logsOf(kind);
  return {
    async settle(services, id) {
      const { store, clock } = services;
      let contest = await logs.load(services, id);
      if (!contest) return;
      for (let given = 0; given < MOST_COMMANDS; given++) {
        contest = (await work.catchUp?.(services, contest)) ?? contest;
        const people = await getPlayers(store, membersOf(contest));
        const order: Order<LifeCommand | CommandOf<Kind>> | null =
          (await lifeOrder(services, contest, people)) ?? work.botOrder(services, contest);
        if (order) {
          contest = await commandAsSeen(services, contest, order as Order<LifeCommand>);
          continue;
        }
        await together([
          project(services, contest, people),
          followUp(services, contest),
          work.project(services, contest, new Set(people.keys())),
          work.followUp(services, contest),
        ]);
        if (
          contest.status !== 'playing' ||
          !keepsOwnTime(contest.setup) ||
          !(await hasAwayChanged(store, people))
        )
          return;
      }
      await wake(store, logs.streamOf(id), clock());
    },

    async rebuild(services, id) {
      const contest = await logs.load(services, id);
      if (!contest) return;
      const people = await getPlayers(services.store, membersOf(contest));
      await together([
        project(services, contest, people),
        work.project(services, contest, new Set(people.keys())),
      ]);
    },
  };
}

/** A run is in no list, and nobody is told of it: its duel speaks for it. */
async function project(
  services: Services,
  contest: Contest,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  if ('run' in contest.setup) return;
  const living = new Set(people.keys());
  if (contest.end) await introduce(services.store, gatheringOf(contest), living);
  await together([
    updateLists(services, contest, living),
    contestRead.tell(services, { contest, people }),
  ]);
}

async function followUp(services: Services, contest: Contest): Promise<void> {
  if ('run' in contest.setup) return;
  if (contest.end) await contestEnded.tell(services, contest);
  const deadlines = new Set(clocksOf(contest).flatMap((clock) => deadlineOf(contest, clock) ?? []));
  await together([
    tellPlayers(services, contest),
    contest.end && contestStopped.tell(services, contest.setup),
    ...[...deadlines].map((deadline) => setTimer(services.store, contestStream(contest), deadline)),
  ]);
}

/** What Magpie must do for a player who has been deleted, is out of reach, has gone away or is out of time. */
async function lifeOrder(
  services: Services,
  contest: Contest,
  people: ReadonlyMap<string, Player>,
): Promise<Order<LifeCommand> | null> {
  const { status, setup, seats } = contest;
  const isGone = (id: string | null): id is string => isPerson(id) && !people.has(id);
  if (status === 'finished') return null;
  if (status === 'waiting') {
    if (isGone(setup.maker)) return { by: setup.maker, command: { type: 'cancel' } };
    const by = guestsOf(contest).find(isGone) ?? (await lapsedInvitations(services, contest))[0];
    return by ? { by, command: { type: 'leave' } } : null;
  }

  const by = seats.find(({ playerId, resigned }) => !resigned && isGone(playerId))?.playerId;
  if (by) return { by, command: { type: 'resign', cause: 'forfeit' } };
  if (setup.options.turnHours === null) return null;

  const [now, clocks] = [services.clock(), clocksOf(contest)];
  // A clock stands still while the server does, so no outage eats into a turn or its warning.
  const outage = (await outagesUntil(services.store, now)).find((it) =>
    clocks.some((clock) => ranDuring(clock, it)),
  );
  if (outage) return { command: { type: 'giveTimeBack', outage } };
  for (const [seat, { playerId, resigned, awayUntil }] of seats.entries()) {
    const until = stillAhead(people.get(playerId ?? '')?.awayUntil ?? null, now);
    if (keepsOwnTime(setup) && !resigned && until !== stillAhead(awayUntil, now))
      return { command: { type: 'setAway', seat, until } };
  }
  return clocks.some((clock) => now >= deadlineOn(contest, clock))
    ? { command: { type: 'enforceDeadline' } }
    : null;
}
