import { For, Show, type JSX } from 'solid-js';
import { itemAt } from '../../../shared/kernel/lists';
import type { Face } from '../../../shared/kernel/pictures';
import type { GameRecord } from '../../../shared/record/schema';
import { momentsOf, type Moment } from '../../../shared/review/moments';
import type { Review, RoundReview } from '../../../shared/review/review';
import { LooseCard } from '../../board/CardFace';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';
import { Glyph } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { endingText, roundText, spanText } from './words';

const t = wordsOf('review', 'runs');

/** Who won, and three moments worth seeing: of a whole game, or of the latest round of one that goes on. */
export function Story(props: {
  record: GameRecord;
  review: Review;
  onPick: (move: number, round: number) => void;
}): JSX.Element {
  const last = (): RoundReview => itemAt(props.review.rounds, props.review.rounds.length - 1);
  const title = (): string => endingText(props.record) ?? roundText(last(), props.record.players);
  const numberOf = ({ round }: Moment): number => round.played.result.number;

  return (
    <section class="story">
      <MagpieSays
        pose={endingText(props.record) && props.record.end?.winners.length ? 'cheer' : 'hello'}
      >
        <h2>{title()}</h2>
      </MagpieSays>
      <For each={momentsOf(props.record.end ? props.review.rounds : [last()])}>
        {(moment) => (
          <button
            class="link-row"
            onClick={() => props.onPick(moment.attempt.settled, numberOf(moment))}
          >
            <span aria-hidden="true">
              <For each={cardsOf(moment)}>{(face) => <LooseCard face={face} />}</For>
            </span>
            <span class="grow">
              <strong>
                {t(`moment.${moment.kind}`, { span: spanText(moment.attempt.age ?? 0) })}
              </strong>
              <small>
                <bdi>{nameOf(props.record.players[moment.attempt.seat])}</bdi>
                <Show when={props.review.rounds.length > 1}>
                  {' '}
                  · {t('replay.round', { round: numberOf(moment) })}
                </Show>
              </small>
            </span>
            <Glyph name="play" />
          </button>
        )}
      </For>
    </section>
  );
}

function cardsOf({ round, attempt }: Moment): Face[] {
  return [attempt.opened, attempt.settled].flatMap((number) => {
    const { move } = itemAt(round.played.moves, number - 1);
    const face = move.type === 'flip' ? move.face : move.type === 'ask' && move.stolen;
    return face ? [face] : [];
  });
}
