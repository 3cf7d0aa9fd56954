import { runViewOf } from '../../../shared/contest/duel-view';
import { sitterOf } from '../../../shared/contest/view';
import type { RunStanding } from '../../../shared/contract/duels';
import { seatOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { targetOf } from '../../../shared/par/run';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { findContest, maySee } from '../contests';
import { getPlayers } from '../players';
import { newsOfRun } from './par';

export async function standingOf(
  services: Services,
  game: Game,
  viewer: string,
): Promise<RunStanding> {
  const { id, run, options } = game.setup;
  if (!run) throw new Refusal('not-a-run');
  const duel = await findContest(services, 'duel', run.duelId);
  const theirs = (await maySee(services, duel, viewer))
    ? duel?.runs.find(
        (it) => run.round && it.round === run.round && it.gameId !== id && it.score !== null,
      )
    : undefined;
  const playerId = (theirs && duel?.seats[theirs.seat]?.playerId) ?? null;
  const [people, news] = await Promise.all([
    getPlayers(services.store, [playerId]),
    seatOf(game, viewer) === 0 ? newsOfRun(services.store, viewer, id) : null,
  ]);
  return {
    rival: theirs ? { ...runViewOf(theirs), by: sitterOf(playerId, people) } : null,
    target: targetOf(options.game, run.par, theirs ?? null),
    ...(news ?? { isBest: false, isNewLevel: false, level: null, nextPar: null }),
  };
}
