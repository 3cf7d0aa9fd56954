import type { BodyOf } from '../../../shared/contract/routes';
import { duelSeatOf, type Duel, type Run } from '../../../shared/duel/state';
import type { RunSetup } from '../../../shared/game/events';
import type { PictureSource } from '../../../shared/game/modes/options';
import { pictureSourceOf } from '../../../shared/game/rules';
import type { GameView } from '../../../shared/game/schemas';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import { runOptions, runSeats, scoreOf, type RunSize } from '../../../shared/par/run';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { ignoreUnwritable } from '../../platform/store/faults';
import { openGame, present } from '../games';
import { keepRun, nextRunOf } from './par';
import { commandDuel } from './stream';

export function openRun(
  services: Services,
  id: string,
  playerId: string,
  size: RunSize,
  run: RunSetup,
  pictures: PictureSource = {},
): Promise<Game> {
  return openGame(services, {
    type: 'create',
    id,
    options: { ...runOptions(size), ...pictures },
    seated: runSeats(size, playerId),
    run,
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

/** Tells a duel of those of its runs that have ended. Every look at it does, so nobody waits for the worker. */
export async function hearRuns(services: Services, seen: Duel): Promise<Duel> {
  let duel = seen;
  for (const run of seen.runs.filter(({ isOver }) => !isOver)) {
    const game = await gameOfRun(services, seen, run);
    if (!game.end) continue;
    // First, so that the next run's par has it.
    await keepRun(services.store, game);
    const command = { type: 'hearRun', gameId: run.gameId, score: scoreOf(game) } as const;
    duel = await commandDuel(services, seen.setup.id, { command }, duel);
  }
  return duel;
}

/** As `hearRuns`, for a read, which answers even if nothing can be written. */
export async function lookAtDuel(services: Services, seen: Duel): Promise<Duel> {
  return (await hearRuns(services, seen).catch(ignoreUnwritable)) ?? seen;
}

/** The player's run under way, or else their next. Sent again later, it answers their latest. */
export async function takeUpRun(
  services: Services,
  seen: Duel,
  by: string,
  commandId: string,
): Promise<GameView> {
  const duel = await hearRuns(services, seen);
  const next = await nextRunOf(services.store, by, duel.setup.options.game);
  const after = await commandDuel(
    services,
    duel.setup.id,
    { by, commandId, command: { type: 'beginRun', next } },
    duel,
  );
  const run = after.runs.findLast(({ seat }) => seat === duelSeatOf(after, by));
  if (!run) throw new Refusal('no-run-to-play');
  return present(services, await gameOfRun(services, after, run), by);
}

export async function practise(
  services: Services,
  by: string,
  { commandId, game }: BodyOf<'POST /api/practice'>,
): Promise<GameView> {
  const { size, par } = await nextRunOf(services.store, by, game);
  const id = derivedId('practice', by, commandId.toLowerCase());
  const kind = par === null ? 'warm-up' : 'practice';
  return present(
    services,
    await openRun(services, id, by, size, { kind, par, duelId: null, round: null }),
    by,
  );
}
