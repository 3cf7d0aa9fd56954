export interface Key {
  pk: string;
  sk: string;
}

/** Its values are JSON's, bytes, and sets that are not empty. One that is undefined is left out. */
export interface Item extends Key {
  due?: number;
  dueShard?: string;
  expires?: number;
}

export interface Range {
  /** Inclusive. */
  from?: string;
  to?: string;
  reverse?: boolean;
  pageSize?: number;
}

/** A sorted table of items. Every read but `due` is consistent, and a write is durable once it resolves. */
export interface Store {
  get<Stored extends Item>(key: Key): Promise<Stored | null>;
  /** The items that exist, in no order. */
  getMany<Stored extends Item>(keys: readonly Key[]): Promise<Stored[]>;
  /** The items of a partition whose sort key starts with `prefix`, read a page at a time. */
  query<Stored extends Item>(pk: string, prefix: string, range?: Range): AsyncGenerator<Stored>;
  all<Stored extends Item>(pk: string, prefix: string, range?: Range): Promise<Stored[]>;
  /** The keys and times of one shard's items that are due by `until`, oldest first. It may lag: each is a hint. */
  due(shard: string, until: number): AsyncGenerator<Item>;
  /** Everything, with each partition's items together and in order. */
  scan<Stored extends Item>(): AsyncGenerator<Stored>;
  put<Stored extends Item>(item: Stored): Promise<void>;
  /** Answers false if the key is taken. */
  putNew<Stored extends Item>(item: Stored): Promise<boolean>;
  remove(key: Key): Promise<void>;
  /**
   * Replaces an item by what `next` makes of it, with no other write between, and answers the result. Returning `old`
   * writes nothing, and null removes it. `next` must be pure, and safe on its own result, which it may meet after a
   * lost reply. It cannot set `due`, since only a new item wakes the worker.
   */
  change<Stored extends Item>(
    key: Key,
    next: (old: Stored | null) => Stored | null,
  ): Promise<Stored | null>;
}

export function keyOf({ pk, sk }: Key): Key {
  return { pk, sk };
}

export function isSameKey(one: Key, other: Key): boolean {
  return one.pk === other.pk && one.sk === other.sk;
}

/** Sets these fields of an item, if it exists. Answers it as it is afterwards. */
export function amend<Stored extends Item>(
  store: Store,
  key: Key,
  fields: Partial<Stored>,
): Promise<Stored | null> {
  return store.change<Stored>(key, (old) => old && { ...old, ...fields });
}
