import { Show, untrack, type JSX } from 'solid-js';
import { createPhoto } from '../lib/photo';

export function Photo(props: {
  id: string;
  alt: string;
  class?: string;
  as?: string;
}): JSX.Element {
  const address = createPhoto(
    () => props.id,
    untrack(() => props.as),
  );
  return (
    <Show
      when={address()}
      fallback={
        <span class={`photo-to-come ${props.class ?? ''}`}>
          <span class="unseen">{props.alt}</span>
        </span>
      }
    >
      {(src) => <img class={props.class} src={src()} alt={props.alt} />}
    </Show>
  );
}
