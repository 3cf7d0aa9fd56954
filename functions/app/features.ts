import { album } from '../features/album';
import { backups } from '../features/backups';
import { channels } from '../features/channels';
import { contests } from '../features/contests';
import { daily } from '../features/daily';
import { duels } from '../features/duels';
import { families } from '../features/families';
import { games } from '../features/games';
import { home } from '../features/home';
import { media } from '../features/media';
import { membership } from '../features/membership';
import { nest } from '../features/nest';
import { notes } from '../features/notes';
import { notices } from '../features/notices';
import { players } from '../features/players';
import { reach } from '../features/reach';
import { relatives } from '../features/relatives';
import { review } from '../features/review';
import { signIn } from '../features/sign-in';
import { tournaments } from '../features/tournaments';
import { serve } from '../platform/http/endpoint';
import { BOOKKEEPING } from '../platform/services/feature';
import type { Feature } from '../platform/services/services';

/** What belongs to no feature. */
const platform: Feature = {
  endpoints: [
    serve('GET /api/health', async ({ services }) => ({
      status: 'ready' as const,
      release: services.settings.release,
    })),
    serve(
      'GET /api/openapi.json',
      async () => (await import('../platform/http/openapi')).DESCRIPTION,
    ),
  ],
  items: {
    ' timer#': BOOKKEEPING,
    ' failing': BOOKKEEPING,
    ' given-up': BOOKKEEPING,
    ' idle#': BOOKKEEPING,
    'player# rollup#': { exported: null, erased: 'removed', isDerived: true },
    'allowance# allowance': BOOKKEEPING,
    'server keys': BOOKKEEPING,
    'server pulse': BOOKKEEPING,
    'server restore': BOOKKEEPING,
    'server upgrade': BOOKKEEPING,
  },
};

/** Each imports only from those before it. */
export const FEATURES: readonly Feature[] = [
  platform,
  players,
  membership,
  media,
  album,
  reach,
  channels,
  notices,
  contests,
  games,
  review,
  duels,
  tournaments,
  notes,
  families,
  daily,
  nest,
  home,
  signIn,
  relatives,
  backups,
];
