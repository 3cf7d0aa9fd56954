import type { DuelCommand } from '../../../shared/duel/decide';
import {
  awaitedSeats,
  DUEL_SEATS,
  duellistsOf,
  duelMembers,
  runDeadline,
  runUnderWay,
  type Duel,
} from '../../../shared/duel/state';
import { botLevel, isPerson } from '../../../shared/game/bot-ids';
import { ranDuring } from '../../../shared/game/clock';
import { itemAt } from '../../../shared/kernel/lists';
import { stillAhead, type Span } from '../../../shared/kernel/time';
import { nextRun } from '../../../shared/par/par';
import { ignoreStale } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { setTimer, wake } from '../../platform/store/due';
import type { Order } from '../../platform/store/log';
import { outagesUntil } from '../../platform/store/pulse';
import { together } from '../../platform/together';
import { commandGame, keepsOwnTime, lapsedInvitations, loadGame } from '../games';
import { getPlayers, hasAwayChanged, type Player } from '../players';
import { duelCompany } from './access';
import { projectDuel } from './lists';
import { hearRuns } from './runs';
import { commandDuel, duelStream, loadDuel } from './stream';
import { duelSettled } from './topics';

/** After this many looks it goes to the back of the queue. */
const MOST_LOOKS = 20;

export async function settleDuel(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  for (let look = 0; look < MOST_LOOKS; look++) {
    const seen = await loadDuel(services, id);
    if (!seen) return;
    // A run that was finished in time counts, however late the worker comes.
    const duel = await hearRuns(services, seen);
    const people = await getPlayers(store, duelMembers(duel));
    const outages = duel.setup.options.turnHours === null ? [] : await outagesUntil(store, clock());
    const order =
      housesOrder(duel, people, outages, clock()) ??
      (await lapseOrder(services, duel)) ??
      botsOrder(duel);
    if (order) {
      await commandDuel(services, id, { ...order, expectedVersion: duel.version }, duel).catch(
        ignoreStale,
      );
      continue;
    }

    const deadlines = DUEL_SEATS.flatMap((seat) => runDeadline(duel, seat) ?? []);
    await together([
      closeStrayRuns(services, duel),
      projectDuel(services, duel, people),
      duelSettled.tell(services, duel),
      ...deadlines.map((deadline) => setTimer(store, duelStream(id), deadline)),
    ]);
    if (
      duel.status !== 'playing' ||
      !keepsOwnTime(duel.setup) ||
      !(await hasAwayChanged(store, people))
    )
      return;
  }
  await wake(store, duelStream(id), clock());
}

export async function rebuildDuel(services: Services, id: string): Promise<void> {
  const duel = await loadDuel(services, id);
  if (duel) await projectDuel(services, duel, await getPlayers(services.store, duelMembers(duel)));
}

/** What the house must do for a player who has been deleted, has gone away, or is out of time. */
function housesOrder(
  duel: Duel,
  people: ReadonlyMap<string, Player>,
  outages: readonly Span[],
  now: number,
): Order<DuelCommand> | null {
  if (duel.status === 'finished') return null;
  const isGone = (id: string): boolean => isPerson(id) && !people.has(id);
  if (duel.status === 'waiting') {
    const by = [duel.setup.maker, ...duellistsOf(duel)].find(isGone);
    return by ? { by, command: { type: by === duel.setup.maker ? 'cancel' : 'leave' } } : null;
  }
  const by = duellistsOf(duel).find(isGone);
  if (by) return { by, command: { type: 'resign', cause: 'forfeit' } };

  for (const seat of DUEL_SEATS) {
    const { playerId, awayUntil, clock } = itemAt(duel.seats, seat);
    const outage = outages.find((it) => ranDuring(clock, it));
    if (outage) return { command: { type: 'giveTimeBack', seat, outage } };
    const until = stillAhead(people.get(playerId ?? '')?.awayUntil ?? null, now);
    if (keepsOwnTime(duel.setup) && until !== stillAhead(awayUntil, now))
      return { command: { type: 'setAway', seat, until } };
  }
  const isLate = DUEL_SEATS.some((seat) => now >= (runDeadline(duel, seat) ?? Infinity));
  return isLate ? { command: { type: 'enforceDeadline' } } : null;
}

/** An invitation that can no longer be taken up is turned down. */
async function lapseOrder(services: Services, duel: Duel): Promise<Order<DuelCommand> | null> {
  if (duel.status !== 'waiting') return null;
  const [by] = await lapsedInvitations(services, duelCompany(services, duel), duel.setup.options);
  return by ? { by, command: { type: 'leave' } } : null;
}

/** A bot, in a tournament, has no past but its runs in this duel. */
function botsOrder(duel: Duel): Order<DuelCommand> | null {
  for (const seat of awaitedSeats(duel)) {
    const { playerId } = itemAt(duel.seats, seat);
    if (!playerId || !botLevel(playerId) || runUnderWay(duel, seat)) continue;
    const past = duel.runs.flatMap(({ size, score, ...run }) =>
      run.seat === seat && score !== null ? { size, score } : [],
    );
    return {
      by: playerId,
      command: { type: 'beginRun', next: nextRun(duel.setup.options.game, past, false) },
    };
  }
  return null;
}

/** Ends the games of runs that came too late, or that the duel's own end has cut off. */
async function closeStrayRuns(services: Services, { runs }: Duel): Promise<void> {
  for (const { gameId } of runs.filter(({ isOver, score }) => isOver && score === null)) {
    const game = await loadGame(services, gameId).catch(nullIfDamaged);
    if (game?.status === 'playing')
      await commandGame(services, gameId, { command: { type: 'callOff' } }, game);
  }
}
