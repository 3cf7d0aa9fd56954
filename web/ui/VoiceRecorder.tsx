import { createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { LIMITS } from '../../shared/kernel/limits';
import { SECOND } from '../../shared/kernel/time';
import { createAction } from '../lib/action';
import { upload } from '../lib/upload';
import { useUnsentGuard } from '../lib/unsent';
import { speak } from '../lib/voice';
import { wordsOf } from '../lib/words';
import { Icon } from './Icon';
import { Problem } from './Problem';
import { asMp3, record, whyNotRecorded, type Recording } from './recording';
import { silence, VoicePlayer } from './VoicePlayer';

const t = wordsOf('media');

const SHAPES = {
  microphone: 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3',
  stop: 'M7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  send: 'M4 4l17 8-17 8 3-8zM7 12h6',
};

function Shape(props: { name: keyof typeof SHAPES }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[props.name]} />
    </svg>
  );
}

/** Tap to record, hear it back, send. Each step has its own picture, so that none needs reading. */
export function VoiceRecorder(props: { send: (mediaId: string) => Promise<unknown> }): JSX.Element {
  const [recording, setRecording] = createSignal<Recording>();
  const [seconds, setSeconds] = createSignal(0);
  const [draft, setDraft] = createSignal<{ file: Blob; address: string }>();
  const [trouble, setTrouble] = createSignal<string>();
  let panel: HTMLDivElement | undefined;
  let isGone = false;

  /** The button that had the focus is replaced at each step. */
  function showDraft(file?: Blob): void {
    URL.revokeObjectURL(draft()?.address ?? '');
    const hadFocus = panel?.contains(document.activeElement);
    setDraft(file && { file, address: URL.createObjectURL(file) });
    if (hadFocus) panel?.querySelector('button')?.focus({ preventScroll: true });
  }

  const taking = createAction(async () => {
    let ticks: ReturnType<typeof setInterval> | undefined;
    silence();
    setTrouble();
    setSeconds(0);
    try {
      const begun = setRecording(await record());
      if (isGone) return void begun.stop();
      ticks = setInterval(() => setSeconds((count) => count + 1), SECOND);
      const sound = await begun.sound;
      setRecording();
      // A recording that stops at once has no sound to decode.
      const file = isGone ? null : await asMp3(sound).catch(() => undefined);
      if (file) showDraft(file);
      else if (!isGone) speak(setTrouble(t('voice.empty')));
    } catch (error) {
      speak(setTrouble(t(`voice.${whyNotRecorded(error)}`)));
    } finally {
      clearInterval(ticks);
    }
  });
  useUnsentGuard(() => Boolean(recording() ?? draft()));

  const sending = createAction(async (file: Blob) => {
    await props.send(await upload(file));
    showDraft();
  });
  onCleanup(() => {
    isGone = true;
    recording()?.stop();
    URL.revokeObjectURL(draft()?.address ?? '');
  });

  function tap(): void {
    // In its first second, a tap is the second half of a double tap.
    if (recording() && seconds() > 0) recording()?.stop();
    else taking.run();
  }

  return (
    <div ref={panel} class="stack tight">
      <Show when={draft()}>
        {(shown) => (
          <div class="voice-draft">
            <VoicePlayer address={shown().address} />
            <button
              type="button"
              class="round-button"
              aria-label={t('voice.discard')}
              disabled={sending.busy()}
              onClick={() => showDraft()}
            >
              <Shape name="bin" />
            </button>
            <button
              type="button"
              class="button primary"
              aria-label={t('voice.sendIt')}
              aria-busy={sending.busy()}
              onClick={() => sending.run(shown().file)}
            >
              <Shape name="send" /> {t('voice.send')}
            </button>
          </div>
        )}
      </Show>
      <Show when={!draft()}>
        <button
          type="button"
          class="button voice-record"
          classList={{ recording: Boolean(recording()) }}
          style={{ '--heard': `${(100 * seconds()) / LIMITS.voiceSeconds}%` }}
          aria-busy={taking.busy() && !recording()}
          onClick={tap}
        >
          <Shape name={recording() ? 'stop' : 'microphone'} />
          {t(recording() ? 'voice.stop' : 'voice.record')}
          <Show when={recording()}>
            <small aria-hidden="true">
              {t('voice.left', { count: Math.max(0, LIMITS.voiceSeconds - seconds()) })}
            </small>
          </Show>
        </button>
      </Show>
      <Show when={trouble()}>
        <p class="notice problem" role="alert">
          <Icon name="muted" />
          <span>{trouble()}</span>
        </p>
      </Show>
      <Problem error={draft() && sending.error()} />
    </div>
  );
}
