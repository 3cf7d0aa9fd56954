import { createMemo, Show, untrack, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import { MINUTE } from '../../../shared/kernel/time';
import { createLiveDuel, type LiveGame } from '../../game/live';
import { News } from '../../game/News';
import { Table } from '../../game/Table';
import { actingId } from '../../lib/api';
import { withOwner } from '../../lib/names';
import { opponentIn } from '../../lib/runs';
import { later } from '../../lib/screens';
import { t } from '../../lib/words';
import { loadContestParts } from '../contests';
import { Goal } from './Goal';
import './duels.css';

const RunResult = later(
  () => Promise.all([import('./RunResult'), loadContestParts()]).then(([module]) => module),
  'RunResult',
);

/** A run, for its own player: the table with the opponent and the number to beat above it, and then how it went. */
export function RunTable(props: {
  view: GameView;
  game: LiveGame;
  actions: JSX.Element;
}): JSX.Element {
  const { kind = 'practice', round = null, date, duelId } = untrack(() => props.view.run) ?? {};
  const duel = duelId ? createLiveDuel(duelId, MINUTE) : undefined;
  const opponent = createMemo(() => {
    const view = duel?.value();
    return view && opponentIn(view);
  });
  const view = createMemo(() => ({
    ...props.view,
    seats: withOwner(props.view.seats, opponent()),
  }));
  const title = (): string => {
    if (date) return t('duel.daily');
    return round === null
      ? t(kind === 'warm-up' ? 'duel.warmUp' : 'duel.practice')
      : t('round.number', { number: round });
  };

  return (
    <Table
      view={view()}
      game={props.game}
      viewer={actingId() ?? ''}
      title={title()}
      actions={props.actions}
      banner={
        <Show when={props.view.status === 'playing' && duel?.value()}>
          {(it) => <News view={it()} only={['declined', 'resigned']} />}
        </Show>
      }
      header={(scene) => (
        <Goal view={view()} scene={scene()} duel={duel?.value()} opponent={opponent()} />
      )}
      ending={() => <RunResult view={props.view} />}
    />
  );
}
