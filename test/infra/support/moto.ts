import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../support/process';

/** `npm run test:long` runs the bundles once more with this set, where moto is installed. */
export const IS_ON_MOTO = process.env.MAGPIE_TEST_STORE === 'moto';

/** A second opinion on DynamoDB, with a stream of its own. */
export async function startMoto() {
  const port = await freePort();
  const child = spawn('moto_server', ['-H', '127.0.0.1', '-p', String(port)]);
  const closed = once(child, 'close');
  await new Promise((ready, fail) => {
    child.stderr.on('data', (text) => /Running on/.test(text) && ready(null));
    closed.then(() => fail(new Error('moto stopped')), fail);
  });
  child.stdout.resume();
  const endpoint = `http://127.0.0.1:${port}`;

  async function call(operation: string, input: object) {
    const response = await fetch(endpoint, {
      method: 'POST',
      body: JSON.stringify(input),
      headers: {
        'Content-Type': 'application/x-amz-json-1.0',
        'X-Amz-Target': `DynamoDBStreams_20120810.${operation}`,
        Authorization:
          'AWS4-HMAC-SHA256 Credential=test/20270101/eu-west-1/dynamodb/aws4_request, Signature=0',
      },
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  let ShardIterator: string;
  return {
    endpoint,
    async follow(TableName: string) {
      const [{ StreamArn }] = (await call('ListStreams', { TableName })).Streams;
      const [{ ShardId }] = (await call('DescribeStream', { StreamArn })).StreamDescription.Shards;
      ({ ShardIterator } = await call('GetShardIterator', {
        StreamArn,
        ShardId,
        ShardIteratorType: 'TRIM_HORIZON',
      }));
    },
    async newRecords() {
      const { Records, NextShardIterator } = await call('GetRecords', { ShardIterator });
      ShardIterator = NextShardIterator;
      return Records;
    },
    async stop() {
      child.kill();
      await closed;
    },
  };
}
