import type { JSX } from 'solid-js';
import sprite from 'virtual:sprite';
import treasures from 'virtual:treasures';
import { PICTURES, type Picture } from '../../shared/kernel/pictures';

/** A picture of a daily table, away from its deck. It is decoration, as an `Icon` is. */
export function Treasure(props: { picture: Picture }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 32 32" aria-hidden="true">
      <use
        href={`${PICTURES.some((it) => it === props.picture) ? sprite : treasures}#${props.picture}`}
      />
    </svg>
  );
}
