import { useNavigate } from '@solidjs/router';
import { createSignal, For, Show, type JSX } from 'solid-js';
import type { Options } from '../../../shared/game/modes/options';
import { LIMITS } from '../../../shared/kernel/limits';
import { range } from '../../../shared/kernel/lists';
import { daysForTournament, pairingsIn, type Plan } from '../../../shared/tournament/estimate';
import { FORMATS, USUAL } from '../../../shared/tournament/options';
import { optionsOf, USUAL_CHOICES, type RuleChoices } from '../../game/choices';
import { GameField, MainRuleFields, MoreRuleFields, PlayField } from '../../game/RuleFields';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { FaceButton } from '../../ui/Faces';
import { Choice, Form, Select, Toggle } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { LineField } from '../../ui/LineField';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { createPickable } from './pickable';
import { suggestName } from './words';

const t = wordsOf('lobby', 'tournaments');

const { fewestEntrants, mostEntrants, gamesAtOnce } = LIMITS;

const USUAL_SIZE = 4;

export function NewTournament(): JSX.Element {
  const navigate = useNavigate();
  const [name, setName] = createSignal(suggestName());
  const [planned, setPlan] = createSignal<Partial<Plan>>({});
  const people = createPickable();
  const [picked, setPicked] = createSignal<string[]>([]);
  const [makerPlays, setMakerPlays] = createSignal(true);
  const taken = (): number => picked().length + Number(makerPlays());
  const plan = (): Plan => ({
    format: 'round-robin',
    play: 'duels',
    gamesAtOnce: 1,
    ...planned(),
    size: Math.max(planned().size ?? (picked().length > 0 ? fewestEntrants : USUAL_SIZE), taken()),
  });
  const [choices, setChoices] = createSignal<RuleChoices>({ ...USUAL_CHOICES, ...USUAL });
  const shown = (): RuleChoices => ({
    ...(plan().play === 'duels' && { roundsToWin: 2 }),
    ...choices(),
  });
  const replan = (some: Partial<Plan>): void => void setPlan((all) => ({ ...all, ...some }));
  const choose = (some: Partial<RuleChoices>): void =>
    void setChoices((all) => ({ ...all, ...some }));

  const options = (): Options => optionsOf(shown(), 2);

  const create = createAction(async () => {
    const wanted = {
      name: name().trim() || undefined,
      ...plan(),
      ...options(),
      makerPlays: makerPlays(),
      players: picked().map((playerId) => ({ playerId })),
    };
    const { id } = await command('POST /api/tournaments', { body: wanted });
    navigate(`/tournaments/${id}`, { replace: true });
  });

  return (
    <Page title={t('home.tournament')}>
      <Form onSubmit={create.run}>
        <LineField
          most={LIMITS.nameLength}
          label={t('cup.new.name')}
          value={name()}
          onInput={setName}
          input={{ autocomplete: 'off' }}
        />
        <Show when={people().length > 0}>
          <fieldset class="stack tight">
            <legend>{t('new.with')}</legend>
            <div class="faces">
              <For each={people()}>
                {(person) => (
                  <FaceButton
                    of={person}
                    isPressed={picked().includes(person.id)}
                    isFull={taken() >= mostEntrants}
                    onClick={() =>
                      setPicked((all) =>
                        all.includes(person.id)
                          ? all.filter((id) => id !== person.id)
                          : [...all, person.id],
                      )
                    }
                  />
                )}
              </For>
            </div>
          </fieldset>
        </Show>
        <Choice
          label={t('cup.new.format')}
          value={plan().format}
          options={FORMATS.map((value) => ({
            value,
            label: t(`cup.format.${value}`),
            hint: t(`cup.format.${value}.hint`),
          }))}
          onChange={(format) => replan({ format })}
        />
        <Select
          label={t('new.players')}
          value={plan().size}
          options={range(mostEntrants + 1)
            .slice(Math.max(fewestEntrants, taken()))
            .map((value) => ({ value, label: String(value) }))}
          onChange={(size) => replan({ size })}
        />
        <PlayField value={plan().play ?? 'turns'} onChange={(play) => replan({ play })} />
        <Show
          when={plan().play === 'turns'}
          fallback={<GameField value={choices().game} onChange={(game) => choose({ game })} />}
        >
          <MainRuleFields
            hasNoAlbums
            choices={choices()}
            seats={2}
            onChange={choose}
            days={(options) => daysForTournament(plan(), options)}
          />
        </Show>
        <details>
          <summary>{t('new.more')}</summary>
          <div class="stack">
            <Toggle
              label={t('new.makerPlays')}
              hint={t('cup.new.makerPlays.hint')}
              checked={makerPlays()}
              onChange={setMakerPlays}
            />
            <MoreRuleFields
              choices={shown()}
              seats={2}
              onChange={choose}
              needsDeadline
              isDuel={plan().play === 'duels'}
            />
            <Show when={plan().format === 'round-robin'}>
              <Select
                label={t('cup.new.atOnce')}
                value={plan().gamesAtOnce}
                options={range(gamesAtOnce).map((fewer) => ({
                  value: gamesAtOnce - fewer,
                  label: t('cup.atOnce', { count: gamesAtOnce - fewer }),
                }))}
                onChange={(count) => replan({ gamesAtOnce: count })}
              />
            </Show>
          </div>
        </details>
        <p class="notice" role="status">
          <Icon name="calendar" />
          {t('cup.new.estimate', {
            games: pairingsIn(plan()),
            count: daysForTournament(plan(), options()),
          })}
        </p>
        <Problem error={create.error()} />
        <button class="button primary big" aria-busy={create.busy()}>
          {t('cup.new.make')}
        </button>
      </Form>
    </Page>
  );
}
