import { useParams } from '@solidjs/router';
import { onMount, Show, untrack, type JSX } from 'solid-js';
import type { FeedItem } from '../../../shared/contract/families';
import type { NoteRequest } from '../../../shared/contract/notes';
import { SECOND } from '../../../shared/kernel/time';
import { api, command } from '../../lib/api';
import { familyName } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { createPages, distinct } from '../../lib/pages';
import { createPoll } from '../../lib/poll';
import { scrollToNotes } from '../../lib/seen';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Icon } from '../../ui/Icon';
import { NoteForm } from '../../ui/NoteForm';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { FeedList } from './Feed';
import './room.css';

const t = wordsOf('room');

export function RoomScreen(): JSX.Element {
  const params = useParams<{ id: string }>();
  onMount(closeGrownUpCheck);
  return (
    <Show when={params.id} keyed>
      {(id) => <WholeRoom id={id} />}
    </Show>
  );
}

function WholeRoom(props: { id: string }): JSX.Element {
  const params = { id: untrack(() => props.id) };
  const family = createLoaded('GET /api/families/{id}', () => ({ params }));
  const feed = createPoll('GET /api/families/{id}/feed', { params, fastest: 5 * SECOND });
  const pages = createPages(feed.value, (next) =>
    api('GET /api/families/{id}/feed', { params, query: { next } }),
  );
  function items(): FeedItem[] {
    const [fresh = [], ...older] = pages.all().map((page) => page.items);
    // As far back as the first page goes, it knows best what has been deleted.
    return distinct([...fresh, ...older.flat().filter(({ id }) => id < (fresh.at(-1)?.id ?? '~'))]);
  }
  const shown = () => (feed.error() ? undefined : family.value());
  const title = (): string => {
    const heading = shown();
    return heading ? familyName(heading) : t('room.title');
  };
  async function send(body: Omit<NoteRequest, 'commandId'>): Promise<void> {
    await command('POST /api/families/{id}/notes', { params, body });
    await feed.refresh();
  }

  return (
    <Page title={title()}>
      <Problem error={feed.error() ?? family.error()} />
      <Show when={shown()}>
        {(view) => (
          <>
            <nav class="row" aria-label={t('home.toFamily')}>
              <a class="button" href={`/albums/${props.id}`}>
                <Icon name="camera" /> {t('room.album')}
              </a>
              <Show when={!me()?.child}>
                <a class="button" href={`/families/${props.id}/members`}>
                  <Icon name="family" /> {t('room.members')}
                </a>
              </Show>
            </nav>
            <section class="panel stack tight">
              <NoteForm isBrief place={props.id} readers={t('room.readers')} send={send} />
            </section>
            <section
              class="panel stack tight"
              ref={(section) => scrollToNotes(section, () => items().length > 0)}
            >
              <h2>{t('feed.title')}</h2>
              <FeedList
                familyId={props.id}
                isKeeper={view().members.some((it) => it.keeper && it.playerId === me()?.id)}
                items={items()}
                refresh={feed.refresh}
              />
              <Show when={pages.hasMore()}>
                <button class="button quiet" aria-busy={pages.more.busy()} onClick={pages.more.run}>
                  {t('feed.earlier')}
                </button>
              </Show>
            </section>
          </>
        )}
      </Show>
    </Page>
  );
}
