import { Index, Show, type JSX } from 'solid-js';
import type { Invitation } from '../../shared/contract/games';
import { nameOf } from '../lib/names';
import { wordsOf } from '../lib/words';
import { Avatar } from '../ui/Avatar';
import './options.css';

const t = wordsOf('lobby');

/** Who has a place, with their help. `keptFor` names the one for whom a free place is kept. */
export function Sitters(props: {
  of: Invitation['seats'];
  keptFor?: (place: number) => string | null | undefined;
}): JSX.Element {
  return (
    <ul class="lineup plain" aria-label={t('seat.list')}>
      <Index each={props.of}>
        {(seat, number) => (
          <li classList={{ free: !seat().playerId }}>
            <Avatar of={seat()} />
            <bdi>
              {!seat().playerId && props.keptFor?.(number)
                ? t('waiting.keptFor', { name: props.keptFor?.(number) ?? '' })
                : nameOf(seat())}
            </bdi>
            <Show when={seat().recall !== 'standard' && seat().recall}>
              {(recall) => <small>{t(`recall.${recall()}`)}</small>}
            </Show>
          </li>
        )}
      </Index>
    </ul>
  );
}
