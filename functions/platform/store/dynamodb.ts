import { randomBytes } from 'node:crypto';
import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  DeleteCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  ScanCommand,
  type PutCommandInput,
  type QueryCommandInput,
} from '@aws-sdk/lib-dynamodb';
import pLimit from 'p-limit';
import { boundsOf, checkChange, checkItem, collect, distinctKeys } from './adapter';
import { backOff } from './backoff';
import { keyOf, type Item, type Key, type Range, type Store } from './store';
import { TABLE } from './table';

/** Every put mints a revision. An item from before there were any has none. */
type Row = Item & { rev?: string };
type Condition = Pick<PutCommandInput, 'ConditionExpression' | 'ExpressionAttributeValues'>;

/** As many as the SDK has sockets. */
const CALLS_AT_ONCE = 50;
const MOST_KEYS_A_BATCH = 100;
const IS_FREE = 'attribute_not_exists(pk)';

/** By itself the SDK waits for ever on a reply that was lost. */
export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  const client = new DynamoDBClient({
    maxAttempts: 3,
    requestHandler: { connectionTimeout: 2000, requestTimeout: 5000, throwOnRequestTimeout: true },
    ...config,
  });
  // The SDK's time limits run while a call waits for a socket, so a busy server would fail calls
  // that it never sent, and add their retries to the queue. They wait here instead.
  const inTurn = pLimit(CALLS_AT_ONCE);
  client.middlewareStack.add((next) => (args) => inTurn(() => next(args)), {
    step: 'deserialize',
    priority: 'high',
  });
  return client;
}

export function dynamoStore(client: DynamoDBClient, TableName: string): Store {
  const table = DynamoDBDocumentClient.from(client, {
    marshallOptions: { removeUndefinedValues: true },
  });

  async function rowAt(key: Key): Promise<Row | undefined> {
    const { Item } = await table.send(
      new GetCommand({ TableName, Key: keyOf(key), ConsistentRead: true }),
    );
    return Item as Row | undefined;
  }

  async function getBatch(wanted: Key[]): Promise<Row[]> {
    const rows: Row[] = [];
    for (let Keys = wanted, failures = 0; Keys.length > 0; failures++) {
      await backOff(failures);
      const { Responses, UnprocessedKeys } = await table.send(
        new BatchGetCommand({ RequestItems: { [TableName]: { Keys, ConsistentRead: true } } }),
      );
      rows.push(...((Responses?.[TableName] ?? []) as Row[]));
      Keys = (UnprocessedKeys?.[TableName]?.Keys ?? []) as Key[];
    }
    return rows;
  }

  function queried<Stored>(input: Omit<QueryCommandInput, 'TableName'>): AsyncGenerator<Stored> {
    return paged((ExclusiveStartKey) =>
      table.send(new QueryCommand({ TableName, ...input, ExclusiveStartKey })),
    );
  }

  /**
   * Writes `item`, or with null removes it, unless the key no longer holds `was`. The SDK sends a write again
   * when its reply is lost, so finding the write's own result is a success too.
   */
  async function replace(key: Key, was: Row | undefined, item: Item | null): Promise<boolean> {
    const rev = newRevision();
    const isAsRead = !was
      ? IS_FREE
      : was.rev
        ? 'rev = :was'
        : '(attribute_exists(pk) AND attribute_not_exists(rev))';
    const values = { ...(was?.rev && { ':was': was.rev }), ...(item && { ':rev': rev }) };
    const condition: Condition = {
      ConditionExpression: `${isAsRead} OR ${item ? 'rev = :rev' : IS_FREE}`,
      ExpressionAttributeValues: Object.keys(values).length > 0 ? values : undefined,
    };
    try {
      if (item)
        await table.send(new PutCommand({ TableName, Item: { ...item, rev }, ...condition }));
      else await table.send(new DeleteCommand({ TableName, Key: keyOf(key), ...condition }));
      return true;
    } catch (error) {
      if (error instanceof Error && error.name === 'ConditionalCheckFailedException') return false;
      throw error;
    }
  }

  const store: Store = {
    async get<Stored>(key: Key) {
      const row = await rowAt(key);
      return row ? itemOf<Stored>(row) : null;
    },

    async getMany<Stored>(keys: readonly Key[]) {
      const left = distinctKeys(keys);
      const batches = [];
      while (left.length > 0) batches.push(getBatch(left.splice(0, MOST_KEYS_A_BATCH)));
      return (await Promise.all(batches)).flat().map(itemOf<Stored>);
    },

    async *query<Stored>(pk: string, prefix: string, range: Range = {}) {
      const [from, to] = boundsOf(prefix, range);
      if (from > to) return;
      yield* queried<Stored>({
        KeyConditionExpression: 'pk = :pk AND sk BETWEEN :from AND :to',
        ExpressionAttributeValues: { ':pk': pk, ':from': from, ':to': to },
        ScanIndexForward: !range.reverse,
        Limit: range.pageSize,
        ConsistentRead: true,
      });
    },

    all: (pk, prefix, range) => collect(store.query(pk, prefix, range)),

    due: (shard, until) =>
      queried({
        IndexName: TABLE.dueIndex.name,
        KeyConditionExpression: 'dueShard = :shard AND due <= :until',
        ExpressionAttributeValues: { ':shard': shard, ':until': until },
      }),

    scan: () =>
      paged((ExclusiveStartKey) =>
        table.send(new ScanCommand({ TableName, ConsistentRead: true, ExclusiveStartKey })),
      ),

    async put(item) {
      checkItem(item);
      await table.send(new PutCommand({ TableName, Item: { ...item, rev: newRevision() } }));
    },

    async putNew(item) {
      checkItem(item);
      return replace(item, undefined, item);
    },

    async remove(key) {
      await table.send(new DeleteCommand({ TableName, Key: keyOf(key) }));
    },

    async change<Stored extends Item>(key: Key, next: (old: Stored | null) => Stored | null) {
      for (let failures = 0; ; failures++) {
        await backOff(failures);
        const row = await rowAt(key);
        const old = row ? itemOf<Stored>(row) : null;
        const item = next(old);
        if (item === old) return old;
        if (item) checkChange(key, old, item);
        if (await replace(key, row, item)) return item;
      }
    },
  };
  return store;
}

function newRevision(): string {
  return randomBytes(6).toString('base64url');
}

function itemOf<Stored>({ rev, ...item }: Row): Stored {
  return item as Stored;
}

type Start = QueryCommandInput['ExclusiveStartKey'];

async function* paged<Stored>(
  read: (start: Start) => Promise<{ Items?: object[]; LastEvaluatedKey?: Start }>,
): AsyncGenerator<Stored> {
  let start: Start;
  do {
    const { Items = [], LastEvaluatedKey } = await read(start);
    for (const row of Items) yield itemOf<Stored>(row as Row);
    start = LastEvaluatedKey;
  } while (start);
}
