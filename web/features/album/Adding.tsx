import { createSignal, For, Index, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../../shared/kernel/limits';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { LineField } from '../../ui/LineField';
import { Problem } from '../../ui/Problem';
import type { Batch, Draft } from './batch';
import { Cropped, Cropper } from './Cropper';

const t = wordsOf('album');

export function CaptionField(props: {
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <LineField
      {...props}
      label={t('album.caption')}
      most={LIMITS.captionLength}
      input={{ autocomplete: 'off' }}
    />
  );
}

/** Choosing photos, looking them over, and sending them. */
export function Adding(props: { batch: Batch; isFirst: boolean }): JSX.Element {
  const drafts = (): Draft[] => props.batch.drafts();
  return (
    <>
      <Show when={!props.batch.progress()}>
        <label
          class="button big choose-photos"
          classList={{ primary: props.isFirst && drafts().length === 0 }}
        >
          <Glyph name="plus" /> {t('album.choose')}
          {/* Asked for these two types alone, an iPhone turns its HEIC photos into JPEG. */}
          <input
            type="file"
            accept="image/jpeg,image/png"
            multiple
            onChange={({ currentTarget: input }) => {
              const files = [...(input.files ?? [])];
              input.value = '';
              props.batch.choose.run(files);
            }}
          />
        </label>
      </Show>
      <div class="stack tight said" role="status">
        <Show when={props.batch.progress()}>
          {(now) => (
            <label class="adding-progress">
              {t(`adding.${now().step}`, now())}
              <progress value={now().number - 1} max={now().total} />
            </label>
          )}
        </Show>
        <Show when={!props.batch.progress() && props.batch.added()}>
          {(count) => (
            <p class="notice">
              <Icon name="done" /> <span>{t('adding.done', { count: count() })}</span>
            </p>
          )}
        </Show>
        <For each={props.batch.leftOut()}>
          {(why) => (
            <p class="notice problem">
              <Icon name="warning" /> <span>{why}</span>
            </p>
          )}
        </For>
      </div>
      <Show when={drafts().length > 0}>
        <fieldset class="stack drafts" disabled={props.batch.send.busy()}>
          <p>{t('adding.hint')}</p>
          <Index each={drafts()}>
            {(draft) => <DraftRow draft={draft()} batch={props.batch} />}
          </Index>
          <Show when={!props.batch.progress()}>
            <button
              class="button primary big"
              onClick={({ currentTarget: button }) => {
                const captions = button.closest('fieldset')?.querySelectorAll('input') ?? [];
                if (![...captions].every((it) => it.reportValidity())) return;
                scrollTo(0, 0);
                props.batch.send.run();
              }}
            >
              {t('adding.send', { count: drafts().length })}
            </button>
          </Show>
        </fieldset>
      </Show>
    </>
  );
}

function DraftRow(props: { draft: Draft; batch: Batch }): JSX.Element {
  const [isCropping, setCropping] = createSignal(false);
  const named = () => ({ file: props.draft.file });
  return (
    <div class="stack tight" role="group" aria-label={props.draft.file}>
      <div class="draft">
        <button
          class="photo-tile"
          aria-label={t('crop.open', named())}
          onClick={() => setCropping(true)}
        >
          <Cropped photo={props.draft.photo} crop={props.draft.crop} />
        </button>
        <CaptionField
          value={props.draft.caption}
          onInput={(caption) => props.batch.change(props.draft, { caption })}
        />
        <button
          class="round-button"
          aria-label={t('adding.drop', named())}
          onClick={() => props.batch.drop(props.draft)}
        >
          <Glyph name="close" />
        </button>
      </div>
      <Problem error={props.draft.error} />
      <Show when={isCropping()}>
        <Cropper
          photo={props.draft.photo}
          crop={props.draft.crop}
          onChange={(crop) => props.batch.change(props.draft, { crop })}
          onTurn={(photo) => props.batch.change(props.draft, { photo })}
          onClose={() => setCropping(false)}
        />
      </Show>
    </div>
  );
}
