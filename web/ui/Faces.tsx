import { For, type JSX } from 'solid-js';
import type { Person } from '../../shared/kernel/person';
import { nameOf } from '../lib/names';
import { actAs, household, me } from '../lib/session';
import { wordsOf } from '../lib/words';
import { Avatar } from './Avatar';
import './faces.css';

const t = wordsOf('lobby');

/** Everyone that this device may act for. A tap on a face switches to them. */
export function Faces(props: { only?: (playerId: string) => boolean }): JSX.Element {
  return (
    <div class="faces" role="group" aria-label={t('home.whoPlays')}>
      <For each={household().filter(({ id }) => props.only?.(id) ?? true)}>
        {(player) => (
          <FaceButton
            of={player}
            isPressed={player.id === me()?.id}
            onClick={() => actAs(player.id)}
          />
        )}
      </For>
    </div>
  );
}

/** One of `.faces`, to pick. With `isFull`, no further one can be. */
export function FaceButton(props: {
  of: Person;
  isPressed: boolean;
  isFull?: boolean;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      aria-pressed={props.isPressed}
      disabled={props.isFull && !props.isPressed}
      onClick={() => props.onClick()}
    >
      <Avatar of={props.of} />
      <bdi>{nameOf(props.of)}</bdi>
    </button>
  );
}
