import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { TournamentSummary } from '../../../shared/contract/tournaments';
import { SECOND } from '../../../shared/kernel/time';
import { actingId, api } from '../../lib/api';
import { createPages, distinct } from '../../lib/pages';
import { dateText } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import { championsText, freeIn, noChampionText, titleOf } from './words';

const t = wordsOf('tournaments');

const FINISHED_AT_FIRST = 2;

/** The viewer's tournaments that `playerId` is in too. It shows nothing if there are none. */
export function TournamentList(props: { playerId: string }): JSX.Element {
  return (
    <Show when={props.playerId} keyed>
      {(playerId) => <Listed player={playerId} />}
    </Show>
  );
}

function Listed(props: { player: string }): JSX.Element {
  const query = { player: untrack(() => props.player) };
  const first = createPoll('GET /api/me/tournaments', { query, fastest: 15 * SECOND });
  const pages = createPages(first.value, (next) =>
    api('GET /api/me/tournaments', { query: { ...query, next } }),
  );
  const all = (): TournamentSummary[] => distinct(pages.all().flatMap((page) => page.tournaments));
  const [showsAll, setShowsAll] = createSignal(false);
  function shown(): TournamentSummary[] {
    const unfinished = all().filter(({ status }) => status !== 'finished').length;
    return showsAll() ? all() : all().slice(0, unfinished + FINISHED_AT_FIRST);
  }
  function more(): void {
    setShowsAll(true);
    pages.more.run();
  }

  return (
    <Show when={all().length > 0}>
      <TournamentRows tournaments={shown()}>
        <Problem error={pages.more.error()} />
        <Show when={shown().length < all().length || pages.hasMore()}>
          <button class="button quiet" aria-busy={pages.more.busy()} onClick={more}>
            {t('cup.more')}
          </button>
        </Show>
      </TournamentRows>
    </Show>
  );
}

export function TournamentRows(props: {
  tournaments: TournamentSummary[];
  children?: JSX.Element;
}): JSX.Element {
  return (
    <section class="stack tight">
      <h2>{t('cup.list')}</h2>
      <ul class="plain stack tight">
        <Rows each={props.tournaments} idOf={({ id }) => id}>
          {(it) => (
            <li>
              <a class="link-row" href={`/tournaments/${it().id}`}>
                <span class="avatar">
                  <Icon name="trophy" />
                </span>
                <span class="grow">
                  <strong>{titleOf(it())}</strong>
                  <small>{progressOf(it())}</small>
                  <Show when={it().status === 'finished' || !it().name}>
                    <small>{dateText(it().since, { dateStyle: 'medium' })}</small>
                  </Show>
                </span>
                <Glyph name="next" />
              </a>
            </li>
          )}
        </Rows>
      </ul>
      {props.children}
    </section>
  );
}

function progressOf(summary: TournamentSummary): string {
  const { status, decided, pairings, winners } = summary;
  if (status === 'waiting' && summary.invited?.includes(actingId() ?? ''))
    return t('story.invited.you');
  if (status === 'waiting')
    return freeIn(summary) > 0
      ? t('cup.placesFree', { count: freeIn(summary) })
      : t('cup.startsWhenFull');
  if (status === 'playing') return t('cup.progress', { decided, pairings });
  return winners.length > 0 ? championsText(winners) : noChampionText(summary.ending);
}
