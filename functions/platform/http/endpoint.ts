import type { Context } from 'hono';
import type { Person } from '../../../shared/kernel/person';
import type {
  AnswerOf,
  BodyOf,
  IsForAnyone,
  ParamsOf,
  QueryOf,
  RouteName,
} from '../../../shared/contract/routes';
import type { Endpoint } from '../services/feature';
import type { Services } from '../services/services';

export interface Caller {
  /** The player who acts. */
  playerId: string;
  /** The player signed in on the device: the same one, or their helper. */
  signedInAs: string;
  deviceId: string;
  /** That of the player who acts, if the sign-in check has read it. */
  profile?: Person;
}

/** A player, and whoever is signed in for them. */
export type Actor = Pick<Caller, 'playerId' | 'signedInAs'>;

interface Asked<Name extends RouteName, Loaded> {
  services: Services;
  c: Context;
  params: ParamsOf<Name>;
  query: QueryOf<Name>;
  body: BodyOf<Name>;
  caller: IsForAnyone<Name> extends true ? null : Caller;
  loaded: Loaded;
}

type Handler<Name extends RouteName, Loaded> = (
  request: Asked<Name, Loaded>,
) => Promise<AnswerOf<Name> extends undefined ? unknown : AnswerOf<Name>>;

/** The code for a route of the table. If the route has no `answer`, only a `Response` is passed on. */
export function serve<Name extends RouteName>(
  name: Name,
  handle: Handler<NoInfer<Name>, undefined>,
): Endpoint<Services> {
  return { name, handle };
}

/** As `serve`, for routes that need what `load` reads. It runs beside the sign-in check. */
export function serveWith<Loaded>(
  load: (services: Services, params: { id: string }) => Promise<Loaded>,
): <Name extends Extract<RouteName, `${string}{id}${string}`>>(
  name: Name,
  handle: Handler<NoInfer<Name>, Loaded>,
) => Endpoint<Services> {
  return (name, handle) => ({ name, load, handle });
}
