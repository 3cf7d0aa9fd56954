import { sumOfRows, type Rollup } from './rollup';
import type { Item, Store } from './store';

/** A list that can be filtered without reading it all. Its sum says which rows have which tags. Write the rows with `putRow`. */
export type TaggedList<Row extends Item> = Rollup<Row, Record<string, string[]>>;

export interface Reading {
  /** What follows the prefix in the newest key that is wanted. */
  from?: string;
  pageSize?: number;
  where?: (tags: readonly string[]) => boolean;
}

/** A tag holds no space. */
export function taggedList<Row extends Item>(
  prefix: string,
  tagsOf: (row: Row) => readonly string[],
): TaggedList<Row> {
  return {
    prefix,
    name: `tags.${prefix}`,
    empty: {},
    add(earlier, rows) {
      const keys = structuredClone(earlier);
      for (const row of rows) (keys[tagsOf(row).join(' ')] ??= []).push(row.sk);
      return keys;
    },
  };
}

export async function* newestRows<Row extends Item>(
  store: Store,
  list: TaggedList<Row>,
  pk: string,
  { from = '~', pageSize, where }: Reading = {},
): AsyncGenerator<Row> {
  const to = list.prefix + from;
  if (!where) {
    yield* store.query<Row>(pk, list.prefix, { to, reverse: true, pageSize });
    return;
  }
  const wanted = Object.entries(await sumOfRows(store, list, pk))
    .flatMap(([tags, keys]) => (where(tags.split(' ')) ? keys.filter((sk) => sk <= to) : []))
    .sort()
    .reverse();
  while (wanted.length > 0) {
    const keys = wanted.splice(0, pageSize ?? wanted.length).map((sk) => ({ pk, sk }));
    yield* (await store.getMany<Row>(keys)).sort((a, b) => (a.sk < b.sk ? 1 : -1));
  }
}
