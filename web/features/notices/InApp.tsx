import { createSignal, Show, type JSX } from 'solid-js';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { GrownUp } from '../../ui/GrownUp';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { ShareLink } from '../../ui/ShareLink';

const t = wordsOf('notices');

/** An app's own browser has no push and keeps its own cookies, so a sign-in link carries the player over. */
export function InApp(): JSX.Element {
  const [link, setLink] = createSignal<string>();
  const make = createAction(async () => {
    const made = await api('POST /api/me/sign-in-codes');
    setLink(made.link.replace('/enter#', `/enter${location.pathname}#`));
  });
  return (
    <>
      <p>{t('inApp.why')}</p>
      <GrownUp>
        <Show
          when={link()}
          fallback={
            <button class="button" aria-busy={make.busy()} onClick={() => make.run()}>
              <Icon name="globe" /> {t('inApp.open')}
            </button>
          }
        >
          {(made) => (
            <>
              <p>{t('inApp.paste')}</p>
              <ShareLink link={made()} qr={false} />
            </>
          )}
        </Show>
      </GrownUp>
      <Problem error={make.error()} />
    </>
  );
}
