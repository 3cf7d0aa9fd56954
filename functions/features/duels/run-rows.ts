import { isPerson } from '../../../shared/game/bot-ids';
import type { RunSetup } from '../../../shared/game/events';
import type { Game } from '../../../shared/game/state';
import { itemAt } from '../../../shared/kernel/lists';
import { scoreOf, sizeOf, type RunSize } from '../../../shared/par/run';
import type { Item, Key, Store } from '../../platform/store/store';
import { getPlayer, playerStream } from '../players';

/** A run that is over, in its player's list. A rebuild writes it again. */
export interface RunRow extends Item {
  gameId: string;
  kind: RunSetup['kind'];
  size: RunSize;
  par: number | null;
  score: number | null;
}

export const RUN = 'run.';

function runKey({ setup, seats }: Game, endedAt: number): Key {
  const sk = `${RUN}${setup.options.game}.${String(endedAt).padStart(14, '0')}.${setup.id}`;
  return { pk: playerStream(itemAt(seats, 0).playerId ?? ''), sk };
}

/** Does nothing for a run under way, a bot's or a former player's. */
export async function keepRun(store: Store, run: Game): Promise<void> {
  const { playerId } = itemAt(run.seats, 0);
  if (!run.end || !run.setup.run || !isPerson(playerId) || !(await getPlayer(store, playerId)))
    return;
  const { kind, par } = run.setup.run;
  await store.put<RunRow>({
    ...runKey(run, run.end.at),
    gameId: run.setup.id,
    kind,
    size: sizeOf(run),
    par,
    score: scoreOf(run),
  });
}
