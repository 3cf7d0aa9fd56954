import { useNavigate } from '@solidjs/router';
import { createEffect, createMemo, on, onCleanup, onMount, Show, type JSX } from 'solid-js';
import type { GameSummary } from '../../../shared/contract/games';
import type { HomeView } from '../../../shared/contract/home';
import { SECOND, stillAhead } from '../../../shared/kernel/time';
import { resultText } from '../../../shared/messages/runs';
import { needsMe } from '../../game/GameRow';
import { createAction } from '../../lib/action';
import { showBadge } from '../../lib/badge';
import { now } from '../../lib/clock';
import { isEndingUnseen } from '../../lib/endings';
import { chooseFamily, chosenFamily, familyName } from '../../lib/families';
import { dateText } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { household, me, playsHere, session } from '../../lib/session';
import { isSpokenTo, speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Faces } from '../../ui/Faces';
import { Select } from '../../ui/fields';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { MagpieSays } from '../../ui/Magpie';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { RoomOnHome } from '../families';
import { TournamentRows } from '../tournaments';
import { Games, UnreadRows } from './Games';
import { Practise, Shortcuts } from './Shortcuts';
import { beginVisit, hasSomethingToPlay, nextStop, whatComesNext } from './visit';

const t = wordsOf('lobby', 'room', 'runs');

export function Home(): JSX.Element {
  const query = { family: chosenFamily() };
  const poll = createPoll('GET /api/me/home', { query, fastest: 10 * SECOND });
  const home = poll.value;
  function choose(id: string): void {
    chooseFamily((query.family = id));
    void poll.refresh();
  }

  onMount(() => {
    closeGrownUpCheck();
    beginVisit();
    // A list may lag the move that was just made.
    const timer = setTimeout(() => void poll.refresh(), SECOND);
    onCleanup(() => clearTimeout(timer));
  });
  createEffect(on(home, (view) => view && showBadge(view.games)));
  const prompt = createMemo(() => {
    const view = home();
    return (
      view &&
      (hasSomethingToPlay(view)
        ? t('visit.spoken.play', { name: me()?.name ?? '' })
        : t('visit.done'))
    );
  });
  createEffect(() => prompt() && speak(prompt() ?? ''));

  const settings = (
    <a class="round-button" href="/settings" aria-label={t('home.settings')}>
      <Icon name="settings" />
    </a>
  );
  return (
    <Page
      title={t('home.hello', { name: me()?.name ?? '' })}
      back={null}
      actions={settings}
      class="home"
    >
      <Show when={household().some(({ id }) => id !== me()?.id && playsHere(id))}>
        <Faces only={(id) => id === me()?.id || playsHere(id)} />
      </Show>
      <Show when={stillAhead(me()?.awayUntil ?? null, now())}>
        {(until) => (
          <LinkRow href="/settings/notices" title={t('home.away', { date: dateText(until()) })}>
            <Icon name="holiday" />
          </LinkRow>
        )}
      </Show>
      <Show
        when={
          session().isBackupFailing &&
          session().players.some(({ id, owner }) => owner && id === me()?.id)
        }
      >
        <LinkRow href="/settings/backups" title={t('backups.failing')}>
          <Icon name="warning" />
        </LinkRow>
      </Show>
      <Problem error={poll.error()} />
      <Show when={home()}>
        {(view) => {
          const rest = <Rest home={view()} refresh={poll.refresh} choose={choose} />;
          return (
            <>
              <Show when={me()?.comfort && hasSomethingToPlay(view())}>
                <MagpieSays>{t('visit.hello')}</MagpieSays>
              </Show>
              <Play home={view()} />
              <UnreadRows home={view()} />
              <Show when={!me()?.comfort}>{rest}</Show>
              <details class="more">
                <summary>{t('home.elsewhere')}</summary>
                <div class="stack">
                  <Show when={me()?.comfort}>{rest}</Show>
                  <Shortcuts hasFamily={view().room !== null} />
                </div>
              </details>
            </>
          );
        }}
      </Show>
    </Page>
  );
}

/** The one button, or the end of the day's play. */
function Play(props: { home: HomeView }): JSX.Element {
  const navigate = useNavigate();
  const count = (): number => props.home.games.filter(needsMe).length;
  const play = createAction(async () => navigate((await nextStop(props.home)) ?? '/next'));
  return (
    <>
      <Show
        when={hasSomethingToPlay(props.home)}
        fallback={
          <>
            <MagpieSays pose="rest">
              <strong>{t('visit.done')}</strong> {whatComesNext(props.home)}
            </MagpieSays>
            <Show when={isSpokenTo()}>
              <Practise look="primary big" />
            </Show>
          </>
        }
      >
        <button class="button primary big play" aria-busy={play.busy()} onClick={play.run}>
          <Glyph name="play" />
          <span>
            {t('visit.play')}{' '}
            <small>
              {count() > 0
                ? t('visit.tables', { count: count() })
                : t(props.home.games.some(isEndingUnseen) ? 'visit.ending' : 'daily.title')}
            </small>
          </span>
        </button>
      </Show>
      <Problem error={play.error()} />
    </>
  );
}

function Rest(props: {
  home: HomeView;
  refresh: () => Promise<void>;
  choose: (familyId: string) => void;
}): JSX.Element {
  const others = (isOver: boolean): GameSummary[] =>
    props.home.games.filter((game) => !needsMe(game) && (game.status === 'finished') === isOver);
  return (
    <>
      <Games title={t('home.yourTurn')} games={props.home.games.filter(needsMe)} />
      <Show when={props.home.families.length > 1}>
        <Select
          label={t('room.which')}
          value={props.home.room?.id ?? ''}
          options={props.home.families.map((it) => ({ value: it.id, label: familyName(it) }))}
          onChange={props.choose}
        />
      </Show>
      <Show
        when={props.home.room}
        fallback={
          <>
            <NoFamily />
            <DailyRow home={props.home} />
          </>
        }
      >
        {(room) => (
          <RoomOnHome room={room()} refresh={props.refresh}>
            <DailyRow home={props.home} />
          </RoomOnHome>
        )}
      </Show>
      <Show when={!me()?.child}>
        <a class="button" href="/new">
          <Glyph name="plus" /> {t('home.newGame')}
        </a>
      </Show>
      <Games title={t('home.waiting')} games={others(false)} />
      <Show when={props.home.hasMore}>
        <a class="button" href="/unfinished">
          {t('home.more')}
        </a>
      </Show>
      <Show when={props.home.tournaments.length > 0}>
        <TournamentRows tournaments={props.home.tournaments} />
      </Show>
      <Games title={t('home.finished')} games={others(true)} />
    </>
  );
}

function NoFamily(): JSX.Element {
  return (
    <Show when={!me()?.child}>
      <section class="panel stack tight">
        <MagpieSays>{t('room.none')}</MagpieSays>
        <a class="button" href="/families/new">
          <Icon name="family" /> {t('room.make')}
        </a>
      </section>
    </Show>
  );
}

function DailyRow(props: { home: HomeView }): JSX.Element {
  function hint(): string {
    const {
      daily: { run },
      room,
    } = props.home;
    const parts = [
      run?.isOver && resultText(t, 'match', run),
      room?.streak && t('daily.streak', { count: room.streak }),
    ];
    return parts.filter(Boolean).join(' · ') || t('daily.open');
  }
  return (
    <LinkRow href="/daily" title={t('daily.title')} hint={hint()}>
      <span class="avatar">
        <Icon name="calendar" />
      </span>
    </LinkRow>
  );
}
