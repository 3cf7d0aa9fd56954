import { createMemo, createSignal, onMount, Show, untrack, type JSX } from 'solid-js';
import type { Note } from '../../../shared/contract/notes';
import { rulesOf } from '../../../shared/game/rules';
import { itemAt } from '../../../shared/kernel/lists';
import { gameAfter, type PlayedRound } from '../../../shared/record/rounds';
import type { GameRecord } from '../../../shared/record/schema';
import { sightingsAfter, type Attempt } from '../../../shared/review/attempts';
import { notesByMove } from '../../../shared/review/notes';
import type { Review } from '../../../shared/review/review';
import { seenCommitment } from '../../lib/commitments';
import { wordsOf } from '../../lib/words';
import { Fold } from '../../ui/Fold';
import { MoveCaption } from './Caption';
import { Charts } from './Charts';
import { Controls, Viewing } from './Controls';
import type { Cursor } from './cursor';
import { Fairness } from './Fairness';
import { MoveList } from './MoveList';
import { Report } from './Report';
import { Rounds } from './Rounds';
import type { Still } from './scene';
import { OpenPiles, Stage } from './Stage';
import { Story } from './Story';
import { TryAgain } from './TryAgain';
import { endingText, type Setting } from './words';
import './replay.css';

const t = wordsOf('review');

export interface ReplayProps {
  record: GameRecord;
  review: Review;
  cursor: Cursor;
  notes: readonly Note[];
  you: number | null;
}

/** The table with its controls, and the review beside or below it. */
export function Replay(props: ReplayProps): JSX.Element {
  let table: HTMLDivElement | undefined;
  const cursor = untrack(() => props.cursor);
  const played = (): PlayedRound => cursor.round().played;
  const setting = (): Setting => ({ players: props.record.players, size: played().result.size });
  const notes = createMemo(() => notesByMove(props.record, played().result.number, props.notes));
  const attempt = createMemo(() =>
    cursor.round().attempts.find(({ settled }) => settled === cursor.move()),
  );
  const hasMoved = (): boolean =>
    ![null, played().start.round.deal.commitment].includes(
      seenCommitment(props.record.id, played().result.number),
    );
  const [puzzles, setPuzzles] = createSignal<{ attempts: Attempt[]; index: number }>();

  const still = createMemo((): Still => {
    const sightings = cursor.look() === 'shown' ? sightingsAfter(played(), cursor.move()) : [];
    const showsAll = cursor.look() === 'all';
    return {
      game: gameAfter(played(), cursor.move()),
      move: played().moves[cursor.move() - 1]?.move,
      first: attempt()?.first,
      seesThrough: (position) => showsAll || Boolean(sightings[position]),
      sureWin: attempt()?.verdict === 'missed' ? attempt()?.sureWin : null,
    };
  });

  /** The story is above the table, and on a phone the charts and the list are far below it. */
  function bringTableIntoView(): void {
    const { top = 0, bottom = 0 } = table?.getBoundingClientRect() ?? {};
    if (top < 0 || bottom > innerHeight) table?.scrollIntoView();
  }
  // A link to one move opens at that move.
  onMount(() => cursor.move() > 0 && requestAnimationFrame(bringTableIntoView));
  function show(move: number, round?: number): void {
    setPuzzles(undefined);
    cursor.go(move, round);
    bringTableIntoView();
  }
  function tryAgain(attempts: Attempt[], index = 0): void {
    cursor.go(attempts[index]?.settled ?? 0);
    setPuzzles({ attempts, index });
    bringTableIntoView();
  }
  function closePuzzles(): void {
    setPuzzles(undefined);
    table?.focus({ preventScroll: true });
  }

  const watching = (): JSX.Element => (
    <>
      <Stage still={still()} players={props.record.players} arrows={false} />
      <Controls cursor={cursor} />
    </>
  );

  return (
    <>
      <Story
        record={props.record}
        review={props.review}
        onPick={(move, round) => {
          show(move, round);
          table?.focus({ preventScroll: true });
        }}
      />
      <div class="replay" classList={{ puzzling: Boolean(puzzles()) }}>
        <Show when={props.record.rounds.length > 1}>
          <Rounds
            rounds={props.record.rounds}
            current={played().result.number}
            onPick={(round) => show(0, round)}
          />
        </Show>
        <div ref={table} tabindex="-1" class="replay-table stack tight">
          <Show when={puzzles()} keyed fallback={watching()}>
            {({ attempts, index }) => (
              <TryAgain
                round={played()}
                attempt={itemAt(attempts, index)}
                setting={setting()}
                number={index + 1}
                of={attempts.length}
                onNext={() => tryAgain(attempts, index + 1)}
                onClose={closePuzzles}
              />
            )}
          </Show>
        </div>
        <Show when={!puzzles()}>
          <MoveCaption
            cursor={cursor}
            setting={setting()}
            attempt={attempt()}
            notes={notes().get(cursor.move())}
            ending={
              played().result.number === props.record.rounds.length
                ? endingText(props.record)
                : undefined
            }
            onTry={tryAgain}
          />
          <div class="replay-side stack tight">
            <Report
              record={props.record}
              review={props.review}
              round={cursor.round()}
              you={props.you}
              onTry={tryAgain}
            />
          </div>
          <div class="replay-ways stack tight">
            <Fold title={t('replay.ways')} isOpen={untrack(cursor.look) !== 'played' || hasMoved()}>
              <Viewing cursor={cursor} />
              <Show when={cursor.look() !== 'played' && !rulesOf(props.record).pilesArePublic}>
                <OpenPiles game={still().game} players={props.record.players} />
              </Show>
              <Fairness gameId={props.record.id} deal={played().start.round.deal} />
              <Charts
                review={props.review}
                round={cursor.round()}
                players={props.record.players}
                you={props.you}
                move={cursor.move()}
                onPick={show}
              />
              <MoveList
                round={cursor.round()}
                move={cursor.move()}
                setting={setting()}
                notes={notes()}
                onPick={show}
              />
            </Fold>
          </div>
        </Show>
      </div>
    </>
  );
}
