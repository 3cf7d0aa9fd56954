import type { JSX } from 'solid-js';
import { Magpie, type Pose } from './Magpie';

/** The bird with a speech bubble: for an empty screen, a hint or a goodbye. */
export function MagpieSays(props: { pose?: Pose; children: JSX.Element }): JSX.Element {
  return (
    <div class="magpie-says">
      <Magpie pose={props.pose ?? 'hello'} />
      <div class="bubble">{props.children}</div>
    </div>
  );
}
