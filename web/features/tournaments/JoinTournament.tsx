import { useNavigate } from '@solidjs/router';
import { createResource, Show, type JSX } from 'solid-js';
import { Sitters } from '../../game/Sitters';
import { actingId, isRefusal } from '../../lib/api';
import { createInvitation } from '../../lib/invitation';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';
import { Entry } from '../../ui/Entry';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { PlayedBefore } from '../sign-in';
import { Terms } from './Terms';
import { freeIn } from './words';
import './tournaments.css';

const t = wordsOf('lobby', 'tournaments');

/** Where a tournament's link leads. Opening it changes nothing. */
export function JoinTournament(): JSX.Element {
  const navigate = useNavigate();
  const invitation = createInvitation('tournament');
  const open = (): void =>
    navigate(`/tournaments/${encodeURIComponent(invitation.id())}`, { replace: true });
  createResource(
    () => isRefusal(invitation.error(), 'tournament-started', 'tournament-over') && actingId(),
    () => invitation.isIn().then((isIn) => isIn && open()),
  );
  async function join(): Promise<void> {
    await invitation.join();
    open();
  }

  return (
    <Page title={invitation.value()?.name ?? t('join.title')} class="narrow">
      <Problem error={invitation.error()} />
      <Show when={invitation.value()}>
        {(shown) => (
          <>
            <div class="stack tight centered">
              <Icon name="trophy" class="cup-trophy" />
              <h2>{t('cup.invites', { name: nameOf(shown().organiser) })}</h2>
            </div>
            <Entry
              invite={invitation.secret()}
              sitters={shown().entrants}
              labels={{ join: t('cup.join'), open: t('table.tournament') }}
              join={join}
            />
            <section class="panel stack tight centered">
              <Sitters of={shown().entrants} />
              <small>{t('cup.placesFree', { count: freeIn(shown()) })}</small>
            </section>
            <Terms of={shown()} />
          </>
        )}
      </Show>
      <PlayedBefore isOpen={Boolean(invitation.error())} />
    </Page>
  );
}
