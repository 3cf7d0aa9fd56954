import { together } from '../together';
import type { Item, Store } from './store';

const AT_ONCE = { items: 200, characters: 1024 * 1024 };

export interface BulkWriter {
  /** `size` is the length of the item's line. */
  add(item: Item, size: number): Promise<void>;
  flush(): Promise<void>;
}

/** Puts many items, side by side, and holds only a few in memory. */
export function bulkWriter(store: Store): BulkWriter {
  const waiting: Item[] = [];
  let characters = 0;
  async function flush(): Promise<void> {
    characters = 0;
    await together(waiting.splice(0).map((item) => store.put(item)));
  }
  return {
    flush,
    async add(item, size) {
      characters += size;
      if (waiting.push(item) >= AT_ONCE.items || characters >= AT_ONCE.characters) await flush();
    },
  };
}
