import { useSearchParams } from '@solidjs/router';
import { createMemo, createResource, For, Show, untrack, type JSX } from 'solid-js';
import type { GameListQuery } from '../../../shared/contract/games';
import type { HistoryItem } from '../../../shared/contract/home';
import { BOT_LEVELS } from '../../../shared/game/bot-ids';
import { GAMES } from '../../../shared/game/modes/options';
import { OUTCOMES } from '../../../shared/game/outcome';
import { scoreText } from '../../../shared/messages/runs';
import { tell } from '../../../shared/messages/story';
import { reasonOf, stateOf } from '../../game/GameRow';
import { api } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { createPages } from '../../lib/pages';
import { dateText, listOf } from '../../lib/phrases';
import { beatsPar } from '../../lib/runs';
import { me } from '../../lib/session';
import { pathOf, voiceIn } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Select, type Option } from '../../ui/fields';
import { Fold } from '../../ui/Fold';
import { Icon } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { Problem } from '../../ui/Problem';
import './history.css';

const t = wordsOf('review', 'room', 'runs');

const FILTERS = ['opponent', 'game', 'outcome'] as const;
type Filter = (typeof FILTERS)[number];

export function PastGames(): JSX.Element {
  const [query, setQuery] = useSearchParams<Record<Filter, string>>();
  const people = createLoaded('GET /api/me/people', () => ({}));
  const choices = createMemo((): Record<Filter, Option<string>[]> => ({
    opponent: [
      ...(people.value()?.people ?? []).map((it) => ({ value: it.id, label: nameOf(it) })),
      ...BOT_LEVELS.map((level) => ({ value: `bot:${level}`, label: t(`bot.${level}`) })),
    ],
    game: GAMES.map((value) => ({ value, label: t(`game.${value}`) })),
    outcome: OUTCOMES.map((value) => ({ value, label: t(`past.${value}`) })),
  }));

  // The server refuses a value that is none of the choices.
  const chosen = (): GameListQuery =>
    Object.fromEntries(FILTERS.map((name) => [name, query[name]]));

  return (
    <>
      <Fold title={t('past.find')} isOpen={FILTERS.some((name) => untrack(() => query[name]))}>
        <div class="past-filters">
          <For each={FILTERS}>
            {(name) => (
              <Select
                label={t(`past.${name}`)}
                value={query[name] ?? ''}
                options={[{ value: '', label: t(`past.${name}.any`) }, ...choices()[name]]}
                onChange={(value) => setQuery({ [name]: value }, { replace: true })}
              />
            )}
          </For>
        </div>
        <a class="button quiet" href="/open">
          {t('open.title')}
        </a>
      </Fold>
      <div class="past-games stack tight">
        <Show when={chosen()} keyed>
          {(filters) => <History filters={filters} />}
        </Show>
      </div>
    </>
  );
}

function History(props: { filters: GameListQuery }): JSX.Element {
  const query = untrack(() => props.filters);
  const pageAt = (next?: string) => api('GET /api/me/history', { query: { ...query, next } });
  const [first] = createResource(() => pageAt());
  const pages = createPages(() => (first.state === 'ready' ? first() : undefined), pageAt);
  const isFiltered = (): boolean => Object.values(props.filters).some(Boolean);
  // The button that asked for a page may be gone, so that page's first game takes the focus.
  const focus = (row: HTMLElement): void => queueMicrotask(() => row.focus());

  return (
    <>
      <Show when={pages.all()[0]?.items.length === 0}>
        <MagpieSays pose={isFiltered() ? 'shrug' : 'hello'}>
          <p role="status">{t(isFiltered() ? 'past.noMatch' : 'past.empty')}</p>
        </MagpieSays>
      </Show>
      <For each={pages.all()}>
        {(page, number) => (
          <For each={page.items}>
            {(item, index) => (
              <Past item={item} ref={(row) => number() > 0 && index() === 0 && focus(row)} />
            )}
          </For>
        )}
      </For>
      <Problem error={(first.error as unknown) ?? pages.more.error()} />
      <Show when={pages.hasMore()}>
        <button
          class="button older-games"
          aria-busy={pages.more.busy()}
          onClick={() => pages.more.run()}
        >
          {t('past.more')}
        </button>
      </Show>
    </>
  );
}

interface Row {
  href: string;
  picture: JSX.Element;
  title: string;
  details: (string | false | undefined)[];
  result: string;
  isWon: boolean;
}

function rowOf(item: HistoryItem): Row {
  if (item.kind === 'daily') {
    const picture = (
      <span class="avatar">
        <Icon name="calendar" />
      </span>
    );
    return {
      href: `/games/${item.id}/replay`,
      picture,
      title: t('daily.title'),
      details: [],
      result: scoreText(t, 'match', item.run.score),
      isWon: beatsPar(item.run),
    };
  }
  if (item.kind === 'tournament') {
    const { name, winners, options } = item.summary;
    const who = winners.map(({ playerId }) => playerId);
    const picture = (
      <span class="avatar">
        <Icon name="flags" />
      </span>
    );
    const result = tell(voiceIn({ seats: winners }), { type: 'ended', who, why: 'called-off' });
    return {
      href: `/tournaments/${item.id}`,
      picture,
      title: name ?? t('past.tournament'),
      details: [t(`game.${options.game}`)],
      result,
      isWon: who.includes(me()?.id ?? ''),
    };
  }
  const { summary } = item;
  const own = summary.seats.filter((_, seat) => seat === summary.you);
  const others = summary.seats.filter((seat) => !own.includes(seat));
  const score =
    summary.options.roundsToWin > 1 && [...own, ...others].map((seat) => seat.roundsWon).join('–');
  return {
    href: pathOf(summary) + (item.kind === 'game' ? '/replay' : ''),
    picture: <Avatar of={others[0] ?? own[0]} />,
    title: others.length > 0 ? listOf(others.map(nameOf)) : t('past.alone'),
    details: [t(`game.${summary.options.game}`), score, reasonOf(summary)],
    result:
      summary.you !== null && others.length > 0 ? t(`past.${summary.outcome}`) : stateOf(summary),
    isWon: summary.outcome === 'won',
  };
}

function Past(props: { item: HistoryItem; ref: (row: HTMLElement) => void }): JSX.Element {
  const row = createMemo(() => rowOf(props.item));
  return (
    <a ref={props.ref} class="link-row" href={row().href}>
      {row().picture}
      <span class="grow">
        <strong>{row().title}</strong>
        <small>
          {[dateText(props.item.endedAt, { dateStyle: 'medium' }), ...row().details]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      <span classList={{ badge: row().isWon, muted: !row().isWon }}>{row().result}</span>
    </a>
  );
}
