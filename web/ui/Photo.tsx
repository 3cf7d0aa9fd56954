import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  Show,
  untrack,
  type Accessor,
  type JSX,
} from 'solid-js';
import { actingId } from '../lib/api';
import { fetchMedia } from '../lib/media';

/** The address of a photo once it has come. It has none while it waits its turn, or if it is not to be had. */
export function createPhoto(
  id: Accessor<string | null | undefined>,
  as = actingId(),
): Accessor<string | undefined> {
  const [address, setAddress] = createSignal<string>();
  const current = createMemo(id);
  createEffect(() => {
    const gone = new AbortController();
    onCleanup(() => {
      gone.abort();
      URL.revokeObjectURL(untrack(address) ?? '');
      setAddress();
    });
    const wanted = current();
    if (wanted)
      fetchMedia(wanted, as, gone.signal).then(
        (photo) => photo && !gone.signal.aborted && setAddress(URL.createObjectURL(photo)),
        () => {},
      );
  });
  return address;
}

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
