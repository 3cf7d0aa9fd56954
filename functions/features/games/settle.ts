import { isPerson } from '../../../shared/game/bot-ids';
import { deadlineOf, ranDuring } from '../../../shared/game/clock';
import type { GameCommand } from '../../../shared/game/commands';
import { membersOf, type Game } from '../../../shared/game/state';
import { stillAhead } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { setTimer, wake } from '../../platform/store/due';
import type { Order } from '../../platform/store/log';
import { outagesUntil } from '../../platform/store/pulse';
import type { Store } from '../../platform/store/store';
import { together } from '../../platform/together';
import { getPlayers, hasAwayChanged, type Player } from '../players';
import { introduce } from '../reach';
import { companyOf } from './access';
import { botOrder } from './bot-order';
import { lapsedInvitations } from './guests';
import { updateLists } from './lists';
import { commandAsSeen, gameStream, loadGame } from './stream';
import { gameRead, gameSettled, runRead } from './topics';

/** A table of bots could play for minutes. After this many commands it goes to the back of the queue. */
const MOST_COMMANDS = 100;

export async function settleGame(services: Services, id: string): Promise<void> {
  const { store, clock } = services;
  let game = await loadGame(services, id);
  if (!game) return;

  for (let given = 0; given < MOST_COMMANDS; given++) {
    const people = await getPlayers(store, membersOf(game));
    const now = clock();
    const order: Order<GameCommand> | null =
      (await outageOrder(store, game, now)) ??
      overdueOrder(game, people, now) ??
      (await lapseOrder(services, game)) ??
      botOrder(services, game);
    if (order) {
      game = await commandAsSeen(services, game, order);
      continue;
    }
    await followUp(services, game, people);
    const { options, tournamentId } = game.setup;
    const keepsTime = game.status === 'playing' && options.turnHours !== null && !tournamentId;
    if (!keepsTime || !(await hasAwayChanged(store, people))) return;
  }
  await wake(store, gameStream(id), clock());
}

export async function rebuildGame(services: Services, id: string): Promise<void> {
  const game = await loadGame(services, id);
  if (game) await project(services, game, await getPlayers(services.store, membersOf(game)));
}

export async function project(
  services: Services,
  game: Game,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  if (game.setup.run) return void (await runRead.tell(services, game));
  const living = new Set(people.keys());
  if (game.end) await introduce(services.store, companyOf(services, game), living);
  await together([updateLists(services, game, living), gameRead.tell(services, { game, people })]);
}

async function followUp(
  services: Services,
  game: Game,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  const deadline = deadlineOf(game);
  await together([
    gameSettled.tell(services, { game, people }),
    project(services, game, people),
    deadline !== null && setTimer(services.store, gameStream(game.setup.id), deadline),
  ]);
}

/** An invitation that can no longer be taken up is turned down. */
async function lapseOrder(services: Services, game: Game): Promise<Order<GameCommand> | null> {
  if (game.status !== 'waiting') return null;
  const [by] = await lapsedInvitations(services, companyOf(services, game), game.setup.options);
  return by ? { by, command: { type: 'leave' } } : null;
}

/** A turn's clock stands still while the server does, so no outage eats into a turn or its warning. */
async function outageOrder(
  store: Store,
  game: Game,
  now: number,
): Promise<Order<GameCommand> | null> {
  const { turn } = game;
  if (!turn || deadlineOf(game) === null) return null;
  const outage = (await outagesUntil(store, now)).find((it) => ranDuring(turn, it));
  return outage ? { command: { type: 'giveTimeBack', outage } } : null;
}

/** What the house must do for a player who has been deleted, has gone away, or is out of time. */
function overdueOrder(
  game: Game,
  people: ReadonlyMap<string, Player>,
  now: number,
): Order<GameCommand> | null {
  const isGone = (playerId: string | null): playerId is string =>
    isPerson(playerId) && !people.has(playerId);
  const { maker, options, tournamentId } = game.setup;

  if (game.status === 'finished') return null;
  if (game.status === 'waiting') {
    if (isGone(maker)) return { by: maker, command: { type: 'cancel' } };
    const gone = membersOf(game).find(isGone);
    return gone ? { by: gone, command: { type: 'leave' } } : null;
  }

  for (const [seat, { playerId, resigned, awayUntil }] of game.seats.entries()) {
    if (resigned) continue;
    if (isGone(playerId)) return { by: playerId, command: { type: 'resign', cause: 'forfeit' } };
    // A tournament rations time away, and passes it on to its games itself.
    if (options.turnHours === null || tournamentId) continue;
    const until = stillAhead(people.get(playerId ?? '')?.awayUntil ?? null, now);
    if (until !== stillAhead(awayUntil, now)) return { command: { type: 'setAway', seat, until } };
  }
  return now >= (deadlineOf(game) ?? Infinity) ? { command: { type: 'enforceDeadline' } } : null;
}
