import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import type { AlbumPhoto } from '../../../shared/contract/album';
import type { Profile } from '../../../shared/contract/players';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { fetchMedia } from '../../lib/media';
import { upload } from '../../lib/upload';
import { refreshSession } from '../../lib/session';
import { useUnsentGuard } from '../../lib/unsent';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Photo } from '../../ui/Photo';
import { Problem } from '../../ui/Problem';
import { RoundButton } from '../../ui/RoundButton';
import { Said } from '../../ui/Said';
import { Section } from '../../ui/Section';
import { Cropped, Cropper } from './Cropper';
import { cardOf, prepared, USUAL_CROP, type Crop, type Shrunk } from './prepare';
import './album.css';

const t = wordsOf('album');
const OFFERED = 12;

/** Takes a photo as a player's face, from the camera, a file or the family's album. */
export function PortraitField(props: { player: Profile }): JSX.Element {
  const as = untrack(() => props.player.id);
  const [photo, setPhoto] = createSignal<Shrunk>();
  const [crop, setCrop] = createSignal<Crop>(USUAL_CROP);
  const [isCropping, setCropping] = createSignal(false);
  const [trouble, setTrouble] = createSignal<string>();
  useUnsentGuard(() => photo() !== undefined);
  const [inAlbum, setInAlbum] = createSignal<AlbumPhoto[]>();

  const choose = createAction(async (file: Promise<Blob | null | undefined>) => {
    const chosen = await file;
    const small = chosen
      ? await prepared(chosen, chosen instanceof File ? chosen.name : t('album.photo'))
      : undefined;
    setTrouble(typeof small === 'string' ? small : undefined);
    setCrop(USUAL_CROP);
    setPhoto(typeof small === 'string' ? undefined : small);
  });
  const browse = createAction(async () => {
    const { albums } = await api('GET /api/me/albums', { as });
    const lists = await Promise.all(
      albums.map(({ family: { id } }) =>
        api('GET /api/families/{id}/photos', { params: { id }, as }),
      ),
    );
    setInAlbum(lists.flatMap(({ photos }) => photos).sort((a, b) => b.at - a.at));
  });
  const [shown, setShown] = createSignal(OFFERED);
  const save = createAction(async (chosen?: Shrunk) => {
    const mediaId = chosen ? await upload(await cardOf(chosen, crop()), as) : null;
    await api('PUT /api/me/portrait', { body: { mediaId }, as, isRepeated: true });
    await refreshSession();
    setPhoto();
    setInAlbum();
  });

  const choices = (): JSX.Element => (
    <>
      <div class="row">
        <Avatar of={props.player} size="large" />
        <label class="button choose-photos">
          <Icon name="camera" /> {t('portrait.choose')}
          <input
            type="file"
            accept="image/jpeg,image/png"
            onChange={({ currentTarget: { files } }) => choose.run(Promise.resolve(files?.[0]))}
          />
        </label>
        <button class="button" aria-busy={browse.busy()} onClick={browse.run}>
          {t('portrait.fromAlbum')}
        </button>
        <Show when={props.player.portrait}>
          <button class="button quiet" aria-busy={save.busy()} onClick={() => save.run(undefined)}>
            {t('portrait.remove')}
          </button>
        </Show>
      </div>
      <Show when={inAlbum()}>
        {(all) => (
          <div class="album">
            <For each={all().slice(0, shown())} fallback={<small>{t('portrait.noAlbum')}</small>}>
              {({ id, caption }, index) => (
                <button class="photo-tile" onClick={() => choose.run(fetchMedia(id, as))}>
                  <Photo id={id} as={as} alt={caption ?? `${t('album.photo')} ${index() + 1}`} />
                </button>
              )}
            </For>
          </div>
        )}
      </Show>
      <Show when={(inAlbum()?.length ?? 0) > shown()}>
        <button class="button" onClick={() => setShown(shown() + OFFERED)}>
          {t('album.more')}
        </button>
      </Show>
    </>
  );
  return (
    <Section icon="camera" title={t('portrait.title')}>
      <Show when={photo()} fallback={choices()}>
        {(chosen) => (
          <div class="draft">
            <button
              class="photo-tile"
              aria-label={t('crop.title')}
              onClick={() => setCropping(true)}
            >
              <Cropped photo={chosen()} crop={crop()} />
            </button>
            <button
              class="button primary"
              aria-busy={save.busy()}
              onClick={() => save.run(chosen())}
            >
              {t('portrait.use')}
            </button>
            <RoundButton glyph="close" label={t('app.goBack')} onClick={() => setPhoto()} />
            <Show when={isCropping()}>
              <Cropper
                photo={chosen()}
                crop={crop()}
                onChange={setCrop}
                onTurn={setPhoto}
                onClose={() => setCropping(false)}
              />
            </Show>
          </div>
        )}
      </Show>
      <Said isWarning text={trouble()} />
      <Problem error={save.error() ?? browse.error()} />
      <small>{t('portrait.private')}</small>
    </Section>
  );
}
