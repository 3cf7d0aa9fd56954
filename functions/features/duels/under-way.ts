import type { Duel } from '../../../shared/duel/state';
import { LIMITS } from '../../../shared/kernel/limits';
import { MINUTE } from '../../../shared/kernel/time';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import type { Item } from '../../platform/store/store';
import { commandContest, findContest } from '../contests';
import { playerStream } from '../players';

/** The runs that a player has begun in duels outside tournaments. Each is a hint: its duel decides. */
interface UnderWay extends Item {
  runs: { duelId: string; gameId: string; at: number }[];
}

/** By then a run is in its duel's log, or its request has died. */
const BEGUN_WITHIN = MINUTE;

/** Notes the run that a player is about to begin, or refuses it: with many under way, a soft par could be stocked up. */
export async function makeRoomForRun(
  services: Services,
  duel: Duel,
  playerId: string,
  gameId: string,
): Promise<void> {
  const { store, clock } = services;
  const key = { pk: playerStream(playerId), sk: 'par.under-way' };
  const at = clock();
  const done = new Set<string>();
  for (const noted of (await store.get<UnderWay>(key))?.runs ?? []) {
    const other = await findContest(services, 'duel', noted.duelId);
    const run = other?.runs.find((it) => it.gameId === noted.gameId);
    if (run ? run.isOver : Math.abs(at - noted.at) > BEGUN_WITHIN) done.add(noted.gameId);
  }

  const item = await store.change<UnderWay>(key, (old) => {
    const others = (old?.runs ?? []).filter((it) => !done.has(it.gameId) && it.gameId !== gameId);
    return others.length < LIMITS.runsUnderWay
      ? { ...key, runs: [...others, { duelId: duel.setup.id, gameId, at }] }
      : old;
  });
  const open = item?.runs.filter((it) => it.gameId === gameId || !done.has(it.gameId)) ?? [];
  if (!open.some((it) => it.gameId === gameId)) throw new Refusal('too-many-runs', open[0]?.gameId);
}

/** A new practice run ends the one before. */
export async function replacePractice(
  services: Services,
  playerId: string,
  gameId: string,
): Promise<void> {
  const key = { pk: playerStream(playerId), sk: 'par.practice' };
  const before = await findContest(
    services,
    'game',
    (await services.store.get<Item & { gameId: string }>(key))?.gameId,
  );
  if (before?.status === 'playing' && before.setup.id !== gameId)
    await commandContest(services, before, { command: { type: 'callOff' } });
  await services.store.put({ ...key, gameId });
}
