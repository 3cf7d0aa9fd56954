import { useNavigate } from '@solidjs/router';
import { createSignal, untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../../shared/kernel/limits';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { chooseFamily } from '../../lib/families';
import { wordsOf } from '../../lib/words';
import { Form } from '../../ui/fields';
import { LineField } from '../../ui/LineField';
import { MagpieSays } from '../../ui/MagpieSays';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';

const t = wordsOf('families', 'room');

export function NameForm(props: {
  initial?: string;
  submit: string;
  isMain?: boolean;
  save: (name: string) => Promise<unknown>;
}): JSX.Element {
  const [name, setName] = createSignal(untrack(() => props.initial) ?? '');
  const save = createAction(() => props.save(name()));
  return (
    <Form onSubmit={save.run}>
      <LineField
        most={LIMITS.nameLength}
        label={t('family.name')}
        value={name()}
        onInput={setName}
        input={{ required: true, autocomplete: 'off' }}
      />
      <Problem error={save.error()} />
      <button class="button" classList={{ 'primary big': props.isMain }} aria-busy={save.busy()}>
        {props.submit}
      </button>
    </Form>
  );
}

export function NewFamily(): JSX.Element {
  const navigate = useNavigate();
  async function create(name: string): Promise<void> {
    const { id } = await command('POST /api/families', { body: { name } });
    chooseFamily(id);
    navigate(`/families/${id}/members`, { replace: true });
  }
  return (
    <Page title={t('room.make')} class="narrow">
      <MagpieSays>{t('room.none')}</MagpieSays>
      <NameForm
        isMain

        submit={t('room.make')}
        save={create}
      />
    </Page>
  );
}
