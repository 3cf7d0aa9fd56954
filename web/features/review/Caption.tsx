import { For, Show, type JSX } from 'solid-js';
import type { Note } from '../../../shared/contract/notes';
import type { RecordedMove } from '../../../shared/record/schema';
import type { Attempt } from '../../../shared/review/attempts';
import type { RoundReview } from '../../../shared/review/review';
import { isForced } from '../../../shared/review/tally';
import { LooseCard } from '../../board/CardFace';
import { dateText } from '../../lib/phrases';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { NoteBubble } from '../../ui/NoteBubble';
import type { Cursor } from './cursor';
import { VerdictTag } from './VerdictTag';
import { moveText, roundText, spanText, sureWinText, type Setting } from './words';

const t = wordsOf('review');

export interface MoveCaptionProps {
  cursor: Cursor;
  setting: Setting;
  /** The attempt that this move settled. */
  attempt: Attempt | undefined;
  notes: readonly Note[] | undefined;
  /** How the game ended, if this is its last round. */
  ending: string | undefined;
  onTry: (attempts: Attempt[]) => void;
}

const MOMENT: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' };

/** What happened at this move, and what the review makes of it. */
export function MoveCaption(props: MoveCaptionProps): JSX.Element {
  const round = (): RoundReview => props.cursor.round();
  const move = (): RecordedMove | undefined => round().played.moves[props.cursor.move() - 1]?.move;
  const turn = (): Attempt | undefined => round().attempts[round().turningPoint ?? -1];
  const isTurn = (): boolean => props.attempt !== undefined && props.attempt === turn();
  const isEdge = (): boolean => [0, props.cursor.last()].includes(props.cursor.move());
  const stolen = () => {
    const made = move();
    return made?.type === 'ask' ? made.stolen : null;
  };
  let words: HTMLDivElement | undefined;

  /** The button that was pressed is gone at the other move, so the focus needs a new place. */
  function jump(to: number): void {
    props.cursor.go(to);
    words?.focus({ preventScroll: true });
  }

  return (
    <div class="replay-caption panel stack tight">
      <div ref={words} tabindex="-1" class="stack tight" role="status">
        <Show when={props.attempt}>
          {(attempt) => (
            <p class="row">
              <VerdictTag verdict={attempt().verdict} />
              <Show when={isTurn()}>
                <span class="badge">{t('review.turningPoint')}</span>
              </Show>
            </p>
          )}
        </Show>
        <Show when={move()}>
          {(made) => (
            <p class="caption-line">
              <span>{moveText(made(), props.setting)}</span>
              <Show when={stolen()}>{(face) => <LooseCard face={face()} />}</Show>
            </p>
          )}
        </Show>
        <Show when={props.attempt}>
          {(attempt) => <Reason attempt={attempt()} setting={props.setting} />}
        </Show>
        <Show when={isEdge()}>
          <p>
            <strong>
              {[roundText(round(), props.setting.players), props.ending]
                .filter(Boolean)
                .join(' · ')}
            </strong>
          </p>
        </Show>
        <For each={props.notes}>
          {(note) => <NoteBubble note={note} author={props.setting.players[note.seat]} />}
        </For>
      </div>

      <div class="row">
        <Show when={props.attempt?.verdict === 'missed' && props.attempt}>
          {(attempt) => (
            <button class="button primary" onClick={() => props.onTry([attempt()])}>
              <Icon name="puzzle" /> {t('review.tryAgain')}
            </button>
          )}
        </Show>
        <Show when={props.attempt?.verdict === 'missed' && props.attempt.sureWin}>
          {(win) => (
            <button class="button" onClick={() => jump(win().shown.move)}>
              {t('review.seeShown')}
            </button>
          )}
        </Show>
      </div>
      <small>
        {t('replay.moment', {
          move: props.cursor.move(),
          moves: props.cursor.last(),
          time: dateText(move()?.at ?? round().played.start.latest.at, MOMENT),
        })}
      </small>
    </div>
  );
}

function Reason(props: { attempt: Attempt; setting: Setting }): JSX.Element {
  const span = (): string => spanText(props.attempt.age ?? 0);
  const missed = () => (props.attempt.verdict === 'missed' ? props.attempt.sureWin : null);
  return (
    <p class="caption-line">
      <span>
        <Show when={missed()}>{(win) => <>{sureWinText(win(), props.setting)} </>}</Show>
        {t(isForced(props.attempt) ? 'review.forced.why' : `review.${props.attempt.verdict}.why`, {
          span: span(),
        })}
      </span>
      <Show when={missed()} keyed>
        {(win) => win.type === 'steal' && <LooseCard face={win.face} />}
      </Show>
    </p>
  );
}
