import { For, type JSX } from 'solid-js';
import type { ContestView, Happening } from '../../shared/game/schemas';
import { asides } from '../../shared/messages/story';
import { actingId } from '../lib/api';
import { awaitedIds, voiceIn } from '../lib/story';

/** What has happened that a headline and the score do not say. `only` picks some kinds. */
export function News(props: { view: ContestView; only?: Happening['type'][] }): JSX.Element {
  // A standing offer has a panel of its own, with the answers to it.
  const news = () =>
    props.view.news.filter(
      ({ type }) => type !== 'stopOffered' && (props.only?.includes(type) ?? true),
    );
  return (
    <For
      each={asides(voiceIn(props.view), news(), props.only ? [actingId()] : awaitedIds(props.view))}
    >
      {(line) => (
        <p class="notice" role="status">
          {line}
        </p>
      )}
    </For>
  );
}
