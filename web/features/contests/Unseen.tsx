import { useNavigate } from '@solidjs/router';
import { onMount, Show, type JSX } from 'solid-js';
import type { ContestKind } from '../../../shared/contest/contest';
import { createAction } from '../../lib/action';
import { api, isRefusal } from '../../lib/api';
import { household } from '../../lib/session';
import { switchToMember } from '../../lib/shared-device';
import { wordsOf } from '../../lib/words';
import { Faces } from '../../ui/Faces';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { WaysIn } from '../sign-in';

const t = wordsOf('lobby');

/** In place of a game or duel that the player at the screen may not see. Someone else here, or signing in, may. */
export function Unseen(props: { kind: ContestKind; id: string; error: unknown }): JSX.Element {
  const navigate = useNavigate();
  const unlist = (): Promise<unknown> =>
    api(`DELETE /api/me/${props.kind}s/{id}`, { params: { id: props.id } });
  const giveUp = createAction(() => unlist().then(() => navigate('/')));
  onMount(() => {
    if (!isRefusal(props.error, `no-such-${props.kind}`)) return;
    // One whose whole log is lost may still be on Home.
    void unlist().catch(() => {});
    void switchToMember(`${props.kind}s`, props.id);
  });
  return (
    <Page title="Magpie" class="narrow">
      <Problem error={props.error} />
      <Show when={isRefusal(props.error, 'damaged')}>
        <button class="button" aria-busy={giveUp.busy()} onClick={giveUp.run}>
          {t('damaged.remove')}
        </button>
        <Problem error={giveUp.error()} />
      </Show>
      <Show when={household().length > 1}>
        <h2>{t('home.whoPlays')}</h2>
        <Faces />
      </Show>
      <a class="button primary" href="/">
        {t('app.home')}
      </a>
      <details>
        <summary>{t('welcome.someoneElse')}</summary>
        <WaysIn />
      </details>
    </Page>
  );
}
