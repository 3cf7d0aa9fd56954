import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Profile } from '../../../shared/contract/players';
import { COOKIE } from '../../../shared/contract/route';
import { DAY, SECOND } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { addToDevice } from './devices';
import { profileOf, type Player } from './players';

// A browser sends a host's cookies to every port. So the cookie is a list of tokens, one for each
// Magpie on that host, and each keeps those of the others.

/** The longest that browsers allow. Each visit renews it. */
const LIFETIME = 400 * DAY;
const MOST_TOKENS = 5;
/** What is longer is no Magpie's, and would be sent back in a header too large to be read. */
const LONGEST_TOKEN = 200;

export function deviceTokens(c: Context): string[] {
  return (getCookie(c, COOKIE) ?? '')
    .split('.')
    .filter((it) => it && it.length <= LONGEST_TOKEN)
    .slice(0, MOST_TOKENS);
}

export function keepDeviceTokens(
  { settings }: Services,
  c: Context,
  tokens: readonly string[],
): void {
  setCookie(c, COOKIE, tokens.slice(0, MOST_TOKENS).join('.'), {
    httpOnly: true,
    sameSite: 'Lax',
    secure: settings.address.startsWith('https:'),
    path: '/',
    maxAge: LIFETIME / SECOND,
  });
}

/** Signs a player in on the browser that sent this request. */
export async function signInHere(services: Services, c: Context, player: Player): Promise<Profile> {
  const browser = { tokens: deviceTokens(c), userAgent: c.req.header('User-Agent') ?? '' };
  keepDeviceTokens(services, c, await addToDevice(services, browser, player.id));
  return profileOf(player);
}
