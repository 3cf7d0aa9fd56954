import { createSignal, Index, Show, type JSX } from 'solid-js';
import type { EntrantView, TournamentView } from '../../../shared/contract/tournaments';
import { RECALLS, type Recall } from '../../../shared/game/events';
import { recallOptions } from '../../game/choices';
import { createAction } from '../../lib/action';
import { actingId } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { dateText } from '../../lib/phrases';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/fields';
import { Glyph, Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import type { Send } from './WithTournament';
import { entrantIn } from './words';

const t = wordsOf('lobby', 'tournaments');

export function Entrants(props: { view: TournamentView; send: Send }): JSX.Element {
  const [chosenId, choose] = createSignal<string | null>(null);

  function mayChange({ playerId, withdrawn, recall }: EntrantView): boolean {
    if (me()?.child || withdrawn) return false;
    if (playerId === actingId()) return recall !== 'standard';
    return props.view.organiser.playerId === actingId();
  }

  return (
    <Show when={props.view.entrants.length + props.view.invited.length > 0}>
      <section class="stack tight">
        <h2>{t('seat.list')}</h2>
        <ul class="panel plain cup-sheet cup-entrants">
          <Index each={props.view.entrants}>
            {(entrant) => (
              <li class="cup-who">
                <Avatar of={entrant()} />
                <span class="grow">
                  <bdi>{nameOf(entrant())}</bdi>
                  <Index each={remarksOn(entrant())}>{(remark) => <small>{remark()}</small>}</Index>
                </span>
                <Show when={mayChange(entrant())}>
                  <button
                    class="round-button"
                    aria-label={t('cup.change', { name: nameOf(entrant()) })}
                    onClick={() => choose(entrant().playerId)}
                  >
                    <Icon name="settings" />
                  </button>
                </Show>
              </li>
            )}
          </Index>
          <Index each={props.view.invited}>
            {(guest) => (
              <li class="cup-who">
                <Avatar of={guest()} />
                <span class="grow">
                  <bdi>{nameOf(guest())}</bdi>
                  <small>{t('cup.notAnswered')}</small>
                </span>
                <Show when={props.view.organiser.playerId === actingId() && !me()?.child}>
                  <CarefulButton
                    look="quiet"
                    label={t('cup.remove', { name: nameOf(guest()) })}
                    consequence={t('cup.remove.waiting')}
                    yes={t('cup.remove.yes')}
                    work={() => props.send('remove', { playerId: guest().playerId })}
                  >
                    <Glyph name="close" />
                  </CarefulButton>
                </Show>
              </li>
            )}
          </Index>
        </ul>
        <Show when={entrantIn(props.view, chosenId())}>
          {(entrant) => (
            <EntrantSheet
              entrant={entrant()}
              hasStarted={props.view.status === 'playing'}
              send={props.send}
              onClose={() => choose(null)}
            />
          )}
        </Show>
      </section>
    </Show>
  );
}

function remarksOn({ withdrawn, recall, awayUntil, awayDaysLeft }: EntrantView): string[] {
  if (withdrawn) return [t(`cup.withdrawn.${withdrawn}`)];
  return [
    ...(recall === 'standard' ? [] : [t('seat.recall', { level: t(`recall.${recall}`) })]),
    ...(awayUntil ? [t('cup.away', { date: dateText(awayUntil), count: awayDaysLeft })] : []),
  ];
}

interface SheetProps {
  entrant: EntrantView;
  hasStarted: boolean;
  send: Send;
  onClose: () => void;
}

function EntrantSheet(props: SheetProps): JSX.Element {
  const isOwn = (): boolean => props.entrant.playerId === actingId();
  const name = (): string => nameOf(props.entrant);
  const give = createAction((recall: Recall) =>
    props.send('recall', { playerId: props.entrant.playerId, recall }),
  );
  const remove = (): Promise<void> =>
    props.send('remove', { playerId: props.entrant.playerId }).then(props.onClose);

  return (
    <Dialog title={name()} onClose={props.onClose}>
      <Show when={!props.entrant.bot}>
        <Select
          label={t('new.recallFor', { name: name() })}
          value={props.entrant.recall}
          options={recallOptions().slice(
            0,
            isOwn() ? RECALLS.indexOf(props.entrant.recall) + 1 : undefined,
          )}
          onChange={give.run}
        />
        <small>{t('recall.explain')}</small>
        <Problem error={give.error()} />
      </Show>
      <Show when={!isOwn()}>
        <CarefulButton
          look="danger"
          label={t('cup.remove', { name: name() })}
          consequence={t(props.hasStarted ? 'cup.remove.playing' : 'cup.remove.waiting')}
          yes={t('cup.remove.yes')}
          work={remove}
        />
      </Show>
    </Dialog>
  );
}
