import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { listen, untilDone } from './processes';

export const LATENCY = 150;
const BYTES_A_MILLISECOND = 1_600_000 / 8 / 1000;
const PIECE = 4096;

/**
 * Stands before a server as a poor connection would: each request takes `latency` longer, and all
 * answers share 1.6 Mbit/s. The browser's own throttle would let its service worker's requests through.
 */
export async function startSlowLink(target: string, latency = LATENCY) {
  let freeAt = 0;
  const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    const { method, headers, url: path } = request;
    const body = await buffer(request);
    await pause(latency);
    const [answer] = await once(forward(target + path, { method, headers }).end(body), 'response');
    const content = await buffer(answer);
    response.writeHead(answer.statusCode, answer.headers);
    for (let sent = 0; sent < content.length; sent += PIECE) {
      const piece = content.subarray(sent, sent + PIECE);
      freeAt = Math.max(freeAt, performance.now()) + piece.length / BYTES_A_MILLISECOND;
      await pause(freeAt - performance.now());
      response.write(piece);
    }
    response.end();
  });
  untilDone({ stop: () => server.close().closeAllConnections() });
  return listen(server);
}
