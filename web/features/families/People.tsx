import { useParams } from '@solidjs/router';
import { Show, type JSX } from 'solid-js';
import { chosenFamily } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { wordsOf } from '../../lib/words';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Helping } from '../relatives';
import { Members } from './Members';

const t = wordsOf('room');

/** The one page for a family's people: its link, its members, and those whom the player helps. */
export function People(): JSX.Element {
  const params = useParams<{ id?: string }>();
  const list = createLoaded('GET /api/me/families', () => ({}));
  function id(): string | undefined {
    const ids = list.value()?.families.map((it) => it.id) ?? [];
    return params.id ?? ids.find((it) => it === chosenFamily()) ?? ids[0];
  }
  return (
    <Page title={t('room.members')}>
      <Problem error={list.error()} />
      <Show when={id()} keyed fallback={list.value() && <Helping />}>
        {(familyId) => (
          <Members id={familyId}>
            <Helping />
          </Members>
        )}
      </Show>
      <Show when={list.value()}>
        <a class="button quiet" href="/families/new">
          {t('room.make')}
        </a>
      </Show>
    </Page>
  );
}
