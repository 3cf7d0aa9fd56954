import { SECOND } from '../../../shared/kernel/time';
import { errorCode } from '../../hosts/local/user-error';
import { isLoopbackName } from '../../platform/http/guards';
import type { Installation } from '../installation/installation';
import { fault, note, ok, type Finding } from './finding';

export async function checkAddress({ address, live, region }: Installation): Promise<Finding[]> {
  if (!live) return [note(`No server is running on this folder, so ${address} was not tried.`)];
  const advice = region
    ? 'With a domain of your own, check that its DNS record points at the CloudFrontDomain of the stack.'
    : 'Give doctor the same --port, --host and --public-url as magpie serve, and check any proxy.';
  return visitAddress(address, advice);
}

/** Visits the address as a browser would. */
export async function visitAddress(address: string, advice: string): Promise<Finding[]> {
  try {
    const trouble = await troubleAt(address, advice);
    return trouble ? [fault(trouble)] : [ok(`Magpie answers at ${address}.`), ...limitsOf(address)];
  } catch (error) {
    const reason = errorCode(error) ?? (error as Error).message;
    return [fault(`Nothing answers at ${address} (${reason}). ${advice}`)];
  }
}

async function troubleAt(address: string, advice: string): Promise<string | null> {
  async function visit(path: string, init?: RequestInit): Promise<[number, string]> {
    const signal = AbortSignal.timeout(15 * SECOND);
    const response = await fetch(address + path, { ...init, redirect: 'manual', signal });
    return [response.status, await response.text()];
  }
  const wrongSetting = `The server does not know ${address} as its address, so it refuses every move. Start it with --public-url ${address}`;

  const [status, health] = await visit('/api/health');
  if (health.includes('"foreign-host"')) return wrongSetting;
  if (health.includes('"urn:magpie:')) return `Magpie is at ${address}, but not ready (${status}).`;
  if (!health.includes('"status":"ready"'))
    return `What answers at ${address} (${status}) is not Magpie's API. ${advice}`;

  // The origin is checked before the body, so this empty write is refused either way.
  const [, write] = await visit('/api/sign-in', { method: 'POST', headers: { Origin: address } });
  if (write.includes('"foreign-origin"')) return wrongSetting;

  const [pageStatus] = await visit('/');
  return pageStatus === 200
    ? null
    : `The API answers at ${address}, but the page does not (${pageStatus}).`;
}

const TAILNET =
  'This computer reaches a ts.net name inside its tailnet, even with Funnel off. Try it from a phone on mobile data.';
const MAC_TAILSCALE =
  'The Tailscale app for Mac runs only once someone has logged in. After a restart, nobody gets in until then.';

export function isTailnet(address: string): boolean {
  return new URL(address).hostname.endsWith('.ts.net');
}

function limitsOf(address: string): Finding[] {
  const { protocol, hostname } = new URL(address);
  if (isTailnet(address))
    return [note(TAILNET), ...(process.platform === 'darwin' ? [note(MAC_TAILSCALE)] : [])];
  if (protocol === 'https:') return [];
  return [
    note(
      isLoopbackName(hostname)
        ? 'Only this computer can open that address.'
        : 'Browsers allow push notices only on https. Put an https proxy in front, and set --public-url.',
    ),
  ];
}
