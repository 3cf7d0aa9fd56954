import type { Contest } from '../../../shared/contest/contest';
import { duelViewOf } from '../../../shared/contest/duel-view';
import { viewOf } from '../../../shared/contest/game-view';
import type { Surroundings } from '../../../shared/contest/view';
import type { DuelView } from '../../../shared/duel/schemas';
import { isPerson } from '../../../shared/game/bot-ids';
import type { GameView } from '../../../shared/game/schemas';
import { hasStarted, membersOf, seatOf, sittersOf } from '../../../shared/game/seats';
import { SYSTEM } from '../../../shared/kernel/decision';
import type { Person } from '../../../shared/kernel/person';
import { SECOND } from '../../../shared/kernel/time';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item, Key, Store } from '../../platform/store/store';
import { playerKey, type Player } from '../players';
import { isRematchInReach } from './guests';
import { contestStream, findContest, logsOf } from './streams';

/** What changes at a table without moving the contest's version. */
interface Side extends Item {
  notesStamp?: number;
  [lastSeen: `here:${string}`]: number;
}

/** An open table says so more often than this. */
const HERE_FOR = 50 * SECOND;

function sideKey(stream: string): Key {
  return { pk: stream, sk: 'side' };
}

export async function markHere(
  { store, clock }: Services,
  contest: Contest,
  playerId: string,
): Promise<void> {
  if (seatOf(contest, playerId) === null) throw new Refusal('not-a-player');
  const [key, now] = [sideKey(contestStream(contest)), clock()];
  await store.change<Side>(key, (old) => ({ ...key, ...old, [`here:${playerId}`]: now }));
}

export async function markNotesChanged(store: Store, stream: string): Promise<void> {
  const key = sideKey(stream);
  await store.change<Side>(key, (old) => ({
    ...key,
    ...old,
    notesStamp: (old?.notesStamp ?? 0) + 1,
  }));
}

/**
 * All that a view shows from outside the log: while it is played, in one round trip. `viewer` is null for a watcher by link,
 * and `own` is their profile, if it has just been read.
 */
export async function surroundingsOf(
  services: Services,
  contest: Contest,
  viewer: string | null,
  own?: Person,
): Promise<Surroundings> {
  const { store, keys, clock } = services;
  const { kind, status, setup } = contest;
  const rematch = await findContest(services, kind, contest.rematch?.id);
  const ids = [...membersOf(contest), ...(status === 'waiting' ? contest.left : []), viewer].filter(
    isPerson,
  );
  const items = await store.getMany<Player | Side>([
    // A run shows no notes and nobody's presence, so its player's flip needs no read at all.
    ...('run' in setup ? [] : [sideKey(contestStream(contest))]),
    ...ids.filter((id) => id !== own?.id && id !== SYSTEM).map(playerKey),
  ]);
  const people = new Map(
    [...items.filter((item) => 'id' in item), ...(own ? [own] : [])].map((it) => [it.id, it]),
  );
  const side = items.find((item): item is Side => item.sk === 'side');
  const now = clock();

  async function mayRematch(playerId: string): Promise<boolean> {
    const others = sittersOf(contest).filter((id) => id !== playerId);
    if (others.length > 0 && others.every((id) => isPerson(id) && !people.has(id))) return false;
    return isRematchInReach(services, { playerId, signedInAs: playerId }, contest, rematch);
  }
  const isOver =
    status === 'finished' && hasStarted(contest) && !setup.tournamentId && !('run' in setup);
  return {
    now,
    people,
    here: [...people.keys()].filter((id) => now - (side?.[`here:${id}`] ?? -Infinity) < HERE_FOR),
    notesStamp: side?.notesStamp ?? 0,
    invite: status === 'waiting' ? logsOf(kind).invite(keys, setup.id) : '',
    rematch,
    ...(isOver &&
      viewer &&
      seatOf(contest, viewer) !== null && { mayRematch: await mayRematch(viewer) }),
  };
}

/** The view for `viewer`, whose right to it the caller has checked. */
export async function toView<Some extends Contest>(
  services: Services,
  contest: Some,
  viewer: string | null,
  around?: Surroundings,
): Promise<{ game: GameView; duel: DuelView }[Some['kind']]> {
  around ??= await surroundingsOf(services, contest, viewer);
  const view =
    contest.kind === 'game' ? viewOf(contest, viewer, around) : duelViewOf(contest, viewer, around);
  return view as { game: GameView; duel: DuelView }[Some['kind']];
}
