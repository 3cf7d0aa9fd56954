import { For, Index, Show, type JSX } from 'solid-js';
import { BOT_LEVELS, type BotLevel } from '../../../shared/game/bot-ids';
import type { Recall } from '../../../shared/game/events';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import type { Person } from '../../../shared/kernel/person';
import { recallOptions } from '../../game/choices';
import { lastRecall } from '../../game/last-recall';
import { createLoaded } from '../../lib/loaded';
import { distinct } from '../../lib/pages';
import { me, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { FaceButton } from '../../ui/Faces';
import { Select } from '../../ui/fields';
import { Glyph, Icon } from '../../ui/Icon';
import '../../ui/faces.css';

const t = wordsOf('lobby');

export interface Guest {
  person: Person;
  /** Given only for a relative in the maker's care, who is seated at once. */
  recall?: Recall;
  child?: boolean;
}

export interface ParticipantsProps {
  /** A duel has no bots and no recall help. */
  isDuel?: boolean;
  guests: Guest[];
  bots: BotLevel[];
  /** Whether one more could be added. */
  hasRoom: boolean;
  onGuests: (guests: Guest[]) => void;
  onBots: (bots: BotLevel[]) => void;
}

/** Picks relatives, family, people played with before, and bots. */
export function Participants(props: ParticipantsProps): JSX.Element {
  const known = createLoaded('GET /api/me/people', () => ({}));
  const fellows = createLoaded('GET /api/me/fellows', () => ({}));
  const relatives = () => session().relatives.filter((it) => isHelpedBy(it, me()?.id));
  // Both lists come together, so that no face moves under a finger.
  const isLoaded = (): boolean => [known, fellows].every((it) => it.value() ?? it.error());
  const people = (): Person[] =>
    distinct([
      ...relatives(),
      ...(isLoaded() ? [...(fellows.value()?.people ?? []), ...(known.value()?.people ?? [])] : []),
    ]);
  const isChosen = (person: Person): boolean =>
    props.guests.some((guest) => guest.person.id === person.id);

  function toggle(person: Person): void {
    if (isChosen(person))
      return props.onGuests(props.guests.filter((guest) => guest.person.id !== person.id));
    const relative = relatives().find(({ id }) => id === person.id);
    const guest: Guest = {
      person,
      child: relative?.child,
      recall: relative && !props.isDuel ? (relative.child ? 'open' : 'standard') : undefined,
    };
    props.onGuests([...props.guests, guest]);
    if (guest.recall) void giveAsBefore(guest);
  }
  /** A guest who has been changed meanwhile is another object, and is left alone. */
  async function giveAsBefore(guest: Guest): Promise<void> {
    const recall = await lastRecall(guest.person.id);
    if (recall) props.onGuests(props.guests.map((it) => (it === guest ? { ...it, recall } : it)));
  }

  return (
    <Show when={!props.isDuel || people().length > 0}>
      <fieldset class="stack tight">
        <legend>{t('new.with')}</legend>
        <div class="faces">
          <For each={people()}>
            {(person) => (
              <FaceButton
                of={person}
                isPressed={isChosen(person)}
                isFull={!props.hasRoom}
                onClick={() => toggle(person)}
              />
            )}
          </For>
          <Show when={!props.isDuel && isLoaded()}>
            <button
              type="button"
              disabled={!props.hasRoom}
              aria-label={t('new.addBot')}
              onClick={() => props.onBots([...props.bots, 'easy'])}
            >
              <Avatar of={{ bot: 'easy' }} />
              <bdi>{t('new.bot')}</bdi>
            </button>
          </Show>
        </div>
        <small>{t('new.with.hint')}</small>

        <Index each={props.guests}>
          {(guest, index) => (
            <Show when={guest().recall}>
              {(recall) => (
                <Select
                  label={t('new.recallFor', { name: guest().person.name })}
                  value={recall()}
                  options={recallOptions()}
                  onChange={(chosen) =>
                    props.onGuests(props.guests.with(index, { ...guest(), recall: chosen }))
                  }
                />
              )}
            </Show>
          )}
        </Index>
        <Show when={!props.isDuel && props.guests.some((guest) => guest.child)}>
          <p class="notice">
            <Icon name="sparkles" /> {t('new.childTip')}
          </p>
        </Show>
        <Index each={props.bots}>
          {(level, index) => (
            <div class="bot-row">
              <Select
                label={t('new.botNumber', { number: index + 1 })}
                value={level()}
                options={BOT_LEVELS.map((value) => ({ value, label: t(`bot.${value}`) }))}
                onChange={(chosen) => props.onBots(props.bots.with(index, chosen))}
              />
              <button
                type="button"
                class="round-button"
                aria-label={t('new.removeBot', { number: index + 1 })}
                onClick={() => props.onBots(props.bots.toSpliced(index, 1))}
              >
                <Glyph name="close" />
              </button>
            </div>
          )}
        </Index>
      </fieldset>
    </Show>
  );
}
