import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { AlbumPhoto } from '../../../shared/contract/album';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/fields';
import { KeptInBackups } from '../../ui/KeptInBackups';
import { Photo } from '../../ui/Photo';
import { Problem } from '../../ui/Problem';
import { CaptionField } from './Adding';

const t = wordsOf('album');

/** One photo, large. Its sender or a keeper can change its caption, or take it back. */
export function PhotoSheet(props: {
  familyId: string;
  photo: AlbumPhoto;
  onChanged: () => Promise<void>;
  onClose: () => void;
}): JSX.Element {
  const params = untrack(() => ({ id: props.familyId, mediaId: props.photo.id }));
  const [caption, setCaption] = createSignal(untrack(() => props.photo.caption ?? ''));

  async function after(change: Promise<unknown>): Promise<void> {
    await change;
    await props.onChanged();
    props.onClose();
  }
  const save = createAction(() =>
    after(
      api('PATCH /api/families/{id}/photos/{mediaId}', {
        params,
        body: { caption: caption().trim() || null },
      }),
    ),
  );

  return (
    <Dialog title={props.photo.caption ?? t('album.photo')} onClose={props.onClose}>
      <Photo class="photo-large" id={props.photo.id} alt="" />
      <Show when={props.photo.senderName}>
        {(name) => <small>{t('album.addedBy', { name: name() })}</small>}
      </Show>
      <Show when={props.photo.mayChange}>
        <Show when={!me()?.child}>
          <Form class="draft" onSubmit={save.run}>
            <CaptionField value={caption()} onInput={setCaption} />
            <button class="button" aria-busy={save.busy()}>
              {t('album.save')}
            </button>
          </Form>
          <Problem error={save.error()} />
        </Show>
        <CarefulButton
          label={t('album.delete')}
          look="danger"
          consequence={t('album.delete.consequence')}
          choice={<KeptInBackups />}
          yes={t('album.delete.yes')}
          work={() => after(api('DELETE /api/families/{id}/photos/{mediaId}', { params }))}
        />
      </Show>
    </Dialog>
  );
}
