import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { loadGame } from '../../../functions/features/contests';
import { createLog } from '../../../functions/platform/store/log';
import { newClient, type Client } from '../../support/client';
import { peekingMove } from '../../support/moves';
import { runMagpie } from '../../support/process';
import { seededLot } from '../../support/random';
import { close, listen, startAws } from './aws';
import { startFunction } from './lambda';
import { matches, TABLE_NAME, type Template } from './template';

const GATEWAY_HOST = 'abc123.execute-api.test';

/** Does on loopback what a deploy of the template would: its table, its keys, and its functions wired up. */
export async function startCloud(template: Template) {
  const aws = await startAws();
  const store = await aws.createTable(TABLE_NAME, template.one('DynamoDB::Table').Properties);
  aws.stacks.set('Magpie', template.outputs);
  const clock = { ahead: 0 };
  const [keys, api, worker] = ['Keys', 'Api', 'Worker'].map((name) =>
    startFunction(template, name, aws, clock),
  );
  await keys.invoke({});

  let requests = 0;
  const gateway = createServer(async (request, response) => {
    const { cookie, ...headers } = request.headers;
    const [rawPath, rawQueryString = ''] = request.url!.split('?');
    const body = await buffer(request);
    const isBase64Encoded =
      requests++ % 3 === 0 || /^(image|audio)/.test(headers['content-type'] ?? '');
    const answer = await api.invoke({
      version: '2.0',
      routeKey: 'ANY /api/{proxy+}',
      rawPath,
      rawQueryString,
      cookies: cookie && ['theme=dark', cookie],
      headers: {
        ...headers,
        host: GATEWAY_HOST,
        origin: headers.origin ?? template.outputs.Address,
      },
      requestContext: { domainName: GATEWAY_HOST, http: { method: request.method, path: rawPath } },
      body: body.length > 0 ? body.toString(isBase64Encoded ? 'base64' : 'utf8') : undefined,
      isBase64Encoded,
    });
    response.writeHead(answer.statusCode, {
      ...answer.headers,
      'Set-Cookie': answer.cookies ?? [],
    });
    response.end(Buffer.from(answer.body, answer.isBase64Encoded ? 'base64' : 'utf8'));
  });
  const url = await listen(gateway);

  const { FilterCriteria, BatchSize } = template.one('Lambda::EventSourceMapping').Properties;
  const patterns = FilterCriteria.Filters.map(({ Pattern }) => JSON.parse(Pattern));
  const lot = seededLot(4);
  const log = createLog(store, Date.now);

  const cloud = {
    aws,
    store,
    clock,
    keys,
    api,
    worker,
    client: () => newClient(() => url),
    magpie: (...args: string[]) =>
      runMagpie([...args, '--stack', 'Magpie'], { env: aws.environment() }),
    /** The secret state. */
    game: async (id: string) => (await loadGame({ log } as never, id))!,

    /** Takes the waiting records that pass the template's filter. */
    takeRecords: () =>
      aws.stream.splice(0).filter((record) => patterns.some((it) => matches(it, record))),

    /** Gives the worker each record twice, shuffled, until its own writes bring no more. */
    async deliver() {
      for (let rounds = 0; rounds < 100; rounds++) {
        const records = cloud.takeRecords().flatMap((record) => [record, record]);
        if (records.length === 0) return;
        const shuffled = [];
        while (records.length > 0) shuffled.push(...records.splice(lot(records.length), 1));
        while (shuffled.length > 0) {
          const Records = shuffled.splice(0, 1 + lot(Math.min(BatchSize, shuffled.length)));
          const { batchItemFailures } = await worker.invoke({ Records });
          if (batchItemFailures.length > 0) throw new Error(worker.output());
        }
      }
      throw new Error('The worker keeps waking itself');
    },

    sweep: () =>
      worker.invoke({ source: 'aws.events', 'detail-type': 'Scheduled Event', detail: {} }),

    /** Plays to the end, with the worker woken by the stream alone. */
    async playOut(id: string, players: Client[]) {
      for (let moves = 0; moves < 500; moves++) {
        await cloud.deliver();
        const game = await cloud.game(id);
        if (!game.turn) return;
        const player = players.find((it) => it.id === game.seats[game.turn.seat].playerId);
        if (!player) throw new Error('A bot has not moved');
        const move = { expectedVersion: game.latest.version, move: peekingMove(game) };
        await player.command(`/api/games/${id}/moves`, move);
      }
      throw new Error('The game did not end');
    },

    async stop() {
      await Promise.all([keys.stop(), api.stop(), worker.stop(), close(gateway)]);
      await aws.stop();
    },
  };
  return cloud;
}

export type Cloud = Awaited<ReturnType<typeof startCloud>>;
