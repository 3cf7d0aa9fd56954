import { createHash } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { allRoutes, type FullRoute } from '../../shared/contract/routes';
import { asciiJson } from '../../shared/kernel/json';
import { id } from '../../shared/kernel/schemas';
import { deviceTokens, identify } from '../features/players';
import { jsonResponse } from '../platform/http/compress';
import type { Caller } from '../platform/http/endpoint';
import { checkHost, checkOrigin, limitWrites } from '../platform/http/guards';
import { SECURITY_HEADERS } from '../platform/http/headers';
import { checkDeclaredSize, jsonBody, parsed } from '../platform/http/parse';
import { problemResponse } from '../platform/http/problems';
import { Refusal } from '../platform/refusal';
import type { Endpoint } from '../platform/services/feature';
import { errorFields, type Services } from '../platform/services/services';
import { DamagedLog } from '../platform/store/damage';
import { refusalFor } from '../platform/store/faults';

// A shared tablet must never serve one player another's view.
const API_HEADERS = { ...SECURITY_HEADERS, 'Cache-Control': 'no-store' };

export function createApp(services: Services): Hono {
  const { settings, logger, features } = services;
  const countWrite = limitWrites(services);
  const app = new Hono();

  async function respond(
    route: FullRoute,
    endpoint: Endpoint<Services>,
    c: Context,
  ): Promise<Response> {
    const isWrite = route.method !== 'GET';
    checkHost(c, settings);
    if (isWrite) checkOrigin(c, settings);
    checkDeclaredSize(c, route);

    const tokens = deviceTokens(c);
    if (!route.forAnyone && tokens.length === 0) throw new Refusal('not-signed-in');
    const params = paramsOf(route, c);
    const [caller, restoring, loaded] = await Promise.allSettled([
      route.forAnyone ? null : callerOf(services, route, c, tokens),
      services.isRestoring(),
      endpoint.load?.(services, params as never),
    ]);
    if (valueOf(restoring)) throw new Refusal('restoring');
    const acting = valueOf(caller);
    if (isWrite && acting) countWrite(acting.signedInAs);

    const query = route.query && parsed(route.query, c.req.query());
    const body = route.body && parsed(route.body, await jsonBody(c));
    const request = { services, c, params, query, body, caller: acting, loaded: valueOf(loaded) };
    const answer = await endpoint.handle(request as never);
    if (answer instanceof Response) return withHeaders(answer);

    const json = route.isFile ? asciiJson(answer) : JSON.stringify(route.answer ? answer : {});
    const headers = {
      ...API_HEADERS,
      'Magpie-Release': settings.release,
      'Magpie-Time': String(services.clock()),
    };
    if (isWrite) return jsonResponse(c, json, route.status ?? 200, headers);

    const ETag = `"${createHash('sha1').update(`${settings.release} ${acting?.playerId} ${json}`).digest('base64url')}"`;
    // A proxy that compresses the answer puts `W/` before its tag.
    if (c.req.header('If-None-Match')?.includes(ETag))
      return c.body(null, 304, { ...headers, ETag });
    // Where a proxy has dropped that header, it would not expect a 304.
    if (c.req.header('Magpie-Known')?.includes(ETag))
      return c.body(null, 204, { ...headers, ETag });
    return jsonResponse(c, json, 200, { ...headers, ETag });
  }

  const endpoints = features.flatMap((feature) => feature.endpoints);
  for (const route of allRoutes()) {
    const endpoint = endpoints.find(({ name }) => name === route.name);
    if (!endpoint) throw new Error(`No feature serves ${route.name}`);
    app.on(route.method, route.path.replace(/\{(\w+)\}/g, ':$1'), (c) =>
      respond(route, endpoint, c),
    );
  }
  app.notFound(() => withHeaders(problemResponse(new Refusal('no-such-route'))));
  app.onError((error, c) => {
    if (!(error instanceof Refusal) || error instanceof DamagedLog) {
      logger.error('A request failed', {
        method: c.req.method,
        route: c.req.routePath,
        ...errorFields(error),
      });
    }
    return withHeaders(
      problemResponse(error instanceof Refusal ? error : new Refusal(refusalFor(error))),
    );
  });
  return app;
}

/** A path with an id that could never exist names nothing. */
function paramsOf(route: FullRoute, c: Context): unknown {
  const result = route.params.safeParse(c.req.param());
  if (!result.success) throw new Refusal('no-such-route');
  return result.data;
}

async function callerOf(
  { store }: Services,
  route: FullRoute,
  c: Context,
  tokens: string[],
): Promise<Caller> {
  const named =
    c.req.header('Magpie-Player') || (route.mediaType && c.req.query('as')) || undefined;
  if (named !== undefined && !id.safeParse(named).success) throw new Refusal('not-your-player');
  return identify(store, tokens, named);
}

function valueOf<Value>(result: PromiseSettledResult<Value>): Value {
  if (result.status === 'rejected') throw result.reason;
  return result.value;
}

function withHeaders(response: Response): Response {
  for (const [name, value] of Object.entries(API_HEADERS))
    if (!response.headers.has(name)) response.headers.set(name, value);
  return response;
}
