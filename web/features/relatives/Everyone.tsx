import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import type { Account } from '../../../shared/contract/players';
import { MINUTE } from '../../../shared/kernel/time';
import { nameOf } from '../../lib/names';
import { dateText } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { Dialog } from '../../ui/Dialog';
import { Glyph } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { AlsoDeleted, deletePlayer } from './data';
import { signedIn } from './helping';
import { PersonalLink } from './PersonalLink';

const t = wordsOf('relatives');

/** The owner's list of who is on the server. */
export function Everyone(): JSX.Element {
  const ownerId = signedIn()?.id ?? null;
  const roster = createPoll('GET /api/players', { as: ownerId, fastest: MINUTE });
  const [chosen, setChosen] = createSignal<Account>();
  const others = createMemo(() => roster.value()?.players.filter(({ id }) => id !== ownerId));

  function about({ helperId, createdAt }: Account): string {
    const date = dateText(createdAt, { dateStyle: 'long' });
    const helper = roster.value()?.players.find(({ id }) => id === helperId);
    return helper
      ? t('everyone.helped', { date, name: helper.name })
      : t('everyone.joined', { date });
  }
  const remove = ({ id }: Account): Promise<void> =>
    deletePlayer(id, ownerId, () => roster.refresh().then(() => setChosen()));

  return (
    <Page title={t('everyone.title')} back="/settings">
      <Problem error={roster.error()} />
      <Show when={others()}>
        {(list) => (
          <p>
            {list().length > 0
              ? t('everyone.count', { count: list().length })
              : t('everyone.alone')}
          </p>
        )}
      </Show>
      <ul class="plain stack tight">
        <For each={others()}>
          {(member) => (
            <li>
              <button
                class="link-row family-member"
                aria-haspopup="dialog"
                onClick={() => setChosen(member)}
              >
                <Avatar of={member} />
                <span class="grow">
                  <strong>{nameOf(member)}</strong>
                  <small>{about(member)}</small>
                </span>
                <Glyph name="next" />
              </button>
            </li>
          )}
        </For>
      </ul>
      <Show when={chosen()} keyed>
        {(member) => (
          <Dialog title={nameOf(member)} onClose={() => setChosen()}>
            <PersonalLink player={member} by={ownerId} />
            <CarefulButton
              look="danger"
              label={t('everyone.remove', { name: nameOf(member) })}
              question={t('everyone.removeQuestion', { name: nameOf(member) })}
              consequence={t('everyone.removeConsequence')}
              choice={<AlsoDeleted />}
              yes={t('everyone.removeYes')}
              work={() => remove(member)}
            />
          </Dialog>
        )}
      </Show>
    </Page>
  );
}
