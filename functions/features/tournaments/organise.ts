import type { CreateTournamentRequest, TournamentView } from '../../../shared/contract/tournaments';
import { mayOfferRematch } from '../../../shared/family/reach';
import { botLevel, isPerson } from '../../../shared/game/bot-ids';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Create, TournamentCommand } from '../../../shared/tournament/commands';
import {
  entrantIds,
  invitedIds,
  membersOf,
  type Tournament,
} from '../../../shared/tournament/state';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { PlayerOrder } from '../../platform/store/log';
import { isAmong } from '../contests';
import { getPlayers } from '../players';
import { checkMayJoin, outOfReach } from '../reach';
import { openContests } from './contests';
import { withRoomForTournament } from './lists';
import { giveName } from './names';
import { commandTournament, loadTournament, TOURNAMENTS } from './stream';
import { presentTournament, visibleTournament } from './views';

export async function createTournament(
  services: Services,
  caller: Actor,
  { name, ...request }: CreateTournamentRequest,
  id = derivedId('tournament', caller.playerId, request.commandId.toLowerCase()),
): Promise<Tournament> {
  const organiser = caller.playerId;
  const made =
    (await loadTournament(services, id)) ??
    (await withRoomForTournament(services, organiser, id, async () =>
      commandTournament(services, id, {
        by: organiser,
        commandId: request.commandId,
        command: await creation(services, id, caller, request),
      }),
    ));
  if (name && made.setup.organiser === organiser)
    await giveName(services.store, organiser, id, name);
  return made;
}

/** Whoever asks first organises it. To ask is to take one's place. */
export async function playAgain(
  services: Services,
  loaded: Tournament | null,
  caller: Actor,
  body: { commandId: string; name?: string },
): Promise<TournamentView> {
  const by = caller.playerId;
  const before = await visibleTournament(services, loaded, by);
  if (!before.end) throw new Refusal('tournament-not-over');
  const { id, format, options, gamesAtOnce, duels, size } = before.setup;
  const others = before.entrants.filter(({ playerId }) => isPerson(playerId) && playerId !== by);
  const ids = others.map(({ playerId }) => playerId);
  const [living, unreachable] = await Promise.all([
    getPlayers(services.store, ids),
    outOfReach(services, caller, ids, { rule: mayOfferRematch }),
  ]);

  const next = await createTournament(
    services,
    caller,
    {
      ...body,
      ...options,
      format,
      gamesAtOnce,
      size: before.startedAt === null ? size : before.entrants.length,
      ...(duels && { play: 'duels', even: duels.even }),
      makerPlays: entrantIds(before).includes(by),
      bots: entrantIds(before).flatMap((it) => botLevel(it) ?? []),
      players: others.filter(
        ({ playerId }) => living.has(playerId) && !unreachable.includes(playerId),
      ),
    },
    derivedId('tournament after', id),
  );
  if (!(await isAmong(services.store, by, membersOf(next)))) throw new Refusal('out-of-reach');
  return invitedIds(next).includes(by) && !next.end
    ? joinTournament(services, next, caller, body)
    : withTables(services, next, by);
}

async function creation(
  services: Services,
  id: string,
  caller: Actor,
  request: CreateTournamentRequest,
): Promise<Create> {
  const { commandId, format, size, bots = [], players = [], makerPlays = true, ...rest } = request;
  const { gamesAtOnce = LIMITS.gamesAtOnce, game = 'steal', play, even = false, ...rules } = rest;
  const invited = await toInvite(
    services,
    caller,
    players.map(({ playerId }) => playerId),
  );
  const entered = players.filter(({ playerId }) => !invited.includes(playerId));
  return {
    type: 'create',
    id,
    format,
    size,
    rules: { game, ...rules },
    gamesAtOnce,
    ...(play === 'duels' && { duels: { even } }),
    players: makerPlays ? [{ playerId: caller.playerId }, ...entered] : entered,
    invited,
    bots,
  };
}

/** Those of `ids` who are not in the caller's care, and so must be within reach, and be asked. */
async function toInvite(
  services: Services,
  caller: Actor,
  ids: readonly string[],
): Promise<string[]> {
  const people = await getPlayers(services.store, ids);
  const others = ids.filter((id) => !isHelpedBy(people.get(id), caller.playerId));
  if (
    others.some((id) => !people.has(id)) ||
    (await outOfReach(services, caller, others)).length > 0
  )
    throw new Refusal('not-in-your-care');
  return others;
}

export async function joinTournament(
  services: Services,
  tournament: Tournament | null,
  caller: Actor,
  { commandId, invite = '' }: { commandId: string; invite?: string },
): Promise<TournamentView> {
  const by = caller.playerId;
  if (!tournament) throw new Refusal('no-such-tournament');
  const { id } = tournament.setup;
  const isNew = !membersOf(tournament).includes(by);
  if (isNew) {
    if (TOURNAMENTS.readInvite(services.keys, invite)[0] !== id)
      throw new Refusal('invitation-invalid');
  }
  if (!entrantIds(tournament).includes(by))
    await checkMayJoin(services.store, caller, membersOf(tournament));
  const order: PlayerOrder<TournamentCommand> = { by, commandId, command: { type: 'join' } };
  const join = (): Promise<Tournament> => commandTournament(services, id, order, tournament);
  const after = await (isNew ? withRoomForTournament(services, by, id, join) : join());
  // A join sent again after its player has left succeeds, and must not open the tournament to them.
  return withTables(services, await visibleTournament(services, after, by), by);
}

/** A player's command to a tournament that they can see, and their view afterwards. */
export async function direct(
  services: Services,
  loaded: Tournament | null,
  caller: Actor,
  commandId: string,
  given: TournamentCommand,
): Promise<TournamentView> {
  const by = caller.playerId;
  let command = given;
  const tournament = await visibleTournament(services, loaded, by);
  if (command.type === 'enter' && ![by, ...entrantIds(tournament)].includes(command.playerId)) {
    const { playerId } = command;
    if ((await toInvite(services, caller, [playerId])).length > 0)
      command = { type: 'invite', playerId };
    else await checkMayJoin(services.store, { playerId, signedInAs: by }, entrantIds(tournament));
  }
  const after = await commandTournament(
    services,
    tournament.setup.id,
    { by, commandId, command },
    tournament,
  );
  return withTables(services, after, by);
}

/** It answers no view, since one who leaves before the start may no longer see the tournament. */
export async function withdraw(
  services: Services,
  loaded: Tournament | null,
  by: string,
  commandId: string,
): Promise<void> {
  // A withdrawal that is sent again must succeed.
  const hasLeft = loaded?.leavers.some(({ playerId }) => playerId === by);
  const tournament = loaded && hasLeft ? loaded : await visibleTournament(services, loaded, by);
  const order: PlayerOrder<TournamentCommand> = { by, commandId, command: { type: 'withdraw' } };
  await commandTournament(services, tournament.setup.id, order, tournament);
}

/** The worker would make the games in a moment. Making them now lets the answer lead to them. */
export async function withTables(
  services: Services,
  tournament: Tournament,
  viewer: string,
): Promise<TournamentView> {
  await openContests(services, tournament);
  return presentTournament(services, tournament, viewer);
}
