import { useNavigate } from '@solidjs/router';
import { For, Show, type JSX } from 'solid-js';
import type { DuelView } from '../../shared/duel/schemas';
import type { GameView } from '../../shared/game/schemas';
import { headline } from '../../shared/messages/story';
import { createAction } from '../lib/action';
import { command } from '../lib/api';
import { pathOf, voiceIn } from '../lib/story';
import { wordsOf } from '../lib/words';
import { Avatar } from '../ui/Avatar';
import { Glyph, Icon } from '../ui/Icon';
import { Magpie } from '../ui/Magpie';
import { Problem } from '../ui/Problem';
import { Celebration } from './Celebration';
import { News } from './News';
import type { Recap } from './recap';
import { ReplayLink } from './ReplayLink';
import { Series } from './Series';
import { WatchAgain } from './WatchAgain';
import './ending.css';

const t = wordsOf('runs');

/** The ending of a game or a duel: who won and why, and the ways on. `faces` stand above, and `children` under the words. */
export function Ending(props: {
  view: GameView | DuelView;
  faces: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  const navigate = useNavigate();
  const rematch = () => props.view.rematch;
  const hasRematch = (): boolean => ['playing', 'finished'].includes(rematch()?.state ?? '');
  const playAgain = createAction(async () => {
    const { kind, id } = props.view;
    const named = rematch();
    const next =
      named && hasRematch()
        ? { id: 'gameId' in named ? named.gameId : named.duelId }
        : await command(`POST /api/${kind}s/{id}/rematch`, { params: { id } });
    navigate(pathOf({ kind, id: next.id }));
  });

  return (
    <section class="panel ending stack tight">
      <Show when={props.view.winners.length > 0}>
        <Celebration
          of="game"
          once={`${props.view.id}.end`}
          isLost={props.view.you !== null && !props.view.winners.includes(props.view.you)}
        />
      </Show>
      {props.faces}
      <h2 aria-live="polite">{headline(voiceIn(props.view), props.view.news, [])}</h2>
      <News view={props.view} />
      {props.children}
      <Show when={props.view.mayRematch}>
        <Problem error={playAgain.error()} />
        <button class="button primary big" aria-busy={playAgain.busy()} onClick={playAgain.run}>
          <Glyph name="play" /> {t(hasRematch() ? 'end.toRematch' : 'end.rematch')}
        </button>
      </Show>
    </section>
  );
}

/** A watcher, who has a `recap`, is not led to the players' replay. */
export function GameEnding(props: { view: GameView; recap?: Recap }): JSX.Element {
  const faces = (
    <div class="winners">
      <Magpie pose={props.view.winners.length > 0 ? 'cheer' : 'shrug'} />
      <For each={props.view.winners}>
        {(seat) => (
          <span class="crowned">
            <Avatar of={props.view.seats[seat]} size="large" />
            <Icon name="crown" />
          </span>
        )}
      </For>
    </div>
  );
  return (
    <>
      <Ending view={props.view} faces={faces}>
        <Show when={props.view.ending === 'played' && props.view.winners.length === 1}>
          <p class="muted">{t(`end.${props.view.options.game}`)}</p>
        </Show>
        <Series view={props.view} />
      </Ending>
      <Show when={props.recap} fallback={<ReplayLink of={props.view} />}>
        {(recap) => <WatchAgain view={props.view} recap={recap()} />}
      </Show>
    </>
  );
}
