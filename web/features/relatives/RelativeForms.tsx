import { useNavigate } from '@solidjs/router';
import { createSignal, Show, type JSX } from 'solid-js';
import type { FamilyHeading } from '../../../shared/contract/families';
import type { Profile, ProfileChange } from '../../../shared/contract/players';
import { api, command } from '../../lib/api';
import { chosenFamily, familyName } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { household, refreshSession } from '../../lib/session';
import { language, wordsOf } from '../../lib/words';
import { Select } from '../../ui/fields';
import { Page } from '../../ui/Page';
import { freeAvatar } from '../../ui/profile-fields';
import { PortraitField } from '../album';
import { signedIn, WithRelative } from './helping';
import { ProfileForm } from './ProfileForm';

const t = wordsOf('relatives');

export function AddRelative(): JSX.Element {
  const navigate = useNavigate();
  const initial = {
    name: '',
    avatar: freeAvatar(household().map(({ avatar }) => avatar)),
    language: signedIn()?.language ?? language(),
    timeZone: signedIn()?.timeZone ?? null,
    child: false,
    comfort: false,
  };
  const families = createLoaded('GET /api/me/families', () => ({ as: signedIn()?.id }));
  const [pickedId, setPickedId] = createSignal(chosenFamily());
  const choices = (): FamilyHeading[] => families.value()?.families ?? [];
  const family = (): FamilyHeading | undefined =>
    choices().find(({ id }) => id === pickedId()) ?? choices()[0];
  async function add(changes: ProfileChange): Promise<void> {
    const { id } = await command('POST /api/me/relatives', {
      body: { ...initial, timeZone: undefined, ...changes, familyId: family()?.id },
      as: signedIn()?.id,
    });
    await refreshSession();
    navigate(`/relatives/${id}`, { replace: true });
  }
  return (
    <Page title={t('relatives.add')} back="/relatives">
      <div class="panel stack">
        <Show
          when={choices().length > 1}
          fallback={
            <Show when={family()}>
              {(only) => <p>{t('relatives.joins', { family: familyName(only()) })}</p>}
            </Show>
          }
        >
          <Select
            label={t('relatives.whichFamily')}
            value={family()?.id}
            options={choices().map((it) => ({ value: it.id, label: familyName(it) }))}
            onChange={setPickedId}
          />
        </Show>
        <ProfileForm isOthers initial={initial} submit={t('relatives.addSubmit')} save={add} />
      </div>
    </Page>
  );
}

export function EditRelative(): JSX.Element {
  const navigate = useNavigate();
  async function save({ id }: Profile, change: ProfileChange): Promise<void> {
    await api('PATCH /api/me', { body: change, as: id });
    await refreshSession();
    navigate(`/relatives/${id}`, { replace: true });
  }
  return (
    <WithRelative>
      {(relative) => (
        <Page title={relative().name} back={`/relatives/${relative().id}`}>
          <div class="panel">
            <ProfileForm
              isOthers
              initial={relative()}
              submit={t('profile.save')}
              save={(change) => save(relative(), change)}
            />
          </div>
          <PortraitField player={relative()} />
        </Page>
      )}
    </WithRelative>
  );
}
