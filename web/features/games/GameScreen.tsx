import { Navigate, useParams } from '@solidjs/router';
import { createSignal, Match, onMount, Show, Switch, untrack, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import { WithDeck } from '../../board/WithDeck';
import { createLiveGame, type LiveGame } from '../../game/live';
import { isOwnRun } from '../../game/steps';
import { Table } from '../../game/Table';
import { actingId } from '../../lib/api';
import { later } from '../../lib/screens';
import { t } from '../../lib/words';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Glyph } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { EndOffer, Unseen } from '../contests';
import { RunTable } from '../duels';

const Waiting = later(() => import('./Waiting'), 'Waiting');
const Aside = later(() => import('./Aside'), 'Aside');
const Menu = later(() => import('./Menu'), 'Menu');

export function GameScreen(): JSX.Element {
  const params = useParams<{ id: string }>();
  return (
    <Show when={params.id} keyed>
      {(id) => <Game id={id} />}
    </Show>
  );
}

function Game(props: { id: string }): JSX.Element {
  const game = createLiveGame(untrack(() => props.id));
  onMount(closeGrownUpCheck);
  return (
    <Switch fallback={<Page title={t('app.loading')} />}>
      <Match when={game.error()}>
        {(error) => <Unseen kind="game" id={props.id} error={error()} />}
      </Match>
      {/* Someone else's run is read in its duel, which says who took the round. */}
      <Match
        when={
          game.value()?.you === null &&
          game.value()?.status === 'finished' &&
          game.value()?.run?.duelId
        }
      >
        {(id) => <Navigate href={`/duels/${id()}`} />}
      </Match>
      <Match when={game.value()?.round && game.value()}>
        {(view) => (
          <WithDeck of={view()}>
            <Playing view={view()} game={game} />
          </WithDeck>
        )}
      </Match>
      <Match when={game.value()}>{(view) => <Waiting view={view()} game={game} />}</Match>
    </Switch>
  );
}

function Playing(props: { view: GameView; game: LiveGame }): JSX.Element {
  const [isMenuOpen, setMenuOpen] = createSignal(false);
  function closeMenu(): void {
    setMenuOpen(false);
    closeGrownUpCheck();
  }
  const actions = (
    <button
      class="round-button"
      aria-label={t('table.menu')}
      aria-haspopup="dialog"
      onClick={() => setMenuOpen(true)}
    >
      <Glyph name="menu" />
    </button>
  );
  return (
    <>
      <Show
        when={!isOwnRun(props.view)}
        fallback={<RunTable view={props.view} game={props.game} actions={actions} />}
      >
        <Table
          view={props.view}
          game={props.game}
          viewer={actingId() ?? ''}
          actions={actions}
          banner={
            <Show when={props.view.news.some(({ type }) => type.startsWith('stop'))}>
              <EndOffer view={props.view} live={props.game} />
            </Show>
          }
          aside={(isCaughtUp) => (
            <Aside view={props.view} game={props.game} isCaughtUp={isCaughtUp()} />
          )}
        />
      </Show>
      <Show when={isMenuOpen()}>
        <Menu view={props.view} game={props.game} onClose={closeMenu} />
      </Show>
    </>
  );
}
