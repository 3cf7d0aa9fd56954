import { Show, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import type { LiveGame } from '../../game/live';
import { Series } from '../../game/Series';
import { playsHere } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { NextButton } from '../../ui/NextButton';
import { Meanwhile, Notes } from '../contests';
import { Loot } from '../nest';

const t = wordsOf('lobby');

interface Props {
  view: GameView;
  game: LiveGame;
}

/** What stands under the prompt. The notes stay while a step is shown, since one may be half written. */
export function Aside(props: Props & { isCaughtUp: boolean }): JSX.Element {
  function isDone(): boolean {
    const { turn, you, seats } = props.view;
    const next = seats[turn ?? -1];
    return (
      you !== null &&
      turn !== you &&
      !(next?.bot ?? next?.here) &&
      !playsHere(next?.playerId ?? null)
    );
  }
  return (
    <>
      <Show when={props.isCaughtUp}>
        <Show
          when={
            props.view.winners.length === 1 &&
            props.view.seats.length === 2 &&
            props.view.you !== null
          }
        >
          <Loot id={props.view.id} />
        </Show>
        <Show when={isDone()}>
          <NextButton
            after={props.view.id}
            isOver={props.view.status === 'finished'}
            isMain={props.view.status === 'playing'}
          />
        </Show>
        <Meanwhile view={props.view} hasPlayed={hasPlayed(props.view)} />
      </Show>
      <Notes view={props.view} live={props.game} />
      <Show
        when={props.isCaughtUp && props.view.status === 'playing' && props.view.results.length > 0}
      >
        <section class="panel stack tight">
          <Series view={props.view} />
          <a
            class="button"
            href={`/games/${props.view.id}/replay?round=${props.view.results.length}`}
          >
            <Icon name="replay" /> {t('table.replayRound', { number: props.view.results.length })}
          </a>
        </section>
      </Show>
    </>
  );
}

function hasPlayed({ you, results, recap }: GameView): boolean {
  const hasFlipped = recap.some((entry) => entry.type === 'flipped' && entry.seat === you);
  return you !== null && (hasFlipped || results.length > 0);
}
