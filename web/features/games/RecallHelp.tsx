import { createSignal, Index, Show, type JSX } from 'solid-js';
import { RECALLS, type Recall } from '../../../shared/game/events';
import type { GameView } from '../../../shared/game/schemas';
import { recallOptions } from '../../game/choices';
import type { LiveGame } from '../../game/live';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Select } from '../../ui/fields';
import { Problem } from '../../ui/Problem';

const t = wordsOf('lobby');

/** Lets a player give others recall help, and lower their own. */
export function RecallHelp(props: { view: GameView; game: LiveGame }): JSX.Element {
  const [chosen, setChosen] = createSignal<{ seat: number; recall: Recall }>();
  const give = createAction(async (seat: number, recall: Recall) => {
    setChosen({ seat, recall });
    await command('POST /api/games/{id}/recall', {
      params: { id: props.view.id },
      body: { seat, recall },
    })
      .then(props.game.put)
      .finally(() => setChosen(undefined));
  });
  const mayGive = (): boolean =>
    props.view.status !== 'finished' &&
    (props.view.you === null
      ? props.view.makerId === me()?.id
      : !props.view.seats[props.view.you]?.resigned);
  const isAlone = (): boolean =>
    !props.view.tournamentId &&
    props.view.seats.every(
      (seat, number) => number === props.view.you || seat.bot || seat.resigned,
    );

  return (
    <Show when={mayGive()}>
      <details>
        <summary>{t('recall.title')}</summary>
        <div class="stack tight">
          <small>{t('recall.explain')}</small>
          <Index each={props.view.seats}>
            {(seat, number) => {
              const options = () =>
                number === props.view.you && !isAlone()
                  ? recallOptions().slice(0, RECALLS.indexOf(seat().recall) + 1)
                  : recallOptions();
              return (
                <Show
                  when={seat().playerId && !seat().bot && !seat().resigned && options().length > 1}
                >
                  <Select
                    label={nameOf(seat())}
                    value={(chosen()?.seat === number && chosen()?.recall) || seat().recall}
                    options={options()}
                    onChange={(recall) => give.run(number, recall)}
                  />
                </Show>
              );
            }}
          </Index>
          <Problem error={give.error()} />
        </div>
      </details>
    </Show>
  );
}
