import { useNavigate } from '@solidjs/router';
import { createResource, Show, untrack, type JSX } from 'solid-js';
import type { ContestKind } from '../../../shared/contest/contest';
import { tell } from '../../../shared/messages/story';
import { Hero } from '../../board/Hero';
import { actingId, isRefusal } from '../../lib/api';
import { createInvitation } from '../../lib/invitation';
import { nameOf } from '../../lib/names';
import { runPath } from '../../lib/runs';
import { pathOf, voiceIn } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Entry } from '../../ui/Entry';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { PlayedBefore } from '../sign-in';
import { Lineup } from './Lineup';

const t = wordsOf('lobby', 'runs', 'duels');

export const JoinGame = (): JSX.Element => <Join kind="game" />;
export const JoinDuel = (): JSX.Element => <Join kind="duel" />;

/** Where an invitation's link leads. Opening it changes nothing. */
function Join(props: { kind: ContestKind }): JSX.Element {
  const kind = untrack(() => props.kind);
  const navigate = useNavigate();
  const invitation = createInvitation(kind);
  const path = (): string => pathOf({ kind, id: encodeURIComponent(invitation.id()) });
  const open = (): void => navigate(path(), { replace: true });
  createResource(
    () => isRefusal(invitation.error(), 'already-started', 'game-over') && actingId(),
    () => invitation.isIn().then((isIn) => isIn && open()),
  );
  async function join(): Promise<void> {
    await invitation.join();
    // This page has shown the opponent, so a duel goes straight to its table.
    navigate(kind === 'duel' ? await runPath(invitation.id()).catch(path) : path(), {
      replace: true,
    });
  }

  return (
    <Page title={t('join.title')} class="narrow">
      <Show when={invitation.error()}>
        <Hero />
        <Problem error={invitation.error()} />
      </Show>
      <Show when={invitation.value()}>
        {(shown) => (
          <>
            <div class="stack tight centered">
              <Avatar of={shown().maker} size="large" />
              <h2>
                {t('join.invites', {
                  name: nameOf(shown().maker),
                  game: t(`game.${shown().options.game}`),
                })}
              </h2>
              <Show when={shown().toBeat}>
                {(run) => (
                  <p>
                    {tell(voiceIn(shown()), {
                      type: 'played',
                      who: [run().by.playerId ?? ''],
                      result: { ...run(), game: shown().options.game, against: null },
                    })}
                  </p>
                )}
              </Show>
              <Show when={kind === 'duel'}>
                <small>{t(shown().even ? 'duel.even.hint' : 'duel.explain')}</small>
              </Show>
            </div>
            <Entry
              invite={invitation.secret()}
              sitters={shown().seats}
              labels={{ join: t('join.sit'), open: t('join.seated') }}
              join={join}
            />
            <Lineup of={shown()} />
          </>
        )}
      </Show>
      <PlayedBefore isOpen={Boolean(invitation.error())} />
    </Page>
  );
}
