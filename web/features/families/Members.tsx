import { useNavigate } from '@solidjs/router';
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import type { FamilyView, MemberView } from '../../../shared/contract/families';
import { removalOf } from '../../../shared/family/removal';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { SECOND } from '../../../shared/kernel/time';
import { createAction } from '../../lib/action';
import { api, command } from '../../lib/api';
import { chooseFamily, familyName } from '../../lib/families';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { me, publicLink, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { Toggle } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Problem } from '../../ui/Problem';
import { Section } from '../../ui/Section';
import { ShareLink } from '../../ui/ShareLink';
import { NameForm } from './NewFamily';

const t = wordsOf('families', 'room');

interface Props {
  view: FamilyView;
  put: (view: FamilyView) => void;
}

/** Who is in a family, and all that its keepers do. */
export function Members(props: { id: string; children: JSX.Element }): JSX.Element {
  const navigate = useNavigate();
  const input = { params: { id: untrack(() => props.id) } };
  const family = createPoll('GET /api/families/{id}', { ...input, fastest: 5 * SECOND });
  const members = (): FamilyView['members'] => family.value()?.members ?? [];
  const keepers = (): MemberView[] => members().filter(({ keeper }) => keeper);
  const isKeeper = (): boolean => keepers().some(({ playerId }) => playerId === me()?.id);
  const outside = () =>
    session().relatives.filter(
      (it) => isHelpedBy(it, me()?.id) && !members().some(({ playerId }) => playerId === it.id),
    );
  const bring = createAction(async (playerId: string) =>
    family.put(
      await command('POST /api/families/{id}/relatives', { ...input, body: { playerId } }),
    ),
  );
  const rename = async (name: string): Promise<void> =>
    family.put(await api('PATCH /api/families/{id}', { ...input, body: { name } }));
  async function remove(playerId: string): Promise<void> {
    await command('POST /api/families/{id}/remove', { ...input, body: { playerId } });
    if (playerId === me()?.id) navigate('/');
    else await family.refresh();
  }

  return (
    <>
      <Problem error={family.error()} />
      <Show when={!family.error() && family.value()}>
        {(view) => (
          <>
            <Section icon="link" title={familyName(view())}>
              <Show
                when={isKeeper()}
                fallback={<p>{t('family.askKeeper', { names: listOf(keepers().map(nameOf)) })}</p>}
              >
                <Invitation view={view()} put={family.put} />
              </Show>
            </Section>
            <a class="button" href="/" onClick={() => chooseFamily(view().id)}>
              <Icon name="home" /> {t('family.toRoom')}
            </a>
            <Section icon="family" title={t('family.people', { count: members().length })}>
              <For each={members().map(({ playerId }) => playerId)}>
                {(id) => (
                  <Show when={members().find(({ playerId }) => playerId === id)}>
                    {(member) => (
                      <Show
                        when={isKeeper()}
                        fallback={
                          <LinkRow
                            href={`/players/${id}`}
                            title={nameOf(member())}
                            hint={member().keeper && t('family.keeper')}
                          >
                            <Avatar of={member()} />
                          </LinkRow>
                        }
                      >
                        <Managed
                          view={view()}
                          put={family.put}
                          member={member()}
                          remove={() => remove(id)}
                        />
                      </Show>
                    )}
                  </Show>
                )}
              </For>
              <For each={outside()}>
                {(relative) => (
                  <button
                    class="button"
                    aria-busy={bring.busy()}
                    onClick={() => bring.run(relative.id)}
                  >
                    <Avatar of={relative} size="small" />{' '}
                    {t('family.bring', { name: relative.name })}
                  </button>
                )}
              </For>
              <Problem error={bring.error()} />
            </Section>
            {props.children}
            <Show when={isKeeper()}>
              <details>
                <summary>{t('family.rename')}</summary>
                <NameForm initial={familyName(view())} submit={t('family.rename')} save={rename} />
              </details>
            </Show>
            <CarefulButton
              look="quiet"
              label={t('family.leave')}
              consequence={t('family.leave.sure')}
              yes={t('family.yes')}
              work={() => remove(me()?.id ?? '')}
            />
          </>
        )}
      </Show>
    </>
  );
}

function Invitation(props: Props): JSX.Element {
  const replace = async (open: boolean): Promise<void> =>
    props.put(
      await command('POST /api/families/{id}/invitation', {
        params: { id: props.view.id },
        body: { open },
      }),
    );
  const turnOn = createAction(() => replace(true));
  const careful = (key: 'family.turnOn' | 'family.turnOff', open: boolean): JSX.Element => (
    <CarefulButton
      look="quiet"
      label={t(key)}
      consequence={t('family.oldLink')}
      yes={t('family.yes')}
      work={() => replace(open)}
    />
  );
  return (
    <Show
      when={props.view.invite}
      fallback={
        <>
          <p>{t('family.inviteOff')}</p>
          <button class="button primary" aria-busy={turnOn.busy()} onClick={turnOn.run}>
            {t('family.turnOn')}
          </button>
          <Problem error={turnOn.error()} />
        </>
      }
    >
      {(invite) => (
        <>
          <p>{t('family.post')}</p>
          <ShareLink
            link={publicLink(`/families/join#${invite()}`)}
            message={t('family.message', { family: familyName(props.view) })}
          />
          <div class="row">
            {careful('family.turnOn', true)}
            {careful('family.turnOff', false)}
          </div>
        </>
      )}
    </Show>
  );
}

function Named(props: { member: MemberView }): JSX.Element {
  return (
    <>
      <Avatar of={props.member} size="small" /> <bdi>{nameOf(props.member)}</bdi>{' '}
      <Show when={props.member.keeper}>
        <span class="badge">{t('family.keeper')}</span>
      </Show>
    </>
  );
}

function Managed(
  props: Props & { member: FamilyView['members'][number]; remove: () => Promise<void> },
): JSX.Element {
  const [wanted, setWanted] = createSignal<boolean>();
  const setKeeper = createAction(async (keeper: boolean) => {
    setWanted(keeper);
    const input = {
      params: { id: props.view.id },
      body: { playerId: props.member.playerId, keeper },
    };
    await command('POST /api/families/{id}/keepers', input)
      .then(props.put)
      .finally(() => setWanted(undefined));
  });
  return (
    <details>
      <summary>
        <Named member={props.member} />
        <Show when={props.member.hasRemovedHelper}>
          <p class="notice">{t('family.removedHelper')}</p>
        </Show>
      </summary>
      <div class="stack tight">
        <a class="button" href={`/players/${props.member.playerId}`}>
          <Icon name="chart" /> {t('family.page', { name: nameOf(props.member) })}
        </a>
        <Toggle
          label={t('family.keeper')}
          hint={t('family.keeper.hint')}
          checked={wanted() ?? props.member.keeper}
          onChange={setKeeper.run}
        />
        <Problem error={setKeeper.error()} />
        <Show when={props.member.playerId !== me()?.id}>
          <CarefulButton
            look="danger"
            label={t('family.remove', { name: nameOf(props.member) })}
            consequence={t('family.remove.sure')}
            choice={<Consequences members={props.view.members} removedId={props.member.playerId} />}
            yes={t('family.yes')}
            work={props.remove}
          />
        </Show>
      </div>
    </details>
  );
}

/** What a removal does to those whom that member helps. */
function Consequences(props: { members: FamilyView['members']; removedId: string }): JSX.Element {
  const nameAt = (id: string): string => nameOf(props.members.find((it) => it.playerId === id));
  const lines = (): string[] => {
    const { leaving, staying } = removalOf(props.members, props.removedId);
    return [
      ...leaving.map((id) => t('family.remove.leaves', { name: nameAt(id) })),
      ...staying.map(({ playerId, loses }) =>
        t('family.remove.stays', { name: nameAt(playerId), helper: nameAt(loses) }),
      ),
    ];
  };
  return <For each={lines()}>{(line) => <p class="notice">{line}</p>}</For>;
}
