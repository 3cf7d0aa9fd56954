import { useParams } from '@solidjs/router';
import { Show, type Accessor, type JSX } from 'solid-js';
import type { Profile, Session } from '../../../shared/contract/players';
import { helperHere, me, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Page } from '../../ui/Page';

const t = wordsOf('errors', 'relatives');

/** Who is really at the screen: the acting player, or the helper who is playing for them. */
export function signedIn(): Session['players'][number] | undefined {
  const { players } = session();
  return players.find(({ id }) => id === me()?.id) ?? helperHere(me());
}

/** A screen about the relative whom the address names, if this device helps them. */
export function WithRelative(props: {
  children: (relative: Accessor<Profile>) => JSX.Element;
}): JSX.Element {
  const params = useParams<{ playerId: string; gameId?: string }>();
  const relative = (): Profile | undefined =>
    session().relatives.find(({ id }) => id === params.playerId);
  return (
    <Show when={`${params.playerId} ${params.gameId}`} keyed>
      {(address) =>
        address && (
          <Show
            when={relative()}
            fallback={
              <Page title={t('relatives.title')} back="/relatives">
                <p class="notice">{t('error.not-your-relative')}</p>
              </Page>
            }
          >
            {(found) => props.children(found)}
          </Show>
        )
      }
    </Show>
  );
}
