import { once } from 'node:events';
import { Agent, createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Endpoint } from './dynamodb';

export type Fault =
  /** The call never reaches the table, and its connection breaks. */
  | 'drop'
  /** The call never reaches the table, and is answered as DynamoDB does when it is too busy. */
  | 'throttle'
  /** The call is carried out, and its connection breaks before the reply. */
  | 'lose-reply'
  /** The call is carried out, and its connection breaks in the middle of the reply. */
  | 'cut-reply'
  /** The call is carried out and never answered, so that its sender times out. */
  | 'silence';

export interface Call {
  /** `PutItem`, `Query` and so on. */
  operation: string;
  /** The item or the partition that it names, or else empty. */
  pk: string;
  sk: string;
  /** The SDK's tries of one call share this. */
  id: string;
}

/** A rule delays a call by taking its time to answer. */
export type Rule = (call: Call) => Fault | undefined | Promise<Fault | undefined>;

function callOf({ headers }: IncomingMessage, body: Buffer): Call {
  const { Item, Key, ExpressionAttributeValues: values } = JSON.parse(body.toString());
  const { pk = values?.[':pk'], sk } = Item ?? Key ?? {};
  return {
    operation: String(headers['x-amz-target']).split('.')[1],
    pk: pk?.S ?? '',
    sk: sk?.S ?? '',
    id: String(headers['amz-sdk-invocation-id']),
  };
}

function throttle(response: ServerResponse) {
  const __type = 'com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException';
  response.writeHead(400, { 'Content-Type': 'application/x-amz-json-1.0' });
  response.end(JSON.stringify({ __type, message: 'Too many calls' }));
}

/** Stands before a running dynalite, on loopback. Give `databaseAt(proxy)` to a server as `data`. */
export async function startProxy({ endpoint }: Endpoint) {
  const agent = new Agent({ keepAlive: true });

  async function relay(incoming: IncomingMessage, response: ServerResponse) {
    const body = await buffer(incoming);
    const fault = await proxy.rule?.(callOf(incoming, body));
    if (fault) proxy.faults[fault] = (proxy.faults[fault] ?? 0) + 1;
    if (fault === 'drop') return response.destroy();
    if (fault === 'throttle') return throttle(response);

    const sent = request(endpoint, { method: 'POST', headers: incoming.headers, agent }).end(body);
    const [reply] = await once(
      sent.on('error', () => response.destroy()),
      'response',
    );
    const answer = await buffer(reply);
    if (fault === 'lose-reply') return response.destroy();
    if (fault === 'silence') return;
    response.writeHead(reply.statusCode, reply.headers);
    if (fault === 'cut-reply') response.write(answer.subarray(0, -1), () => response.destroy());
    else response.end(answer);
  }

  const underWay = new Set<Promise<unknown>>();
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    const relayed = relay(incoming, response)
      .catch(() => response.destroy())
      .finally(() => underWay.delete(relayed));
    underWay.add(relayed);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const proxy = {
    endpoint: `http://127.0.0.1:${port}`,
    /** Without one, every call passes. */
    rule: undefined as Rule | undefined,
    /** How often each fault has been dealt. */
    faults: {} as Partial<Record<Fault, number>>,

    /** Deals `fault` to the next calls that match, `times` at most. */
    spoil(matches: (call: Call) => boolean, fault: Fault, times = Infinity) {
      proxy.rule = (call) => (matches(call) && times-- > 0 ? fault : undefined);
    },
    /** Keeps the next call that matches from the table, with its further tries, until `release`. */
    hold(matches: (call: Call) => boolean) {
      let release = () => {};
      const released = new Promise<undefined>((done) => (release = () => done(undefined)));
      const reached = new Promise<void>((done) => {
        let held: string | undefined;
        proxy.rule = (call) => {
          if (matches(call)) held ??= call.id;
          if (call.id !== held) return undefined;
          done();
          return released;
        };
      });
      return { reached, release };
    },
    /** Resolves when no call is on its way to the table. */
    async idle() {
      while (underWay.size > 0) await Promise.all(underWay);
    },
    async stop() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      agent.destroy();
      await closed;
    },
  };
  return proxy;
}

export type Proxy = Awaited<ReturnType<typeof startProxy>>;
