import type { CreateTournamentRequest, TournamentView } from '../../../shared/contract/tournaments';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Create, TournamentCommand } from '../../../shared/tournament/commands';
import { entrantIds, membersOf, type Tournament } from '../../../shared/tournament/state';
import type { Actor } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { PlayerOrder } from '../../platform/store/log';
import type { Store } from '../../platform/store/store';
import { getPlayers } from '../players';
import { checkMayJoin } from '../reach';
import { openContests } from './contests';
import { withRoomForTournament } from './lists';
import { giveName } from './names';
import { commandTournament, loadTournament, TOURNAMENTS } from './stream';
import { presentTournament, visibleTournament } from './views';

export async function createTournament(
  services: Services,
  organiser: string,
  { name, ...request }: CreateTournamentRequest,
): Promise<TournamentView> {
  const id = derivedId('tournament', organiser, request.commandId.toLowerCase());
  const made =
    (await loadTournament(services, id)) ??
    (await withRoomForTournament(services, organiser, id, async () =>
      commandTournament(services, id, {
        by: organiser,
        commandId: request.commandId,
        command: await creation(services.store, id, organiser, request),
      }),
    ));
  if (name) await giveName(services.store, organiser, id, name);
  return withTables(services, made, organiser);
}

async function creation(
  store: Store,
  id: string,
  organiser: string,
  request: CreateTournamentRequest,
): Promise<Create> {
  const { commandId, format, size, bots = [], players = [], makerPlays = true, ...rest } = request;
  const { gamesAtOnce = LIMITS.gamesAtOnce, game = 'steal', play, even = false, ...rules } = rest;
  const relatives = players.map(({ playerId }) => playerId);
  await checkInCare(store, organiser, relatives);
  return {
    type: 'create',
    id,
    format,
    size,
    rules: { game, ...rules },
    gamesAtOnce,
    ...(play === 'duels' && { duels: { even } }),
    players: makerPlays ? [{ playerId: organiser }, ...players] : players,
    bots,
  };
}

async function checkInCare(store: Store, helperId: string, ids: readonly string[]): Promise<void> {
  const people = await getPlayers(store, ids);
  if (ids.some((id) => !isHelpedBy(people.get(id), helperId)))
    throw new Refusal('not-in-your-care');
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
    await checkMayJoin(services.store, caller, membersOf(tournament));
  }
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
  order: PlayerOrder<TournamentCommand>,
): Promise<TournamentView> {
  const { by, command } = order;
  const tournament = await visibleTournament(services, loaded, by);
  if (command.type === 'enter' && !membersOf(tournament).includes(command.playerId)) {
    await checkInCare(services.store, by, [command.playerId]);
    await checkMayJoin(
      services.store,
      { playerId: command.playerId, signedInAs: by },
      entrantIds(tournament),
    );
  }
  const after = await commandTournament(services, tournament.setup.id, order, tournament);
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
async function withTables(
  services: Services,
  tournament: Tournament,
  viewer: string,
): Promise<TournamentView> {
  await openContests(services, tournament);
  return presentTournament(services, tournament, viewer);
}
