import { useNavigate } from '@solidjs/router';
import { createResource, Show, type JSX } from 'solid-js';
import type { GameSummary } from '../../../shared/contract/games';
import type { IconName } from '../../../shared/kernel/icons';
import { SECOND } from '../../../shared/kernel/time';
import { GameRow, needsMe } from '../../game/GameRow';
import { createAction } from '../../lib/action';
import { api, command } from '../../lib/api';
import { chosenFamily } from '../../lib/families';
import { distinct, everyPage } from '../../lib/pages';
import { createPoll } from '../../lib/poll';
import { me } from '../../lib/session';
import { isSpokenTo } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import { TournamentRows } from '../tournaments';
import './home.css';

const t = wordsOf('lobby', 'room', 'runs');

/** All that is under way, and the ways to begin something and to look back. */
export function Games(): JSX.Element {
  const home = createPoll('GET /api/me/home', {
    query: { family: chosenFamily() },
    fastest: 10 * SECOND,
  });
  const [further] = createResource(
    () => home.value()?.hasMore,
    async () => {
      const query = { status: 'unfinished' } as const;
      const [duels, games] = await Promise.all([
        everyPage((next) => api('GET /api/me/duels', { query: { ...query, next } })),
        everyPage((next) => api('GET /api/me/games', { query: { ...query, next } })),
      ]);
      return [...duels.flatMap((page) => page.duels), ...games.flatMap((page) => page.games)];
    },
  );
  const all = (): GameSummary[] => distinct([...(home.value()?.games ?? []), ...(further() ?? [])]);
  const others = (isOver: boolean): GameSummary[] =>
    all().filter((game) => !needsMe(game) && (game.status === 'finished') === isOver);

  return (
    <Page title={t('home.toGames')}>
      <nav class="shortcuts" aria-label={t('home.toGames')}>
        <Shortcut href="/new" icon="dice" label={t('home.newGame')} />
        <Show when={!me()?.child}>
          <Shortcut href="/tournaments/new" icon="flags" label={t('home.tournament')} />
        </Show>
        <Shortcut href="/daily" icon="calendar" label={t('daily.title')} />
        <Practise />
        <Shortcut href="/past" icon="replay" label={t('home.past')} />
        <Shortcut href="/rules" icon="help" label={t('home.rules')} />
      </nav>
      <Problem error={home.error()} />
      <List title={t('home.yourTurn')} games={all().filter(needsMe)} />
      <Show when={home.value()?.tournaments.length}>
        <TournamentRows tournaments={home.value()?.tournaments ?? []} />
      </Show>
      <List title={t('home.waiting')} games={others(false)} />
      <List title={t('home.finished')} games={others(true)} />
    </Page>
  );
}

function List(props: { title: string; games: GameSummary[] }): JSX.Element {
  return (
    <Show when={props.games.length > 0}>
      <section class="stack tight">
        <h2>{props.title}</h2>
        <Rows each={props.games} idOf={({ id }) => id}>
          {(game) => <GameRow game={game()} />}
        </Rows>
      </section>
    </Show>
  );
}

function Shortcut(props: { href: string; icon: IconName; label: string }): JSX.Element {
  return (
    <a class="button" href={props.href}>
      <Icon name={props.icon} /> {props.label}
    </a>
  );
}

export function Practise(): JSX.Element {
  const navigate = useNavigate();
  const practise = createAction(async () => {
    const { id } = await command('POST /api/practice', {
      body: { game: isSpokenTo() ? 'match' : 'steal' },
    });
    navigate(`/games/${id}`);
  });
  return (
    <>
      <button class="button" aria-busy={practise.busy()} onClick={practise.run}>
        <Icon name="brain" /> {t('home.playNow')}
      </button>
      <Problem error={practise.error()} />
    </>
  );
}
