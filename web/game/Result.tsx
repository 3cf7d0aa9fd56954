import { For, Show, type JSX } from 'solid-js';
import type { RunView } from '../../shared/duel/schemas';
import type { GameKind } from '../../shared/game/modes/options';
import { range } from '../../shared/kernel/lists';
import { marginText, scoreText } from '../../shared/messages/runs';
import { me } from '../lib/session';
import { wordsOf } from '../lib/words';
import { Icon } from '../ui/Icon';
import './result.css';

const t = wordsOf('runs');

const MOST_STARS = 5;

/** A run's score beside the usual, with a star for each step that it was better. A child gets the number and the stars. */
export function Result(props: {
  game: GameKind;
  run: Pick<RunView, 'score' | 'par' | 'margin'>;
}): JSX.Element {
  const margin = (): number => props.run.margin ?? 0;
  return (
    <div class="result">
      <strong>
        <span classList={{ unseen: me()?.child }}>{scoreText(t, props.game, props.run.score)}</span>
        <Show when={me()?.child}>
          <span aria-hidden="true">{props.run.score}</span>
        </Show>
      </strong>
      <Show when={props.run.margin !== null}>
        <small classList={{ unseen: me()?.child }}>
          {t('run.usually', { count: props.run.par ?? 0 })}
        </small>
        <span class="margin" classList={{ better: margin() > 0 }}>
          <span aria-hidden="true">
            <For
              each={range(Math.min(Math.max(margin(), 0), MOST_STARS))}
              fallback={
                <Show when={me()?.child}>
                  <Icon name="done" />
                </Show>
              }
            >
              {() => <Icon name="star" />}
            </For>
          </span>
          <span classList={{ unseen: me()?.child }}>{marginText(t, margin())}</span>
        </span>
      </Show>
    </div>
  );
}
