import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import { actingId } from './api';
import { fetchMedia } from './media';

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
