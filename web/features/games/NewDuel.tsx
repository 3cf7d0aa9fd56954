import { useNavigate, useSearchParams } from '@solidjs/router';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { GameKind, PictureSource } from '../../../shared/game/modes/options';
import { pictureSourceOf } from '../../../shared/game/rules';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { choicesFromAddress } from '../../game/choices';
import { deadlineText, roundsText } from '../../game/OptionsSummary';
import { PictureField } from '../../game/PictureField';
import { DEADLINE_HOURS, GameField } from '../../game/RuleFields';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { me, session } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Form, Select, Toggle } from '../../ui/fields';
import { Glyph } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Participants, type Guest } from './Participants';

const t = wordsOf('duels', 'lobby');

/** Who, then Play. With nobody picked, the duel's page has a link to send. */
export function NewDuel(): JSX.Element {
  const navigate = useNavigate();
  const asked = choicesFromAddress();
  const [game, setGame] = createSignal<GameKind>(asked.game ?? 'steal');
  const [pictures, setPictures] = createSignal<PictureSource>({ album: asked.album });
  const [guests, setGuests] = createSignal<Guest[]>([]);
  const [query] = useSearchParams<{ for: string }>();
  const [makerPlays, setMakerPlays] = createSignal(untrack(() => query.for) !== 'relatives');
  const chosen = (): Guest[] => guests().slice(makerPlays() ? -1 : -2);
  const [even, setEven] = createSignal(false);
  const [roundsToWin, setRoundsToWin] = createSignal(2);
  const [turnHours, setTurnHours] = createSignal<number | null>(null);
  const create = createAction(async () => {
    const players = chosen().map(({ person }) => ({ playerId: person.id }));
    const { id } = await command('POST /api/duels', {
      body: {
        game: game(),
        ...pictureSourceOf({ ...pictures(), game: game() }),
        even: even(),
        roundsToWin: roundsToWin(),
        turnHours: turnHours(),
        players,
        makerPlays: makerPlays(),
      },
    });
    navigate(`/duels/${id}`, { replace: true });
  });
  return (
    <Form onSubmit={create.run}>
      <Participants
        isDuel
        guests={chosen()}
        bots={[]}
        hasRoom
        onGuests={setGuests}
        onBots={() => {}}
      />
      <GameField value={game()} onChange={setGame} />
      <PictureField choices={{ ...pictures(), game: game() }} onChange={setPictures} />
      <Problem error={create.error()} />
      <button class="button primary big" aria-busy={create.busy()}>
        <Glyph name="play" /> {t(makerPlays() ? 'duel.play' : 'new.make')}
      </button>
      <details>
        <summary>{t('new.more')}</summary>
        <div class="stack">
          <Select
            label={t('new.rounds')}
            value={roundsToWin()}
            options={[1, 2, 3].map((value) => ({ value, label: roundsText(value) }))}
            onChange={setRoundsToWin}
          />
          <Select
            label={t('new.deadline')}
            value={turnHours()}
            options={[null, ...DEADLINE_HOURS].map((value) => ({
              value,
              label: deadlineText(value),
            }))}
            onChange={setTurnHours}
          />
          <Show when={session().relatives.some((it) => isHelpedBy(it, me()?.id))}>
            <Toggle
              label={t('new.makerPlays')}
              hint={t('new.makerPlays.hint')}
              checked={makerPlays()}
              onChange={setMakerPlays}
            />
          </Show>
          <Toggle
            label={t('duel.even')}
            hint={t('duel.even.hint')}
            checked={even()}
            onChange={setEven}
          />
        </div>
      </details>
    </Form>
  );
}
