import { useNavigate } from '@solidjs/router';
import {
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import type { FeedItem } from '../../../shared/contract/families';
import type { HomeView, Room } from '../../../shared/contract/home';
import { SECOND } from '../../../shared/kernel/time';
import { needsMe } from '../../game/GameRow';
import { createAction } from '../../lib/action';
import { showBadge } from '../../lib/badge';
import { isEndingUnseen } from '../../lib/endings';
import { chooseFamily, chosenFamily, familyName } from '../../lib/families';
import { createPoll } from '../../lib/poll';
import { household, me, playsHere } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Faces } from '../../ui/Faces';
import { FeedPost } from '../../ui/FeedPost';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import { Opening, Tree } from '../nest';
import { AllDone } from './Next';
import { Prompts } from './Prompts';
import { UnreadRows } from './Unread';
import { beginVisit, hasSomethingToPlay, isInvitedTo, nextStop, openingFor } from './visit';
import './home.css';

const t = wordsOf('lobby', 'room');

/** With no more than this many, there is room in the tree to ask for more. */
const SMALL_FAMILY = 4;

export function Home(): JSX.Element {
  const query = { family: chosenFamily() };
  const poll = createPoll('GET /api/me/home', { query, fastest: 10 * SECOND });
  const home = poll.value;
  function choose(id: string): void {
    chooseFamily((query.family = id));
    void poll.refresh();
  }

  beginVisit();
  onMount(() => {
    closeGrownUpCheck();
    // A list may lag the move that was just made.
    const timer = setTimeout(() => void poll.refresh(), SECOND);
    onCleanup(() => clearTimeout(timer));
  });
  const [opening, setOpening] = createSignal<ReturnType<typeof openingFor>>();
  createComputed(
    on(home, (view) => {
      if (!view) return;
      showBadge(view.games);
      setOpening((shown) => shown ?? openingFor(view));
    }),
  );
  const prompt = createMemo(() => {
    const view = home();
    if (!view || opening()) return '';
    return hasSomethingToPlay(view)
      ? t('visit.spoken.play', { name: me()?.name ?? '' })
      : t('visit.done');
  });
  createEffect(() => prompt() && speak(prompt()));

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
      class="home wide"
    >
      <Show when={household().some(({ id }) => id !== me()?.id && playsHere(id))}>
        <Faces only={(id) => id === me()?.id || playsHere(id)} />
      </Show>
      <Problem error={poll.error()} />
      <Show when={home()}>
        {(view) => (
          <div class="home-scene">
            <div class="home-tree">
              <FamilyTree home={view()} choose={choose} />
            </div>
            <div class="stack tight">
              <Play home={view()} />
              <Prompts home={view()} />
              <UnreadRows home={view()} shown={latestIn(view())?.note} />
              {/* Behind a dialog, a note would count as read. */}
              <Show when={!opening()}>
                <Latest home={view()} />
              </Show>
              <nav class="home-places" aria-label={t('home.elsewhere')}>
                <Show when={view().room}>
                  {(room) => (
                    <a class="button" href={`/families/${room().id}`}>
                      <Icon name="family" /> {t('home.toFamily')}
                    </a>
                  )}
                </Show>
                <a class="button" href="/games">
                  <Icon name="dice" /> {t('home.toGames')}
                </a>
              </nav>
            </div>
            <Show when={opening()}>
              {(it) => <Opening home={view()} {...it()} onClose={() => setOpening()} />}
            </Show>
          </div>
        )}
      </Show>
    </Page>
  );
}

function FamilyTree(props: { home: HomeView; choose: (familyId: string) => void }): JSX.Element {
  const room = (): Room | null => props.home.room;
  const alone = () =>
    household().flatMap((it) => (it === me() ? { ...it, playerId: it.id, treasures: [] } : []));
  function more(): { href: string; label: string; picture: JSX.Element }[] {
    const { id, size = 1, faces = [], isKeeper = true } = room() ?? {};
    if (id && size > faces.length)
      return [
        {
          href: `/families/${id}/hoard`,
          label: t('room.all', { count: size }),
          picture: <Icon name="family" />,
        },
      ];
    if (me()?.child || !isKeeper || size > SMALL_FAMILY) return [];
    return [
      {
        href: id ? `/families/${id}/members` : '/families/new',
        label: t(id ? 'room.invite' : 'room.make'),
        picture: <Glyph name="plus" />,
      },
    ];
  }
  return (
    <Tree
      familyId={room()?.id}
      members={room()?.faces ?? alone()}
      crowned={room()?.lastWeek?.crowned ?? []}
      hoard={room()?.hoard ?? 0}
      more={more()}
    >
      <Show when={room()}>
        {(it) => (
          <>
            <Show
              when={props.home.families.length > 1}
              fallback={
                <h2>
                  <bdi>{familyName(it())}</bdi>
                </h2>
              }
            >
              <select
                aria-label={t('room.which')}
                onChange={(event) => props.choose(event.currentTarget.value)}
              >
                <Index each={props.home.families}>
                  {(family) => (
                    <option value={family().id} selected={family().id === it().id}>
                      {familyName(family())}
                    </option>
                  )}
                </Index>
              </select>
            </Show>
            <a class="button" href={`/families/${it().id}/hoard`}>
              <Icon name="gem" />{' '}
              <span classList={{ unseen: me()?.child }}>{t('hoard.short')}</span> {it().hoard}
            </a>
          </>
        )}
      </Show>
    </Tree>
  );
}

/** The one button, or the end of the day's play. */
function Play(props: { home: HomeView }): JSX.Element {
  const navigate = useNavigate();
  const play = createAction(async () => navigate((await nextStop(props.home)) ?? '/next'));
  function hint(): string {
    const count = props.home.games.filter(needsMe).length;
    if (count > 0) return t('visit.tables', { count });
    if (props.home.tournaments.some(isInvitedTo)) return t('story.invited.you');
    return t(props.home.games.some(isEndingUnseen) ? 'visit.ending' : 'daily.title');
  }
  return (
    <>
      <Show when={hasSomethingToPlay(props.home)} fallback={<AllDone home={props.home} />}>
        <button class="button primary big play" aria-busy={play.busy()} onClick={play.run}>
          <Glyph name="play" />
          <span>
            {t('visit.play')} <small classList={{ unseen: me()?.child }}>{hint()}</small>
          </span>
        </button>
      </Show>
      <Problem error={play.error()} />
    </>
  );
}

function latestIn({ room }: HomeView): FeedItem | undefined {
  return room?.feed.items.find(({ note, photo }) => note ?? photo);
}

/** The family's latest photo or note. */
function Latest(props: { home: HomeView }): JSX.Element {
  return (
    <Rows each={[latestIn(props.home) ?? []].flat()} idOf={({ id }) => id}>
      {(item) => <FeedPost familyId={props.home.room?.id ?? ''} item={item()} />}
    </Rows>
  );
}
