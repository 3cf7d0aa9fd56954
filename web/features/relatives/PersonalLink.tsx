import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { Profile } from '../../../shared/contract/players';
import { LIMITS } from '../../../shared/kernel/limits';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { LossButton } from '../../ui/LossButton';
import { Problem } from '../../ui/Problem';
import { ShareLink } from '../../ui/ShareLink';
import { linkFor, messageTo } from './links';

const t = wordsOf('relatives');

/** A player's sign-in link, ready to send, and "Lost phone". `by` is their helper, or the owner. */
export function PersonalLink(props: { player: Profile; by: string | null }): JSX.Element {
  const [link, setLink] = createSignal('');
  const [message, setMessage] = createSignal('');
  const [isReplaced, setReplaced] = createSignal(false);
  const make = createAction(async () => {
    const [url, text] = await Promise.all([
      linkFor(props.player, props.by),
      messageTo(props.player, 'message.welcome'),
    ]);
    setMessage(text);
    setLink(url);
  });
  onMount(make.run);

  async function replace(query: { address?: 'remove' }): Promise<void> {
    const { link: url } = await api('POST /api/players/{id}/lost-phone', {
      params: { id: props.player.id },
      query,
      as: props.by,
    });
    setLink(url);
    setReplaced(true);
  }

  const name = (): { name: string } => ({ name: props.player.name });
  return (
    <>
      <p>{t('link.about', { ...name(), days: LIMITS.linkDays })}</p>
      <Problem error={make.error()} />
      <Show when={link()} keyed>
        {(url) => <ShareLink link={url} message={message()} />}
      </Show>
      <div class="stack tight">
        <LossButton
          isLost
          label={t('lost.button')}
          question={t('lost.question', name())}
          consequence={t('lost.consequence')}
          yes={t('lost.yes')}
          work={replace}
        />
        <p class="family-news" role="status">
          {isReplaced() ? t('lost.done', name()) : ''}
        </p>
      </div>
    </>
  );
}
