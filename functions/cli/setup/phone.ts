import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { MINUTE } from '../../../shared/kernel/time';
import { isServed } from '../../hosts/local/folder';
import { errorCode } from '../../hosts/local/user-error';
import { isTailnet } from '../doctor/check-address';
import { fault, note, ok, type Finding } from '../doctor/finding';
import type { FolderOptions } from '../installation/server-options';

const PATIENCE = 5 * MINUTE;

/**
 * This computer may reach its own address where nobody else can, as inside a tailnet. So it waits for one visit from outside,
 * to a page that no crawler would find.
 */
export async function awaitPhone(
  { data, host, port, publicUrl = '' }: FolderOptions,
  signal = AbortSignal.timeout(PATIENCE),
): Promise<Finding> {
  const path = `/${randomInt(1000, 10_000)}`;
  if (isServed(data))
    return note(`On a phone with its Wi-Fi off, open ${publicUrl}, and see that Magpie shows.`);

  const server = createServer(({ url, headers }, response) => {
    const isInside = isTailnet(publicUrl) && !headers['tailscale-funnel-request'];
    const text = isInside
      ? 'This visit came from inside your tailnet. Turn Tailscale off on this phone, and try again.'
      : 'It works. Go back to the computer.';
    response.writeHead(url === path ? 200 : 404, {
      'Content-Type': 'text/plain',
      'Cache-Control': 'no-store',
    });
    response.end(
      url === path ? text : 'Not found',
      () => url === path && !isInside && server.emit('visited'),
    );
  });
  try {
    await once(server.listen(port, host), 'listening');
    console.log(
      `On a phone with its Wi-Fi and any VPN off, open ${publicUrl}${path}\nWaiting for up to five minutes. Ctrl+C skips this.`,
    );
    await once(server, 'visited', { signal });
    return ok('A visit came through. Your family can get in.');
  } catch (error) {
    return fault(
      signal.aborted
        ? `No visit came, so your family may not be able to open ${publicUrl}.`
        : `Cannot listen on port ${port} (${errorCode(error)}).`,
    );
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
