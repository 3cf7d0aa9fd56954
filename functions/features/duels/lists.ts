import type { DuelSeat } from '../../../shared/duel/events';
import {
  awaitedSeats,
  DUEL_SEATS,
  duelMembers,
  duelSeatOf,
  hasRunToPlay,
  rivalOf,
  runDeadline,
  type Duel,
} from '../../../shared/duel/state';
import { outcomeOf } from '../../../shared/game/outcome';
import { itemAt } from '../../../shared/kernel/lists';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import { together } from '../../platform/together';
import { everyRowOn, GAME_SHELF, loadGame, shelve, type GameRow, type Shelf } from '../games';
import type { Player } from '../players';
import { introduce, knownKey, metIds } from '../reach';
import { scoreDuel } from '../review';
import { duelCompany } from './access';
import { duelStream, loadDuel } from './stream';
import { duelRead } from './topics';

export const DUEL_SHELF: Shelf = {
  prefix: 'duels.',
  streamOf: duelStream,
  async companyAt(services, id) {
    const duel = await loadDuel(services, id).catch(nullIfDamaged);
    return duel && duelCompany(services, duel);
  },
};

/** Writes all that is derived from a duel's log. `people` are its members who are not deleted. */
export async function projectDuel(
  services: Services,
  duel: Duel,
  people: ReadonlyMap<string, Player>,
): Promise<void> {
  const { setup, version, end, hasStarted } = duel;
  const living = new Set(people.keys());
  if (hasStarted) await introduce(services.store, duelCompany(services, duel), living);
  await together([
    shelve(DUEL_SHELF, services, {
      id: setup.id,
      version,
      summaries: new Map([...living].map((id) => [id, summaryOf(duel, id)])),
      leavers: setup.invited.filter((id) => !duelMembers(duel).includes(id)),
      end: end && { ...end, hasStarted },
    }),
    duelRead.tell(services, duel),

    ...DUEL_SEATS.map((seat) => score(services, duel, seat, living)),
  ]);
}

async function score(
  services: Services,
  duel: Duel,
  seat: DuelSeat,
  living: ReadonlySet<string>,
): Promise<void> {
  const { setup, end, hasStarted } = duel;
  const idAt = (at: DuelSeat): string => itemAt(duel.seats, at).playerId ?? '';
  if (!end || !hasStarted || !living.has(idAt(seat))) return;
  const own = duel.runs.filter((run) => run.seat === seat && run.score !== null);
  const runs = await Promise.all(
    own.map(({ gameId }) => loadGame(services, gameId).catch(nullIfDamaged)),
  );
  const result = {
    id: setup.id,
    game: setup.options.game,
    at: end.at,
    opponents: [idAt(rivalOf(seat))],
    winners: end.winners.map(idAt),
  };
  await scoreDuel(
    services.store,
    idAt(seat),
    result,
    runs.filter((run) => run !== null),
  );
}

function summaryOf(duel: Duel, playerId: string): GameRow['summary'] {
  const { setup, status, end, endOffer } = duel;
  const you = duelSeatOf(duel, playerId);
  const yourTurn = you !== null && hasRunToPlay(duel, you);
  const turn = yourTurn ? you : (awaitedSeats(duel)[0] ?? null);
  const deadline = turn === null ? null : runDeadline(duel, turn);
  const winners = end?.winners ?? [];
  return {
    id: setup.id,
    kind: 'duel',
    status,
    options: setup.options,
    tournamentId: setup.tournamentId,
    you,
    yourTurn,
    invited: status === 'waiting' && duel.invited.includes(playerId),
    turn,
    round: duel.rounds.length,
    // A seat that is kept for someone is listed under their name.
    seats: duel.seats.map(({ playerId, roundsWon }, seat) => ({
      playerId: playerId ?? keptFor(duel, seat),
      roundsWon,
    })),
    winners,
    ending: end?.reason === 'abandoned' ? 'called-off' : (end?.reason ?? null),
    outcome: outcomeOf<number>(you, DUEL_SEATS.length, winners),
    ...(deadline !== null && { deadline }),
    ...(you !== null && endOffer && endOffer.seat !== you && { isAskedToEnd: true }),
    since: end?.at ?? itemAt(duel.seats, 0).clock.since.at,
  };
}

function keptFor({ seats, invited }: Duel, seat: number): string | null {
  return invited[seats.slice(0, seat).filter(({ playerId }) => !playerId).length] ?? null;
}

/** Data of version 1.0 counts one who only set a game up as having played with its players. */
export async function forgetMakers({ store }: Services, playerId: string): Promise<void> {
  const strangers = new Set(await metIds(store, playerId));
  for (const shelf of [GAME_SHELF, DUEL_SHELF])
    for await (const { summary } of everyRowOn(shelf, store, playerId))
      if (summary.you !== null)
        for (const seat of summary.seats) strangers.delete(seat.playerId ?? '');
  await together([...strangers].map((id) => store.remove(knownKey(playerId, id))));
}
