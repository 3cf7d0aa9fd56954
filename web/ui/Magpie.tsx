import type { JSX } from 'solid-js';
import './magpie.css';
import drawing from './magpie.svg';

/** `fly` and `flap` are the two beats of its wings. */
export type Pose =
  'hello' | 'teach' | 'deal' | 'cheer' | 'shrug' | 'rest' | 'fly' | 'flap' | 'portrait';

/** The bird, as decoration. `--bird` sets its size. */
export function Magpie(props: { pose: Pose }): JSX.Element {
  return (
    <svg class={`magpie ${props.pose}`} aria-hidden="true">
      <use href={`${drawing}#${props.pose}`} />
    </svg>
  );
}
