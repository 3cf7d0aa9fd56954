import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { encode } from 'uqr';
import { session } from '../lib/session';
import { wordsOf } from '../lib/words';
import { Icon } from './Icon';
import { inOwnLanguage, ShareButton } from './ShareButton';

const t = wordsOf('lobby');

export function QrCode(props: { text: string }): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 3 }));
  const path = (): string =>
    code()
      .data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label={t('share.qr')}
      shape-rendering="crispEdges"
    >
      <path d={path()} />
    </svg>
  );
}

/** A link to hand to someone: share sheet, WhatsApp, copy and QR code. `message` goes before it; with none, the link is only to copy. */
export function ShareLink(props: { link: string; message?: string; qr?: boolean }): JSX.Element {
  let field: HTMLInputElement | undefined;
  const [copied, setCopied] = createSignal(false);

  async function copy(): Promise<void> {
    field?.select();
    // The clipboard API is missing over plain http.
    const done = await navigator.clipboard?.writeText(inOwnLanguage(props.link)).then(
      () => true,
      () => false,
    );
    setCopied(done || document.execCommand('copy'));
  }

  return (
    <div class="stack share-link">
      <Show when={session().loopbackOnly}>
        <div class="notice">
          <Icon name="warning" />
          <p>
            {t('share.localOnly')} <code>npm start -- --host 0.0.0.0</code>
          </p>
        </div>
      </Show>
      <input
        ref={field}
        type="text"
        readonly
        value={inOwnLanguage(props.link)}
        aria-label={t('share.link')}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Show when={props.message}>
          {(message) => <ShareButton link={props.link} message={message()} look="primary" />}
        </Show>
        <button type="button" class="button" onClick={() => void copy()}>
          <Icon name={copied() ? 'done' : 'link'} />
          <span aria-live="polite">{t(copied() ? 'share.copied' : 'share.copy')}</span>
        </button>
      </div>
      <Show when={props.qr !== false}>
        <QrCode text={props.link} />
      </Show>
    </div>
  );
}
