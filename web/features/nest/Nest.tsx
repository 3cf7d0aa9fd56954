import { For, Show, type JSX } from 'solid-js';
import type { Picture } from '../../../shared/kernel/pictures';
import { Treasure } from '../../ui/Treasure';
import './nest.css';

const SHOWN = 5;

/** A nest with its newest treasures, and how many it holds. */
export function Nest(props: { treasures: readonly Picture[]; count?: number }): JSX.Element {
  return (
    <span class="nest" aria-hidden="true">
      <span class="eggs">
        <For each={props.treasures.slice(-SHOWN)}>{(it) => <Treasure picture={it} />}</For>
      </span>
      <svg viewBox="0 0 100 34">
        <path class="straw" d="M2 4h96q-5 29-48 29T2 4z" />
        <path
          class="twigs"
          d="M0 5q25 5 52 0t48 1M8 13q20 6 44 1t40-1M18 22q16 5 34 1t30-2M12 3l16 24M86 3L70 28M34 4l8 27M66 4l-8 27"
        />
      </svg>
      <Show when={props.count}>
        <b>{props.count}</b>
      </Show>
    </span>
  );
}
