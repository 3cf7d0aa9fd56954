import type { BodyOf } from '../../../shared/contract/routes';
import { hasRunToPlay, runUnderWay, type Duel, type Run } from '../../../shared/duel/state';
import type { RunSetup } from '../../../shared/game/events';
import type { PictureSource } from '../../../shared/game/modes/options';
import { pictureSourceOf } from '../../../shared/game/rules';
import type { GameView } from '../../../shared/game/schemas';
import { hasStarted, seatOf } from '../../../shared/game/seats';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import { runOptions, runSeats, scoreOf, type RunSize } from '../../../shared/par/run';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { nullIfDamaged } from '../../platform/store/damage';
import {
  commandContest,
  commandDuel,
  DUEL_LOGS,
  loadGame,
  openContest,
  runIdIn,
  toView,
} from '../contests';
import { countRun, nextRunOf } from './par';
import { makeRoomForRun, replacePractice } from './under-way';

export function openRun(
  services: Services,
  id: string,
  playerId: string,
  size: RunSize,
  run: RunSetup,
  pictures: PictureSource = {},
): Promise<Game> {
  return openContest(services, 'game', {
    command: {
      type: 'create',
      id,
      options: { ...runOptions(size), ...pictures },
      seated: runSeats(size, playerId),
      run,
    },
  });
}

/** The duel's log names a run before it is dealt, so a kill between the two cannot deal it twice. */
export function gameOfRun(
  services: Services,
  { setup, seats }: Duel,
  { gameId, seat, size, round, par }: Run,
): Promise<Game> {
  const kind = setup.even ? 'even' : round === null ? 'warm-up' : 'round';
  return openRun(
    services,
    gameId,
    itemAt(seats, seat).playerId ?? '',
    size,
    {
      kind,
      par,
      duelId: setup.id,
      round,
    },
    pictureSourceOf(setup.options),
  );
}

/** Records in a duel those of its runs that have ended, or are damaged. */
export async function recordRuns(services: Services, seen: Duel): Promise<Duel> {
  let duel = seen;
  for (const run of seen.runs.filter(({ isOver }) => !isOver)) {
    const { gameId } = run;
    const game = await gameOfRun(services, seen, run).catch(nullIfDamaged);
    if (game && !game.end) continue;
    // First, so that the next run's par has it.
    if (game) await countIfDue(services, game, duel);
    duel = await commandContest(services, duel, {
      command: game
        ? { type: 'recordRun', gameId, score: scoreOf(game), endedAt: game.end.at }
        : { type: 'loseRun', gameId },
    });
  }
  return duel;
}

/** The player's run under way, or else their next. Sent again later, it answers their latest. */
export async function takeUpRun(
  services: Services,
  seen: Duel,
  by: string,
  commandId: string,
): Promise<GameView> {
  const duel = await recordRuns(services, seen);
  const seat = seatOf(duel, by);
  const isNew =
    seat !== null &&
    hasRunToPlay(duel, seat) &&
    !runUnderWay(duel, seat) &&
    !DUEL_LOGS.hasRun(services, duel.setup.id, { by, commandId });
  if (isNew && !duel.setup.tournamentId)
    await makeRoomForRun(
      services,
      duel,
      by,
      runIdIn(duel.setup.id, seat, duel.runs.filter((run) => run.seat === seat).length),
    );
  const next = await nextRunOf(services.store, by, duel.setup.options.game);
  const after = await commandDuel(
    services,
    duel.setup.id,
    { by, commandId, command: { type: 'beginRun', next } },
    duel,
  );
  const run = after.runs.findLast((it) => it.seat === seatOf(after, by));
  if (!run) throw new Refusal('no-run-to-play');
  return toView(services, await gameOfRun(services, after, run), by);
}

export async function practise(
  services: Services,
  by: string,
  { commandId, game }: BodyOf<'POST /api/practice'>,
): Promise<GameView> {
  const { size, par } = await nextRunOf(services.store, by, game);
  const id = derivedId('practice', by, commandId.toLowerCase());
  const kind = par === null ? 'warm-up' : 'practice';
  if (!(await loadGame(services, id))) await replacePractice(services, by, id);
  return toView(
    services,
    await openRun(services, id, by, size, { kind, par, duelId: null, round: null }),
    by,
  );
}

/** A warm-up and a daily table count at once, and a duel's run only when its opponent has joined. */
export async function countIfDue({ store }: Services, run: Game, duel: Duel | null): Promise<void> {
  const kind = run.setup.run?.kind;
  if (kind === 'warm-up' || kind === 'daily' || (kind === 'round' && duel && hasStarted(duel)))
    await countRun(store, run);
}
