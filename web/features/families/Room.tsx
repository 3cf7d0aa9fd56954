import { useParams } from '@solidjs/router';
import { onMount, Show, untrack, type JSX } from 'solid-js';
import type { FeedItem } from '../../../shared/contract/families';
import type { Room } from '../../../shared/contract/home';
import type { NoteRequest } from '../../../shared/contract/notes';
import { SECOND } from '../../../shared/kernel/time';
import { api, command } from '../../lib/api';
import { familyName } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { createPages, distinct } from '../../lib/pages';
import { createPoll } from '../../lib/poll';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { NoteForm } from '../../ui/NoteForm';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { FeedList } from './Feed';
import { Fellows } from './Fellows';
import './room.css';

const t = wordsOf('room');

/** A family's faces and latest news, as Home shows them. `children` stand between the two. */
export function RoomOnHome(props: {
  room: Room;
  refresh: () => Promise<void>;
  children: JSX.Element;
}): JSX.Element {
  const path = (): string => `/families/${props.room.id}`;
  const toRoom = (): JSX.Element => (
    <a class="button" href={path()}>
      <Icon name="speech" /> {t('room.open')}
    </a>
  );
  return (
    <>
      <section class="panel stack tight">
        <h2>
          <bdi>{familyName(props.room)}</bdi>
        </h2>
        <Fellows familyId={props.room.id} members={props.room.faces}>
          <Show when={props.room.size > props.room.faces.length + 1}>
            <a href={path()}>
              <span class="avatar">
                <Icon name="family" />
              </span>{' '}
              {t('room.all', { count: props.room.size })}
            </a>
          </Show>
          <Show when={props.room.isKeeper}>
            <a href={`${path()}/members`}>
              <span class="avatar">
                <Glyph name="plus" />
              </span>{' '}
              {t('room.invite')}
            </a>
          </Show>
        </Fellows>
        <Show when={props.room.size > 1}>
          <small>{t('room.tapAFace')}</small>
        </Show>
      </section>
      <AlbumLink familyId={props.room.id} />
      {props.children}
      <Show when={!me()?.child} fallback={toRoom()}>
        <section class="panel stack tight">
          <h2>{t('feed.title')}</h2>
          <FeedList
            familyId={props.room.id}
            items={props.room.feed.items}
            refresh={props.refresh}
          />
          {toRoom()}
        </section>
      </Show>
    </>
  );
}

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
            <section class="panel stack tight">
              <NoteForm place={props.id} readers={t('room.readers')} send={send} />
            </section>
            <section class="panel stack tight">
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
            <Fellows
              familyId={props.id}
              members={view().members.filter(({ playerId }) => playerId !== me()?.id)}
            />
            <AlbumLink familyId={props.id} />
            <LinkRow href={`/families/${props.id}/members`} title={t('room.members')}>
              <Icon name="family" />
            </LinkRow>
          </>
        )}
      </Show>
    </Page>
  );
}

function AlbumLink(props: { familyId: string }): JSX.Element {
  return (
    <LinkRow href={`/albums/${props.familyId}`} title={t('room.album')} hint={t('room.album.hint')}>
      <span class="avatar">
        <Icon name="camera" />
      </span>
    </LinkRow>
  );
}
