import { useNavigate } from '@solidjs/router';
import { createResource, createSignal, For, Show, type JSX } from 'solid-js';
import type { Profile, ProfileChange } from '../../../shared/contract/players';
import type { Person } from '../../../shared/kernel/person';
import { api } from '../../lib/api';
import { listOf } from '../../lib/phrases';
import { me, refreshSession, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Page } from '../../ui/Page';
import { Section } from '../../ui/Section';
import { PortraitField } from '../album';
import { AlsoDeleted, deletePlayer, DownloadButton } from './data';
import { signedIn } from './helping';
import { ProfileForm } from './ProfileForm';

const t = wordsOf('backups', 'relatives', 'lobby');

const isInPerson = (): boolean => signedIn()?.id === me()?.id;

export function Settings(): JSX.Element {
  const navigate = useNavigate();
  async function save(change: ProfileChange): Promise<void> {
    const becomesChild = change.child && !me()?.child;
    await api('PATCH /api/me', { body: change });
    // Staying would put the grown-up check in place of this screen.
    if (becomesChild) navigate('/');
    await refreshSession();
  }
  async function signOut(): Promise<void> {
    await api('POST /api/sign-out');
    await refreshSession();
    navigate('/');
  }

  return (
    <Page title={t('settings.title')}>
      <div class="stack tight family-links">
        <LinkRow
          href="/settings/notices"
          title={t('settings.notices')}
          hint={t('settings.noticesHint')}
        >
          <Icon name="bell" />
        </LinkRow>
        <LinkRow
          href="/settings/devices"
          title={t('settings.devices')}
          hint={t('settings.devicesHint')}
        >
          <Icon name="phone" />
        </LinkRow>
        <LinkRow href="/sign-in" title={t('welcome.someoneElse')}>
          <Icon name="wave" />
        </LinkRow>
        <LinkRow href="/relatives" title={t('relatives.title')} hint={t('settings.familyHint')}>
          <Icon name="family" />
        </LinkRow>
        <Show when={signedIn()?.owner}>
          <LinkRow
            href="/relatives/everyone"
            title={t('everyone.title')}
            hint={t('settings.everyoneHint')}
          >
            <Icon name="globe" />
          </LinkRow>
          <LinkRow href="/settings/backups" title={t('backups.title')} hint={t('backups.hint')}>
            <Icon name="lock" />
          </LinkRow>
        </Show>
      </div>
      <Show when={me()}>
        {(player) => (
          <>
            <Section icon={player().avatar} title={t('settings.about', { name: player().name })}>
              <ProfileForm initial={player()} submit={t('profile.save')} save={save} />
            </Section>
            <PortraitField player={player()} />
            <HelperSection player={player()} />
            <DataSection player={player()} />
            <Show when={isInPerson()}>
              <CarefulButton
                label={t('signOut.button')}
                question={t('signOut.question', { name: player().name })}
                consequence={t('signOut.consequence')}
                yes={t('signOut.yes')}
                work={signOut}
              />
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}

function HelperSection(props: { player: Profile }): JSX.Element {
  const [helper] = createResource(
    () => props.player.helperId,
    () => api('GET /api/me/helper'),
  );
  // Whoever reads that mailbox can still sign in, and only the player knows who that is.
  const [address, setAddress] = createSignal<string | null>(null);
  const both = (): Person[] => [helper()?.helper, helper()?.secondHelper].flatMap((it) => it ?? []);
  const names = (): { name: string } => ({ name: listOf(both().map(({ name }) => name)) });
  const [isDismissed, setDismissed] = createSignal(false);
  async function dismiss(): Promise<void> {
    await api('DELETE /api/me/helper');
    setAddress((await api('GET /api/me/notices')).mail.address);
    setDismissed(true);
    await refreshSession();
  }

  return (
    <Show when={helper()?.helper}>
      <Section icon="handshake" title={t('helper.title')}>
        <For each={both()}>
          {(person) => (
            <div class="family-person">
              <Avatar of={person} />
              <p aria-live="polite">
                {t(isDismissed() ? 'helper.dismissed' : 'helper.about', { name: person.name })}
              </p>
            </div>
          )}
        </For>
        <Show when={address()}>
          {(kept) => (
            <LinkRow href="/settings/notices" title={kept()} hint={t('helper.checkAddress')}>
              <Icon name="mail" />
            </LinkRow>
          )}
        </Show>
        <Show when={isInPerson() && !props.player.child && !isDismissed()}>
          <CarefulButton
            label={t('helper.dismiss')}
            question={t('helper.dismissQuestion', names())}
            consequence={t('helper.dismissConsequence', names())}
            choice={
              helper()?.isOwner && (
                <p class="notice">{t('helper.staysOwner', { name: helper()?.ownerName ?? '' })}</p>
              )
            }
            yes={t('helper.dismissYes')}
            work={dismiss}
          />
        </Show>
      </Section>
    </Show>
  );
}

function DataSection(props: { player: Profile }): JSX.Element {
  const navigate = useNavigate();
  const children = (): string[] =>
    session().relatives.flatMap(({ child, helperId, secondHelperId, name }) =>
      child && helperId === props.player.id && !secondHelperId ? name : [],
    );
  const name = (): { name: string } => ({ name: props.player.name });
  const consequence = (): string =>
    isInPerson()
      ? t(signedIn()?.owner ? 'data.deleteOwner' : 'data.deleteMine')
      : t('data.deleteTheirs');

  return (
    <Section icon="lock" title={t('data.yours')}>
      <p>{t('data.about')}</p>
      <DownloadButton playerId={props.player.id} />
      <Show
        when={children().length === 0}
        fallback={<small>{t('data.childrenFirst', { names: listOf(children()) })}</small>}
      >
        <Show when={isInPerson() || props.player.child}>
          <CarefulButton
            look="danger"
            label={t('data.delete', name())}
            question={t('data.deleteQuestion', name())}
            consequence={consequence()}
            choice={<AlsoDeleted isOwn={isInPerson()} />}
            yes={t('data.deleteYes')}
            work={() => deletePlayer(props.player.id, signedIn()?.id, () => navigate('/'))}
          />
        </Show>
      </Show>
    </Section>
  );
}
