import { createEffect, createSignal, For, on, Show, untrack, type JSX } from 'solid-js';
import type { NoteRequest } from '../../shared/contract/notes';
import { LIMITS } from '../../shared/kernel/limits';
import { STICKERS, type Sticker } from '../../shared/kernel/pictures';
import { SECOND } from '../../shared/kernel/time';
import { createAction } from '../lib/action';
import { me } from '../lib/session';
import { remember, remembered } from '../lib/storage';
import { wordsOf } from '../lib/words';
import { Form } from './fields';
import { Icon } from './Icon';
import { LineField } from './LineField';
import { Problem } from './Problem';
import { VoiceRecorder } from './VoiceRecorder';
import './note-form.css';

const t = wordsOf('lobby');

const A_ROW = 4;

export function Stickers(props: {
  chosen?: Sticker;
  most?: number;
  onPick: (sticker: Sticker) => void;
}): JSX.Element {
  let last: { sticker: Sticker; at: number } | undefined;
  // The first tap may be answered before the second of a double tap comes.
  function pick(sticker: Sticker): void {
    if (last?.sticker === sticker && Date.now() - last.at < SECOND) return;
    last = { sticker, at: Date.now() };
    props.onPick(sticker);
  }
  return (
    <div class="stickers">
      <For each={STICKERS.slice(0, props.most)}>
        {(sticker) => (
          <button
            class="button"
            classList={{ primary: sticker === props.chosen }}
            aria-label={t('notes.sendSticker', { sticker: t(`sticker.${sticker}`) })}
            onClick={() => pick(sticker)}
          >
            <Icon name={sticker} />
          </button>
        )}
      </For>
    </div>
  );
}

/** Leaves a sticker or a note in the game, duel or room with the id `place`. `readers` says who will see it. */
export function NoteForm(props: {
  place: string;
  readers: string;
  /** Whether it starts with one row of stickers, and the rest behind a button. */
  isBrief?: boolean;
  send: (note: Omit<NoteRequest, 'commandId'>) => Promise<unknown>;
}): JSX.Element {
  // A draft outlives a reload, and handing the device over.
  const draft = `draft.${untrack(() => props.place)}.${me()?.id}`;
  const [text, setText] = createSignal(remembered(draft) ?? '');
  createEffect(on(text, (typed) => remember(draft, typed), { defer: true }));
  const [isFolded, setFolded] = createSignal(untrack(() => props.isBrief && !text()));
  const send = createAction(async (note: Omit<NoteRequest, 'commandId'>) => {
    await props.send(note);
    if (note.text === text()) setText('');
  });

  return (
    <>
      <VoiceRecorder send={(voice) => props.send({ voice })} />
      <Stickers most={isFolded() ? A_ROW : undefined} onPick={(sticker) => send.run({ sticker })} />
      <Show when={isFolded()}>
        <button class="button quiet" onClick={() => setFolded(false)}>
          {t(me()?.child ? 'home.elsewhere' : 'notes.more')}
        </button>
      </Show>
      <Show when={!isFolded() && !me()?.child}>
        <Form class="note-form" onSubmit={() => send.run({ text: text() })}>
          <LineField
            most={LIMITS.noteLength}
            label={t('notes.write', { most: LIMITS.noteLength })}
            value={text()}
            onInput={setText}
            input={{
              required: true,
              pattern: '.*\\S.*',
              autocomplete: 'off',
              enterkeyhint: 'send',
            }}
          />
          <button class="button" aria-busy={send.busy()}>
            {t('notes.send')}
          </button>
        </Form>
        <small>{props.readers}</small>
      </Show>
      <Problem error={send.error()} />
    </>
  );
}
