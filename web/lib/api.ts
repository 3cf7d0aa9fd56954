import { createSignal } from 'solid-js';
import type { Problem } from '../../shared/contract/problem';
import type { AnswerOf, BodyOf, ParamsOf, QueryOf, RouteName } from '../../shared/contract/routes';
import { LIMITS } from '../../shared/kernel/limits';
import type { RefusalCode } from '../../shared/kernel/refusals';
import { SECOND } from '../../shared/kernel/time';
import { hearTime } from './clock';
import { noteName } from './names';
import { messageIfLoaded, t } from './words';

type Has<Key extends string, Value> = undefined extends Value
  ? unknown
  : object extends Value
    ? Partial<Record<Key, Value>>
    : Record<Key, Value>;

export interface CallOptions {
  /** The player to act for, if not the one at the screen. Null names nobody. */
  as?: string | null;
  headers?: Record<string, string>;
  /** The body, for a route that takes an upload. */
  file?: Blob;
  /** Whether to send it again until the server answers. By default a GET is, and no other. */
  isRepeated?: boolean;
}

type Target<Name extends RouteName> = CallOptions &
  Has<'params', ParamsOf<Name>> &
  Has<'query', QueryOf<Name>>;

/** What a route of the contract takes. The server wants a body even if all its fields are optional. */
export type Input<Name extends RouteName> = Target<Name> &
  (undefined extends BodyOf<Name> ? unknown : { body: BodyOf<Name> });

export type Args<Given> = object extends Given ? [input?: Given] : [input: Given];

export type CommandRoute = {
  [Name in RouteName]: 'commandId' extends keyof BodyOf<Name> ? Name : never;
}[RouteName];

export type Fields<Name extends RouteName> = Omit<BodyOf<Name>, 'commandId'>;

type AnyInput = CallOptions & {
  params?: Record<string, string>;
  query?: Record<string, string | undefined>;
  body?: object;
};

/** The server's refusal, or `offline` (status 0) if no answer of the server's came. */
export class ApiError extends Error {
  constructor(
    readonly code: RefusalCode | 'offline' | 'no-cookies',
    readonly status: number,
    title = '',
    readonly reason?: string,
    readonly detail?: string,
  ) {
    super(title);
  }
}

const PATIENCE = 12 * SECOND;
const SLOW = 3 * SECOND;

const [isOffline, setOffline] = createSignal(false);
/** The id of the player at the screen. */
const [actingId, setActingId] = createSignal<string | null>(null);
/** The release that the server last named. It changes when Magpie is updated. */
const [serverRelease, setServerRelease] = createSignal<string | null>(null);
/** How many requests have waited long for their answer. */
const [slowRequests, setSlowRequests] = createSignal(0);
/** Changes when the server says that this device cannot act as it thought. */
const [lostAccess, loseAccess] = createSignal(undefined, { equals: false });
export { actingId, lostAccess, slowRequests, isOffline, serverRelease, setActingId };

interface Reply<Body> {
  /** Undefined if it has not changed. */
  body: Body | undefined;
  etag: string | null;
}

/** One request. Throws an `ApiError` unless the answer is 2xx or 304. */
export async function request<Name extends RouteName>(
  name: Name,
  input: Input<Name>,
): Promise<Reply<AnswerOf<Name>>> {
  const { params = {}, query = {}, body, as: player = actingId(), ...options } = input as AnyInput;
  const [method, route = ''] = name.split(' ');
  const search = new URLSearchParams(
    Object.entries(query).filter(([, value]) => value) as string[][],
  );
  const path = route.replace(/\{(\w+)\}/g, (_, param: string) =>
    encodeURIComponent(params[param] ?? ''),
  );
  const headers = {
    ...(body !== undefined && { 'Content-Type': 'application/json' }),
    ...(player && { 'Magpie-Player': player }),
    ...options.headers,
  };
  const url = String(search) ? `${path}?${search}` : path;
  const { response, json } = await exchange(url, {
    method,
    headers,
    body: options.file ?? JSON.stringify(body),
  });
  const time = response.headers.get('Magpie-Time');
  if (time) hearTime(Number(time));

  if (response.ok || response.status === 304) {
    setOffline(false);
    setServerRelease((known) => response.headers.get('Magpie-Release') ?? known);
    return { body: json as AnswerOf<Name> | undefined, etag: response.headers.get('ETag') };
  }
  // An error with no code comes from a gateway on the way, not from Magpie.
  const { code, title, reason, detail } = (json ?? {}) as Partial<Problem>;
  const error = code
    ? new ApiError(code as RefusalCode, response.status, title, reason, detail)
    : new ApiError('offline', 0);
  setOffline(isPassing(error));
  if (isRefusal(error, 'not-signed-in', 'not-your-player')) loseAccess();
  throw error;
}

async function exchange(
  url: string,
  init: RequestInit,
): Promise<{ response: Response; json: unknown }> {
  const patience = new AbortController();
  // Made before the `try`, so that a fault of ours is not taken for a lost connection.
  const asked = new Request(url, { ...init, signal: patience.signal });
  let slow = 0;
  const timers = [
    setTimeout(() => setSlowRequests((count) => count + (slow = 1)), SLOW),
    setTimeout(() => patience.abort(), PATIENCE),
  ];
  try {
    const response = await fetch(asked);
    return {
      response,
      json: [204, 304].includes(response.status)
        ? undefined
        : JSON.parse(await response.text(), noteName),
    };
  } catch {
    setOffline(true);
    throw new ApiError('offline', 0);
  } finally {
    timers.forEach(clearTimeout);
    setSlowRequests((count) => count - slow);
  }
}

/** Calls a route of the contract. */
export async function api<Name extends RouteName>(
  name: Name,
  ...[input]: Args<Input<Name>>
): Promise<AnswerOf<Name>> {
  const { as = actingId(), isRepeated = name.startsWith('GET') } = input ?? {};
  for (let wait = SECOND / 2; ; wait = Math.min(2 * wait, 4 * SECOND)) {
    try {
      return (await request(name, { ...input, as } as Input<Name>)).body as AnswerOf<Name>;
    } catch (error) {
      if (!isRepeated || !isPassing(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Calls a route with a new `commandId`, which makes it safe to repeat until the server answers. */
export function command<Name extends CommandRoute>(
  name: Name,
  input: Target<Name> & Has<'body', Fields<Name>>,
): Promise<AnswerOf<Name>> {
  const body = { commandId: newId(), ...(input as AnyInput).body };
  return api(name, ...([{ ...input, body, isRepeated: true }] as Args<Input<Name>>));
}

/** Whether trying again may help. */
export function isPassing(error: unknown): boolean {
  return isRefusal(error, 'offline', 'try-again');
}

export function isRefusal(error: unknown, ...codes: ApiError['code'][]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}

/** `crypto.randomUUID` is missing over plain http, which is how a home network is reached. */
export function newId(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))]
    .map((byte) => (byte % 16).toString(16))
    .join('');
  return digits.replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-');
}

export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return t('app.failed');
  if (error.code === 'offline') return t('app.unreachable');
  return (
    messageIfLoaded(`reason.${error.reason}`) ??
    messageIfLoaded(`error.${error.code}`, LIMITS) ??
    error.message
  );
}
