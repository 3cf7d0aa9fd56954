import * as z from 'zod/mini';
import { ALBUM_ROUTES } from './album';
import { BACKUP_ROUTES } from './backups';
import { DAILY_ROUTES } from './daily';
import { DUEL_ROUTES } from './duels';
import { FAMILY_ROUTES } from './families';
import { GAME_ROUTES } from './games';
import { HOME_ROUTES } from './home';
import { MEDIA_ROUTES } from './media';
import { NEST_ROUTES } from './nest';
import { NOTE_ROUTES } from './notes';
import { NOTICE_ROUTES } from './notices';
import { PLAYER_DATA_ROUTES } from './player-data';
import { PLAYER_ROUTES } from './players';
import { REACH_ROUTES } from './reach';
import { RELATIVE_ROUTES } from './relatives';
import { REVIEW_ROUTES } from './review';
import { spellOut, type Route, type Routes, type SpelledOut } from './route';
import { SIGN_IN_ROUTES } from './sign-in';
import { TOURNAMENT_ROUTES } from './tournaments';

/** Every route. The server, the client and the OpenAPI description are all typed by this table. */
export const ROUTES = {
  'GET /api/health': {
    summary: 'Whether the server is ready',
    forAnyone: true,
    answer: z.object({ status: z.literal('ready'), release: z.string() }),
  },
  'GET /api/openapi.json': {
    summary: 'This description',
    forAnyone: true,
    answer: z.record(z.string(), z.unknown()),
  },
  ...PLAYER_ROUTES,
  ...REACH_ROUTES,
  ...MEDIA_ROUTES,
  ...ALBUM_ROUTES,
  ...GAME_ROUTES,
  ...NOTE_ROUTES,
  ...NOTICE_ROUTES,
  ...SIGN_IN_ROUTES,
  ...REVIEW_ROUTES,
  ...DUEL_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...FAMILY_ROUTES,
  ...NEST_ROUTES,
  ...DAILY_ROUTES,
  ...HOME_ROUTES,
  ...RELATIVE_ROUTES,
  ...PLAYER_DATA_ROUTES,
  ...BACKUP_ROUTES,
} satisfies Routes;

type AllRoutes = typeof ROUTES;
export type RouteName = keyof AllRoutes;

type Part<Name extends RouteName, Key extends keyof Route> = Name extends unknown
  ? AllRoutes[Name] extends Record<Key, infer Schema>
    ? z.output<Schema>
    : undefined
  : never;

export type BodyOf<Name extends RouteName> = Part<Name, 'body'>;
export type QueryOf<Name extends RouteName> = Part<Name, 'query'>;
export type AnswerOf<Name extends RouteName> = Part<Name, 'answer'>;
export type ParamsOf<Path> = Path extends `${string}{${infer Param}}${infer Rest}`
  ? Record<Param, string> & ParamsOf<Rest>
  : object;
export type IsForAnyone<Name extends RouteName> = AllRoutes[Name] extends { forAnyone: true }
  ? true
  : false;

export type FullRoute = SpelledOut<RouteName>;

export function allRoutes(): FullRoute[] {
  return spellOut(ROUTES);
}
