import { createMemo, createResource, Show, type JSX } from 'solid-js';
import type { GameSummary } from '../../../shared/contract/games';
import type { HomeView } from '../../../shared/contract/home';
import { notesPath } from '../../../shared/kernel/places';
import { GameRow, needsMe } from '../../game/GameRow';
import { api } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { distinct, everyPage } from '../../lib/pages';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Page } from '../../ui/Page';
import { Rows } from '../../ui/Rows';

const t = wordsOf('lobby', 'room');

export function Games(props: { title: string; games: GameSummary[] }): JSX.Element {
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

/** A row stays when its notes are read further down, or all below it would jump. */
export function UnreadRows(props: { home: HomeView }): JSX.Element {
  const places = createMemo((before: HomeView['unread']['places']) => {
    const { places: unread } = props.home.unread;
    return [...before.filter((old) => !unread.some(({ id }) => id === old.id)), ...unread];
  }, []);
  return (
    <Rows each={places()} idOf={({ id }) => id}>
      {(place) => (
        <LinkRow
          href={notesPath(place()) + (place().kind === 'family' ? '' : '#notes')}
          title={t(props.home.unread.isCut ? 'visit.unread.some' : 'visit.unread', {
            count: place().count,
          })}
          hint={nameOf(place().by)}
        >
          <span class="avatar">
            <Icon name="speech" />
          </span>
        </LinkRow>
      )}
    </Rows>
  );
}

/** For one who has more than Home holds. */
export function Unfinished(): JSX.Element {
  const status = 'unfinished';
  const [all] = createResource(async () => {
    const [duels, games] = await Promise.all([
      everyPage((next) => api('GET /api/me/duels', { query: { status, next } })),
      everyPage((next) => api('GET /api/me/games', { query: { status, next } })),
    ]);
    return distinct([
      ...duels.flatMap((page) => page.duels),
      ...games.flatMap((page) => page.games),
    ]);
  });
  return (
    <Page title={t('home.more')}>
      <Games title={t('home.yourTurn')} games={all()?.filter(needsMe) ?? []} />
      <Games title={t('home.waiting')} games={all()?.filter((game) => !needsMe(game)) ?? []} />
    </Page>
  );
}
