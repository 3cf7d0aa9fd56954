import { useLocation, useSearchParams } from '@solidjs/router';
import { Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { WithDeck } from '../../board/WithDeck';
import { pollView } from '../../game/live';
import { Table } from '../../game/Table';
import type { CallOptions } from '../../lib/api';
import { download } from '../../lib/download';
import { createLoaded } from '../../lib/loaded';
import { secretOf } from '../../lib/sign-in';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { ReplayPage } from './ReplayPage';

const t = wordsOf('review');

/** A game for whoever holds its link: the table, or the replay if the address names a round. */
export function Watch(): JSX.Element {
  const location = useLocation();
  const [query] = useSearchParams<{ round: string }>();
  const token = (): string => encodeURIComponent(secretOf(location));
  return (
    <Show when={token()} keyed>
      {(held) => (
        <Show when={query.round} fallback={<WatchTable token={held} />}>
          <WatchReplay token={held} />
        </Show>
      )}
    </Show>
  );
}

function holding(props: { token: string }): CallOptions {
  return { as: null, headers: { 'Magpie-Watch': untrack(() => props.token) } };
}

function WatchTable(props: { token: string }): JSX.Element {
  const game = pollView('GET /api/watch', holding(props));
  const notStarted = (): JSX.Element => (
    <Page title={t('watch.title')}>
      <Problem error={game.error()} />
      <Show when={!game.error() && game.value()}>
        {(view) => <p class="notice">{t(view().ending ? 'end.cancelled' : 'watch.notStarted')}</p>}
      </Show>
    </Page>
  );
  return (
    <Switch fallback={notStarted()}>
      <Match when={!game.error() && game.value()?.round && game.value()}>
        {(view) => (
          <WithDeck of={view()}>
            <Table view={view()} viewer="watcher">
              <Show when={view().results.length > 0}>
                <a
                  class="button"
                  href={`/watch?round=${view().ending ? 1 : view().results.length}#${props.token}`}
                >
                  <Icon name="replay" /> {t('end.replay')}
                </a>
              </Show>
            </Table>
          </WithDeck>
        )}
      </Match>
    </Switch>
  );
}

function WatchReplay(props: { token: string }): JSX.Element {
  const record = createLoaded('GET /api/watch/record', () => holding(props));
  return (
    <ReplayPage
      record={record.value()}
      error={record.error()}
      back={`/watch#${props.token}`}
      actions={(shown) => (
        <button
          class="round-button"
          aria-label={t('watch.download')}
          onClick={() => download(shown.id, shown)}
        >
          <Glyph name="download" />
        </button>
      )}
    />
  );
}
