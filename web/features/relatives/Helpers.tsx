import { useNavigate } from '@solidjs/router';
import { createSignal, Show, type JSX } from 'solid-js';
import type { Profile } from '../../../shared/contract/players';
import type { Person } from '../../../shared/kernel/person';
import { api } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { helperHere, household, refreshSession } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { Select } from '../../ui/fields';
import { Section } from '../../ui/Section';

const t = wordsOf('relatives');

/** Adds a second helper. Handing over is that, and then stepping down. */
export function Helpers(props: { relative: Profile }): JSX.Element {
  const navigate = useNavigate();
  const ownId = (): string => helperHere(props.relative)?.id ?? '';
  const fellows = createLoaded('GET /api/me/fellows', () => ({ as: props.relative.id }));
  const helpers = createLoaded('GET /api/me/helper', () => ({ as: props.relative.id }));
  const other = () =>
    [helpers.value()?.helper, helpers.value()?.secondHelper].find((it) => it && it.id !== ownId());
  const choices = (): Person[] =>
    (fellows.value()?.people ?? []).filter(
      ({ id }) => id !== ownId() && !household().some((it) => it.id === id && it.child),
    );
  const [pickedId, setPickedId] = createSignal<string>();
  const picked = () => choices().find(({ id }) => id === pickedId()) ?? choices()[0];

  async function set(...helperIds: string[]): Promise<void> {
    await api('PUT /api/players/{id}/helpers', {
      params: { id: props.relative.id },
      body: { helperIds },
      as: ownId(),
    });
    if (!helperIds.includes(ownId())) navigate('/relatives');
    await refreshSession();
  }
  const careful = (
    key: 'add' | 'handOver' | 'drop',
    helper: Person,
    helperIds: string[],
  ): JSX.Element => {
    const names = { name: props.relative.name, helper: nameOf(helper) };
    return (
      <CarefulButton
        label={t(`helpers.${key}`, names)}
        consequence={t(`helpers.${key}.sure`, names)}
        yes={t('helpers.yes')}
        work={() => set(...helperIds)}
      />
    );
  };

  return (
    <Show when={helpers.value() && (other() ?? picked())}>
      <Section icon="handshake" title={t('helpers.title', { name: props.relative.name })}>
        <Show
          when={other()}
          keyed
          fallback={
            <>
              <p>{t('helpers.about')}</p>
              <Select
                label={t('helpers.choose')}
                value={picked()?.id}
                options={choices().map((it) => ({ value: it.id, label: nameOf(it) }))}
                onChange={setPickedId}
              />
              <Show when={picked()} keyed>
                {(helper) => careful('add', helper, [ownId(), helper.id])}
              </Show>
            </>
          }
        >
          {(helper) => (
            <>
              <p>{t('helpers.both', { helper: nameOf(helper) })}</p>
              {careful('handOver', helper, [helper.id])}
              <Show when={props.relative.helperId === ownId()}>
                {careful('drop', helper, [ownId()])}
              </Show>
            </>
          )}
        </Show>
      </Section>
    </Show>
  );
}
