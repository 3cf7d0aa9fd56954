import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import {
  CreateTableCommand,
  waitUntilTableExists,
  type DynamoDBClient,
} from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { createClient, dynamoStore } from '../../functions/platform/store/dynamodb';

export const TABLE_NAME = 'magpie';

/** How to reach a stand-in for DynamoDB on loopback. */
export interface Endpoint {
  endpoint: string;
}

const keySchema = (hash: string, range: string) => [
  { AttributeName: hash, KeyType: 'HASH' },
  { AttributeName: range, KeyType: 'RANGE' },
];

export const TABLE_SHAPE = {
  BillingMode: 'PAY_PER_REQUEST',
  KeySchema: keySchema('pk', 'sk'),
  AttributeDefinitions: Object.entries({ pk: 'S', sk: 'S', dueShard: 'S', due: 'N' }).map(
    ([AttributeName, AttributeType]) => ({ AttributeName, AttributeType }),
  ),
  GlobalSecondaryIndexes: [
    {
      IndexName: 'due',
      KeySchema: keySchema('dueShard', 'due'),
      Projection: { ProjectionType: 'KEYS_ONLY' },
    },
  ],
};

/** Everything is explicit, so that the SDK never looks for a real account. */
export const clientAt = ({ endpoint }: Endpoint) =>
  createClient({
    endpoint,
    region: 'eu-west-1',
    credentials: { accessKeyId: 'test', secretAccessKey: 'test' },
    defaultsMode: 'standard',
  });

/** The DynamoDB adapter on a table that is running. Give it to a server as `data`. */
export function databaseAt(place: Endpoint) {
  const client = clientAt(place);
  return { store: dynamoStore(client, TABLE_NAME), close: () => client.destroy() };
}

export async function createTable(client: DynamoDBClient, TableName: string, shape = TABLE_SHAPE) {
  await client.send(new CreateTableCommand({ TableName, ...shape }));
  await waitUntilTableExists(
    { client, minDelay: 0.01, maxDelay: 0.1, maxWaitTime: 60 },
    { TableName },
  );
}

/** dynalite as it comes, in memory, with no table. */
export async function startDynalite() {
  const server = dynalite({ createTableMs: 0 });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
    },
  };
}

export async function startTable() {
  const running = await startDynalite();
  const client = clientAt(running);
  await createTable(client, TABLE_NAME);
  client.destroy();
  return running;
}

export type Table = Awaited<ReturnType<typeof startTable>>;
