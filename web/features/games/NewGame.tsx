import { useNavigate, useSearchParams } from '@solidjs/router';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { BotLevel } from '../../../shared/game/bot-ids';
import { PAIRS } from '../../../shared/game/modes/options';
import { rulesOf } from '../../../shared/game/rules';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { range } from '../../../shared/kernel/lists';
import {
  CHILD_PAIRS,
  choicesFromAddress,
  optionsOf,
  USUAL_CHOICES,
  type RuleChoices,
} from '../../game/choices';
import { MainRuleFields, MoreRuleFields, PlayField, type Way } from '../../game/RuleFields';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { me, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Choice, Form, Select, Toggle, type Option } from '../../ui/fields';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { NewDuel } from './NewDuel';
import { Participants, type Guest } from './Participants';

const t = wordsOf('lobby');

export function NewGame(): JSX.Element {
  const [play, setPlay] = createSignal<Way>('duels');
  return (
    <Page title={t('home.newGame')}>
      <PlayField value={play()} onChange={setPlay} />
      <Show when={play() === 'duels'} fallback={<ByTurns />}>
        <NewDuel />
      </Show>
    </Page>
  );
}

function ByTurns(): JSX.Element {
  const navigate = useNavigate();
  const [query] = useSearchParams<{ for: string }>();
  const [choices, setChoices] = createSignal<RuleChoices>({
    ...USUAL_CHOICES,
    ...choicesFromAddress(),

    ...(untrack(me)?.child && { pairs: CHILD_PAIRS }),
  });
  const change = (some: Partial<RuleChoices>): void =>
    void setChoices((all) => ({ ...all, ...some }));
  const [wantedSeats, setWantedSeats] = createSignal(2);
  const [makerPlays, setMakerPlays] = createSignal(untrack(() => query.for) !== 'relatives');
  const [guests, setGuests] = createSignal<Guest[]>([]);
  const [bots, setBots] = createSignal<BotLevel[]>([]);
  const [wantedStarter, setWantedStarter] = createSignal<number | null>(null);

  const allowed = () => rulesOf({ options: choices() }).seats;
  const named = (): number => Number(makerPlays()) + guests().length + bots().length;
  const fewest = (): number => Math.min(Math.max(named(), allowed().min), allowed().max);
  const seats = (): number => Math.min(Math.max(wantedSeats(), fewest()), allowed().max);
  const starter = (): number | null => ((wantedStarter() ?? 0) < seats() ? wantedStarter() : null);

  function chooseGuests(chosen: Guest[]): void {
    const addsChild = chosen.some((guest) => guest.child) && !guests().some((guest) => guest.child);
    if (addsChild && choices().pairs === PAIRS.usual) change({ pairs: CHILD_PAIRS });
    setGuests(chosen);
  }

  /** The seats in the order that the server fills them. */
  function starters(): Option<number | null>[] {
    const first = [
      ...(makerPlays() ? [me()?.name] : []),
      ...guests().flatMap(({ person, recall }) => (recall ? [person.name] : [])),
    ];
    const label = (seat: number): string => {
      const bot = bots()[seat - seats() + bots().length];
      return first[seat] ?? (bot ? t(`bot.${bot}`) : t('new.seat', { number: seat + 1 }));
    };
    return [
      { value: null, label: t('options.byLot') },
      ...range(seats()).map((seat) => ({ value: seat, label: label(seat) })),
    ];
  }

  const create = createAction(async () => {
    const { id } = await command('POST /api/games', {
      body: {
        ...optionsOf(choices(), seats()),
        starter: starter(),
        makerPlays: makerPlays(),
        players: guests().map(({ person, recall }) => ({ playerId: person.id, recall })),
        bots: bots(),
      },
    });
    navigate(`/games/${id}`, { replace: true });
  });

  return (
    <Form onSubmit={create.run}>
      <MainRuleFields choices={choices()} seats={seats()} onChange={change} />
      <Choice
        look="compact"
        label={t('new.players')}
        value={seats()}
        options={range(allowed().max + 1)
          .slice(fewest())
          .map((value) => ({ value, label: String(value) }))}
        onChange={setWantedSeats}
      />
      <Participants
        guests={guests()}
        bots={bots()}
        hasRoom={named() < allowed().max}
        onGuests={chooseGuests}
        onBots={setBots}
      />
      <Show when={!makerPlays() || session().relatives.some((it) => isHelpedBy(it, me()?.id))}>
        <Toggle
          label={t('new.makerPlays')}
          hint={t('new.makerPlays.hint')}
          checked={makerPlays()}
          onChange={setMakerPlays}
        />
      </Show>
      <details>
        <summary>{t('new.more')}</summary>
        <div class="stack">
          <MoreRuleFields choices={choices()} seats={seats()} onChange={change} />
          <Select
            label={t('new.starter')}
            value={starter()}
            options={starters()}
            onChange={setWantedStarter}
          />
        </div>
      </details>
      <Problem error={create.error()} />
      <button class="button primary big" aria-busy={create.busy()}>
        {t(seats() > named() ? 'new.makeAndInvite' : 'new.make')}
      </button>
    </Form>
  );
}
