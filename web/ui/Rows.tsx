import { createMemo, For, Show, type Accessor, type JSX } from 'solid-js';

/**
 * A list that is reloaded while it is on show. A row stays with its item, and with it any focus or
 * open dialog. Rows come and go, but never change places.
 */
export function Rows<Item extends object>(props: {
  each: readonly Item[];
  idOf: (item: Item) => string;
  children: (item: Accessor<Item>) => JSX.Element;
}): JSX.Element {
  const items = createMemo(() => new Map(props.each.map((item) => [props.idOf(item), item])));
  const ids = createMemo((before: string[]) => {
    const staying = before.filter((id) => items().has(id));
    return [...items().keys()].map((id) => (before.includes(id) && staying.shift()) || id);
  }, []);
  return (
    <For each={ids()}>
      {(id) => <Show when={items().get(id)}>{(item) => props.children(item)}</Show>}
    </For>
  );
}
