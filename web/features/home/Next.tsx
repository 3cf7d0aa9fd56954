import { useNavigate, useSearchParams } from '@solidjs/router';
import { createEffect, createMemo, createSignal, on, onMount, Show, type JSX } from 'solid-js';
import type { HomeView } from '../../../shared/contract/home';
import { localTime } from '../../../shared/kernel/calendar';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { showBadge } from '../../lib/badge';
import { now } from '../../lib/clock';
import { chosenFamily } from '../../lib/families';
import { nameOf } from '../../lib/names';
import { me } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Glyph, Icon } from '../../ui/Icon';
import { Magpie } from '../../ui/Magpie';
import { MagpieSays } from '../../ui/MagpieSays';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Practise } from './Games';
import { UnreadRows } from './Unread';
import { hasHadPlenty, nextStop, whatComesNext } from './visit';

const t = wordsOf('lobby', 'room');

/** Passes on to the next table of a visit, or ends it. */
export function Next(): JSX.Element {
  const navigate = useNavigate();
  const [query] = useSearchParams<{ after: string }>();
  const [end, setEnd] = createSignal<{ home: HomeView; isPlenty: boolean }>();
  const goOn = createAction(async (mayRest: boolean) => {
    const home = await api('GET /api/me/home', { query: { family: chosenFamily() } });
    showBadge(home.games.filter(({ id }) => id !== query.after));
    const isPlenty = hasHadPlenty(home, query.after) && mayRest;
    const path = !isPlenty && (await nextStop(home));
    if (path) return navigate(path, { replace: true });
    setEnd({ home, isPlenty });
    speak(isPlenty ? t('visit.plenty.more') : `${t('visit.done')} ${whatComesNext(home)}`);
  });
  onMount(() => goOn.run(true));
  // "All done" is not true of the next morning.
  const today = createMemo(() => localTime(now(), me()?.timeZone ?? null).date);
  createEffect(on(today, () => navigate('/', { replace: true }), { defer: true }));

  return (
    <Page
      title={t(end() ? (end()?.isPlenty ? 'visit.plenty' : 'visit.done') : 'app.loading')}
      class="narrow"
    >
      <Problem error={goOn.error()} />
      <Show when={end()} keyed>
        {({ home, isPlenty }) => (
          <>
            <Show when={!me()?.child} fallback={<Magpie pose="rest" />}>
              <MagpieSays pose="rest">
                {isPlenty ? t('visit.plenty.more') : whatComesNext(home)}
              </MagpieSays>
            </Show>
            <UnreadRows home={home} />
            <a class="button primary big" href="/">
              <Icon name="home" /> {t('app.home')}
            </a>
            <Show when={isPlenty} fallback={<Suggestion home={home} />}>
              <button class="button" aria-busy={goOn.busy()} onClick={() => goOn.run(false)}>
                <Glyph name="play" /> {t('visit.rest')}
              </button>
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}

/** In the place of Play. */
export function AllDone(props: { home: HomeView }): JSX.Element {
  return (
    <div class="all-done">
      <Magpie pose="rest" />
      <strong classList={{ unseen: me()?.child }}>{t('visit.done')}</strong>
      <Suggestion home={props.home} />
    </div>
  );
}

function Suggestion(props: { home: HomeView }): JSX.Element {
  const member = () =>
    props.home.room?.faces.find(({ playerId }) => playerId === props.home.room?.suggested);
  return (
    <Show when={member()} fallback={<Practise />}>
      {(it) => (
        <a class="button" href={`/players/${it().playerId}?family=${props.home.room?.id}`}>
          <Avatar of={it()} size="small" />{' '}
          {t(it().treasures.length > 1 ? 'visit.raid' : 'visit.playWith', { name: nameOf(it()) })}
        </a>
      )}
    </Show>
  );
}
