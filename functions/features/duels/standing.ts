import type { RunStanding } from '../../../shared/contract/duels';
import { seatOf, type Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import { isBest, nextRun, rungOf } from '../../../shared/par/par';
import { countOf, scoreOf, sizeOf } from '../../../shared/par/run';
import { playedRounds } from '../../../shared/record/rounds';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { ignoreUnwritable } from '../../platform/store/faults';
import type { Store } from '../../platform/store/store';
import { getPlayers, sitterOf } from '../players';
import { maySeeDuel } from './access';
import { keepRun, movingPar, runKey, runRows } from './par';
import { gameOfRun, lookAtDuel } from './runs';
import { loadDuel } from './stream';
import { runViewOf } from './views';

const NOTHING_TO_CELEBRATE = { isBest: false, isStepUp: false, nextPar: null };

export async function standingOf(
  services: Services,
  game: Game,
  viewer: string,
): Promise<RunStanding> {
  if (!game.setup.run) throw new Refusal('not-a-run');
  const [rival, own] = await Promise.all([
    rivalRun(services, game, viewer),
    besideOwnPast(services.store, game, viewer),
  ]);
  return { rival, ...own };
}

async function rivalRun(
  services: Services,
  { setup }: Game,
  viewer: string,
): Promise<RunStanding['rival']> {
  const { duelId, round } = setup.run ?? {};
  const seen = duelId ? await loadDuel(services, duelId) : null;
  if (!seen || !round || !(await maySeeDuel(services, seen, viewer))) return null;
  const duel = await lookAtDuel(services, seen);
  const run = duel.runs.find(
    (it) => it.round === round && it.gameId !== setup.id && it.score !== null,
  );
  if (!run) return null;
  const { playerId } = itemAt(duel.seats, run.seat);
  const [game, people] = await Promise.all([
    gameOfRun(services, duel, run),
    getPlayers(services.store, [playerId]),
  ]);
  return { ...runViewOf(run), by: sitterOf(playerId, people), trace: traceOf(game) };
}

function traceOf(run: Game): [number, number][] {
  const settled = playedRounds(run).flatMap(({ moves }) =>
    moves.filter(({ game }) => game.round.faceUp === null),
  );
  return settled.map(({ game }) => {
    const { taken } = game.round;
    return [countOf(game), Math.round((100 * taken.filter(Boolean).length) / taken.length) / 100];
  });
}

/** A step down is never told. */
export async function besideOwnPast(
  store: Store,
  run: Game,
  viewer: string,
): Promise<Omit<RunStanding, 'rival'>> {
  const score = scoreOf(run);
  if (!run.end || score === null || seatOf(run, viewer) !== 0) return NOTHING_TO_CELEBRATE;
  if ((await keepRun(store, run).catch(ignoreUnwritable)) === null) return NOTHING_TO_CELEBRATE;
  const { game } = run.setup.options;
  const { sk } = runKey(run, run.end.at);
  const rows = (await runRows(store, viewer, game)).filter((row) => row.sk <= sk);
  const earlier = rows.slice(0, -1);
  const [before, after] = [
    nextRun(game, movingPar(earlier), false),
    nextRun(game, movingPar(rows), false),
  ];
  const scores = earlier.flatMap((row) =>
    row.score === null ? [] : { size: row.size, score: row.score },
  );
  return {
    isBest: isBest(scores, { size: sizeOf(run), score }),
    isStepUp: before.par !== null && rungOf(after.size) > rungOf(before.size),
    nextPar: after.par,
  };
}
