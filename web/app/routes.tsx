import type { RouteDefinition } from '@solidjs/router';
import { Show, type Component } from 'solid-js';
import { albumScreens } from '../features/album';
import { backupScreens } from '../features/backups';
import { contestScreens } from '../features/contests';
import { dailyScreens } from '../features/daily';
import { duelScreens } from '../features/duels';
import { familyScreens } from '../features/families';
import { gameScreens } from '../features/games';
import { homeScreens } from '../features/home';
import { nestScreens } from '../features/nest';
import { noticeScreens } from '../features/notices';
import { relativeScreens } from '../features/relatives';
import { reviewScreens } from '../features/review';
import { ruleScreens } from '../features/rules';
import { SignedOut, signInScreens } from '../features/sign-in';
import { tournamentScreens } from '../features/tournaments';
import type { Audience, Screen } from '../lib/screens';
import { me } from '../lib/session';
import { GrownUp } from '../ui/GrownUp';
import { NotFound } from '../ui/Page';

/** A screen that needs a player. It starts afresh when the player changes, and offers ways in when there is none. */
function forPlayers(Guarded: Component): Component {
  return () => (
    <Show when={me()?.id} keyed fallback={<SignedOut />}>
      {(playerId) => playerId && <Guarded />}
    </Show>
  );
}

/** As `forPlayers`, and behind the grown-up check where a child plays. */
function forGrownUps(Guarded: Component): Component {
  return forPlayers(() => (
    <GrownUp page>
      <Guarded />
    </GrownUp>
  ));
}

const GUARDS: Record<Audience, (screen: Component) => Component> = {
  anyone: (screen) => screen,
  players: forPlayers,
  'grown-ups': forGrownUps,
};

const SCREENS: Screen[] = [
  ...homeScreens,
  ...contestScreens,
  ...gameScreens,
  ...duelScreens,
  ...familyScreens,
  ...dailyScreens,
  ...nestScreens,
  ...albumScreens,
  ...signInScreens,
  ...ruleScreens,
  ...noticeScreens,
  ...reviewScreens,
  ...tournamentScreens,
  ...relativeScreens,
  ...backupScreens,
  ['*', 'anyone', NotFound],
];

export const ROUTES: RouteDefinition[] = SCREENS.map(([path, audience, component]) => ({
  path,
  component: GUARDS[audience](component),
}));
