import type { QueryInput } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../refusal';
import type { Backend, RawItem } from './backend';

export interface Key {
  pk: string;
  sk: string;
}

export interface Item extends Key {
  due?: number;
  dueShard?: string;
  expires?: number;
}

/** In an expression, `#word` stands for the attribute `word`, and `:word` for `values.word`. */
export interface Expressions {
  if?: string;
  values?: Record<string, unknown>;
  /** For a `#word` that stands for something else. */
  names?: Record<string, string>;
}

export interface Range {
  /** Inclusive. */
  from?: string;
  to?: string;
  reverse?: boolean;
  pageSize?: number;
}

/** The table. Every read is consistent. A write answers false, or null, when its condition fails. */
export interface Store {
  get<Stored extends Item>(key: Key): Promise<Stored | null>;
  /** The items that exist, in no order. */
  getMany<Stored extends Item>(keys: readonly Key[]): Promise<Stored[]>;
  put<Stored extends Item>(item: Stored, condition?: Expressions): Promise<boolean>;
  putNew<Stored extends Item>(item: Stored): Promise<boolean>;
  /** Answers the item as it is afterwards. */
  update<Stored extends Item>(
    key: Key,
    change: string,
    expressions?: Expressions,
  ): Promise<Stored | null>;
  remove(key: Key, condition?: Expressions): Promise<boolean>;
  /** The items of a partition whose sort key starts with `prefix`, read a page at a time. */
  query<Stored extends Item>(pk: string, prefix: string, range?: Range): AsyncGenerator<Stored>;
  all<Stored extends Item>(pk: string, prefix: string, range?: Range): Promise<Stored[]>;
  /** Reads an index, which lags: its rows are hints. */
  queryIndex(index: string, keyCondition: string, expressions: Expressions): AsyncGenerator<Item>;
  scan<Stored extends Item>(): AsyncGenerator<Stored>;
}

export const EXISTS = 'attribute_exists(pk)';
export const IS_NEW = 'attribute_not_exists(pk)';

const MOST_KEYS_A_BATCH = 100;
const MOST_BATCH_TRIES = 8;

export function keyOf({ pk, sk }: Key): Key {
  return { pk, sk };
}

export function isSameKey(one: Key, other: Key): boolean {
  return one.pk === other.pk && one.sk === other.sk;
}

/** `onDue` hears of each item put with a `due` time. Locally it stands in for the table's stream. */
export function createStore(backend: Backend, onDue?: (item: Item) => void): Store {
  const { call, tableName: TableName } = backend;

  async function* paged<Stored>(
    read: (start?: RawItem) => Promise<{ Items?: RawItem[]; LastEvaluatedKey?: RawItem }>,
  ): AsyncGenerator<Stored> {
    let start: RawItem | undefined;
    do {
      const page = await read(start);
      for (const item of page.Items ?? []) yield unmarshall(item) as Stored;
      start = page.LastEvaluatedKey;
    } while (start);
  }

  function queried<Stored>(input: () => Omit<QueryInput, 'TableName'>): AsyncGenerator<Stored> {
    return paged((ExclusiveStartKey) =>
      call('Query', { TableName, ...input(), ExclusiveStartKey }),
    );
  }

  async function getBatch(wanted: readonly Key[]): Promise<unknown[]> {
    const items: RawItem[] = [];
    let Keys = wanted.map(rawKey);
    for (let tries = 0; tries < MOST_BATCH_TRIES; tries++) {
      if (tries > 0) await pause(10 * 2 ** tries);
      const page = await call('BatchGetItem', {
        RequestItems: { [TableName]: { Keys, ConsistentRead: true } },
      });
      items.push(...(page.Responses?.[TableName] ?? []));
      Keys = page.UnprocessedKeys?.[TableName]?.Keys ?? [];
      if (Keys.length === 0) return items.map((item) => unmarshall(item));
    }
    throw new Refusal('try-again');
  }

  const store: Store = {
    async get<Stored>(key: Key) {
      const { Item } = await call('GetItem', { TableName, Key: rawKey(key), ConsistentRead: true });
      return Item ? (unmarshall(Item) as Stored) : null;
    },

    async getMany<Stored>(keys: readonly Key[]) {
      const distinct = [...new Map(keys.map((key) => [`${key.pk} ${key.sk}`, key])).values()];
      const batches = [];
      while (distinct.length > 0) batches.push(getBatch(distinct.splice(0, MOST_KEYS_A_BATCH)));
      return (await Promise.all(batches)).flat() as Stored[];
    },

    async put(item, condition = {}) {
      const written = await unlessRefused(
        call('PutItem', { TableName, Item: raw(item), ...expressed(condition) }),
      );
      if (written && item.due !== undefined) onDue?.(item);
      return written !== null;
    },

    putNew: (item) => store.put(item, { if: IS_NEW }),

    async update<Stored>(key: Key, change: string, expressions: Expressions = {}) {
      const input = {
        TableName,
        Key: rawKey(key),
        UpdateExpression: change,
        ...expressed(expressions, change),
      };
      const written = await unlessRefused(
        call('UpdateItem', { ...input, ReturnValues: 'ALL_NEW' }),
      );
      return written && (unmarshall(written.Attributes ?? {}) as Stored);
    },

    async remove(key, condition = {}) {
      const input = { TableName, Key: rawKey(key), ...expressed(condition) };
      return (await unlessRefused(call('DeleteItem', input))) !== null;
    },

    query(pk, prefix, { from = prefix || '!', to = `${prefix}~`, reverse, pageSize } = {}) {
      return queried(() => ({
        KeyConditionExpression: 'pk = :pk AND sk BETWEEN :from AND :to',
        ExpressionAttributeValues: { ':pk': { S: pk }, ':from': { S: from }, ':to': { S: to } },
        ScanIndexForward: !reverse,
        Limit: pageSize,
        ConsistentRead: true,
      }));
    },

    async all<Stored extends Item>(pk: string, prefix: string, range?: Range) {
      const items: Stored[] = [];
      for await (const item of store.query<Stored>(pk, prefix, range)) items.push(item);
      return items;
    },

    queryIndex: (IndexName, KeyConditionExpression, expressions) =>
      queried(() => ({
        IndexName,
        KeyConditionExpression,
        ...expressed(expressions, KeyConditionExpression),
      })),

    scan: () =>
      paged((ExclusiveStartKey) =>
        call('Scan', { TableName, ConsistentRead: true, ExclusiveStartKey }),
      ),
  };
  return store;
}

function raw(item: object): RawItem {
  return marshall(item, { removeUndefinedValues: true });
}

function rawKey({ pk, sk }: Key): RawItem {
  return { pk: { S: pk }, sk: { S: sk } };
}

/** DynamoDB refuses a name or value that no expression uses, so only those in use are sent. */
function expressed(
  { if: condition, values = {}, names = {} }: Expressions,
  other = '',
): Pick<QueryInput, 'ExpressionAttributeNames' | 'ExpressionAttributeValues'> & {
  ConditionExpression?: string;
} {
  const text = `${condition ?? ''} ${other}`;
  function used<Value>(
    pattern: RegExp,
    meaning: (word: string) => Value,
  ): Record<string, Value> | undefined {
    const words = text.match(pattern);
    return words
      ? Object.fromEntries(words.map((word) => [word, meaning(word.slice(1))]))
      : undefined;
  }
  const given = used(/:\w+/g, (word) => values[word]);
  return {
    ConditionExpression: condition,
    ExpressionAttributeNames: used(/#\w+/g, (word) => names[word] ?? word),
    ExpressionAttributeValues: given && raw(given),
  };
}

async function unlessRefused<Result>(write: Promise<Result>): Promise<Result | null> {
  try {
    return await write;
  } catch (error) {
    if (error instanceof Error && error.name === 'ConditionalCheckFailedException') return null;
    throw error;
  }
}
