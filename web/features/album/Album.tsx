import { useParams } from '@solidjs/router';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import type { AlbumPhoto } from '../../../shared/contract/album';
import { api } from '../../lib/api';
import { familyName } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Photo } from '../../ui/Photo';
import { Problem } from '../../ui/Problem';
import { Adding } from './Adding';
import { createBatch } from './batch';
import { PhotoSheet } from './PhotoSheet';
import './album.css';

const t = wordsOf('album', 'media');

/** Each is a request of its own. */
const AT_A_TIME = 24;

export function Album(): JSX.Element {
  const params = useParams<{ id: string }>();
  return (
    <Show when={params.id} keyed>
      {(id) => <AlbumOf familyId={id} />}
    </Show>
  );
}

function AlbumOf(props: { familyId: string }): JSX.Element {
  const params = { id: untrack(() => props.familyId) };
  const album = createLoaded('GET /api/families/{id}/photos', () => ({ params }));
  const refresh = async (): Promise<void> =>
    album.put(await api('GET /api/families/{id}/photos', { params }));
  const batch = createBatch(params.id, refresh);
  const [shown, setShown] = createSignal(AT_A_TIME);
  const [open, setOpen] = createSignal<AlbumPhoto>();
  const photos = (): AlbumPhoto[] => album.value()?.photos ?? [];
  const photoOf = (id: string): AlbumPhoto | undefined => photos().find((it) => it.id === id);

  return (
    <Page title={t('album.title')}>
      <Problem error={album.error() ?? batch.send.error()} />
      <Show when={album.value()}>
        {(loaded) => (
          <>
            <Show when={photos().length + batch.drafts().length === 0}>
              <div class="album-empty">
                <Icon name="camera" />
                <p class="lede">{t('album.empty')}</p>
              </div>
            </Show>
            <Adding batch={batch} isFirst={photos().length === 0} />
            <Show when={photos().length > 0 && batch.drafts().length === 0}>
              <a class="button primary big" href={`/new?album=${params.id}`}>
                <Glyph name="play" /> {t('album.play')}
              </a>
              <h2>{t('album.count', { count: photos().length })}</h2>
              <div class="album">
                {/* By id, so that a fresh list fetches no photo again. */}
                <For
                  each={photos()
                    .slice(0, shown())
                    .map(({ id }) => id)}
                >
                  {(id, index) => (
                    <button class="photo-tile" onClick={() => setOpen(photoOf(id))}>
                      <Photo
                        id={id}
                        alt={photoOf(id)?.caption ?? t('photo.number', { number: index() + 1 })}
                      />
                    </button>
                  )}
                </For>
              </div>
              <Show when={photos().length > shown()}>
                <button class="button" onClick={() => setShown(shown() + AT_A_TIME)}>
                  {t('album.more')}
                </button>
              </Show>
            </Show>
            <small class="centered">
              <Icon name="lock" /> {t('album.private', { family: familyName(loaded().family) })}
            </small>
          </>
        )}
      </Show>
      <Show when={open()} keyed>
        {(photo) => (
          <PhotoSheet
            familyId={params.id}
            photo={photo}
            onChanged={refresh}
            onClose={() => setOpen()}
          />
        )}
      </Show>
    </Page>
  );
}
