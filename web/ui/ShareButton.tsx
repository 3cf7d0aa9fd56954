import { Show, type JSX } from 'solid-js';
import { LANGUAGE_PARAMETER } from '../../shared/kernel/previews';
import { language, wordsOf } from '../lib/words';
import { Glyph } from './Icon';

const t = wordsOf('lobby');

/** A link as it is given to others, so that a chat shows its preview in the sender's language. */
export function inOwnLanguage(link: string): string {
  const url = new URL(link);
  if (language() !== 'en') url.searchParams.set(LANGUAGE_PARAMETER, language());
  return url.href;
}

export function whatsAppLink(text: string): string {
  return `https://wa.me/?text=${encodeURIComponent(text)}`;
}

/** Opens the share sheet or, where there is none, WhatsApp. */
export function ShareButton(props: {
  link: string;
  message: string;
  label?: string;
  look?: string;
}): JSX.Element {
  // Closing the share sheet rejects, and is no error.
  const share = (): void =>
    void navigator.share({ text: props.message, url: inOwnLanguage(props.link) }).catch(() => {});
  return (
    <Show
      when={'share' in navigator}
      fallback={
        <a
          class={`button ${props.look ?? ''}`}
          href={whatsAppLink(`${props.message} ${inOwnLanguage(props.link)}`)}
          target="_blank"
          rel="noreferrer"
        >
          <Glyph name="share" /> {props.label ?? t('share.whatsApp')}
        </a>
      }
    >
      <button type="button" class={`button ${props.look ?? ''}`} onClick={share}>
        <Glyph name="share" /> {props.label ?? t('share.share')}
      </button>
    </Show>
  );
}
