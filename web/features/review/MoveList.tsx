import { createEffect, createMemo, createSelector, For, on, Show, type JSX } from 'solid-js';
import type { Note } from '../../../shared/contract/notes';
import { faceAt } from '../../../shared/game/state';
import type { Face } from '../../../shared/kernel/pictures';
import { MINUTE } from '../../../shared/kernel/time';
import type { RecordedMove } from '../../../shared/record/schema';
import type { Attempt } from '../../../shared/review/attempts';
import type { RoundReview } from '../../../shared/review/review';
import { LooseCard } from '../../board/CardFace';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { NoteBubble } from '../../ui/NoteBubble';
import { VerdictTag } from './VerdictTag';
import { moveText, spanText, type Setting } from './words';
import './move-list.css';

const t = wordsOf('review');

/** An attempt, or one move that is no part of any. */
interface Row {
  /** The numbers of its first and last move. */
  from: number;
  to: number;
  move: RecordedMove;
  attempt: Attempt | undefined;
  faces: Face[];
  /** The time since the row before. */
  gap: number;
}

function rowsOf({ played, attempts }: RoundReview): Row[] {
  const opening = new Set(attempts.map(({ opened }) => opened));
  const settling = new Map(attempts.map((attempt) => [attempt.settled, attempt]));
  const rows: Row[] = [];
  for (const [index, { move, game }] of played.moves.entries()) {
    if (opening.has(index + 1)) continue;
    const attempt = settling.get(index + 1);
    const second = move.type === 'flip' ? move.face : move.type === 'ask' ? move.stolen : null;
    const faces = attempt ? [faceAt(game.round, attempt.first), ...(second ? [second] : [])] : [];
    const before = rows.at(-1);
    const gap = move.at - (before?.move.at ?? played.start.latest.at);
    rows.push({ from: (before?.to ?? 0) + 1, to: index + 1, move, attempt, faces, gap });
  }
  return rows;
}

export interface MoveListProps {
  round: RoundReview;
  move: number;
  setting: Setting;
  notes: ReadonlyMap<number, Note[]>;
  onPick: (move: number) => void;
}

export function MoveList(props: MoveListProps): JSX.Element {
  let list: HTMLOListElement | undefined;
  const rows = createMemo(() => rowsOf(props.round));
  const current = createMemo(() =>
    rows().find(({ from, to }) => from <= props.move && props.move <= to),
  );
  const isCurrent = createSelector(current);
  const notesOn = ({ from, to }: Row): Note[] =>
    [...props.notes].flatMap(([move, notes]) => (move >= from && move <= to ? notes : []));

  // Only the list scrolls: `scrollIntoView` would pull the page away from the table.
  createEffect(
    on(current, () => {
      const top = list?.querySelector<HTMLElement>('[aria-current="true"]')?.offsetTop ?? 0;
      list?.scrollTo({ top: top - list.clientHeight / 2 });
    }),
  );

  return (
    <section class="panel stack tight">
      <h2>{t('replay.moves')}</h2>
      <ol ref={list} class="move-list plain">
        <For each={rows()}>
          {(row) => (
            <li>
              <Show when={row.gap >= MINUTE}>
                <small class="move-gap">{t('replay.later', { span: spanText(row.gap) })}</small>
              </Show>
              <button aria-current={isCurrent(row)} onClick={() => props.onPick(row.to)}>
                <Show when={row.attempt} fallback={moveText(row.move, props.setting)}>
                  {(attempt) => (
                    <>
                      <Avatar of={props.setting.players[attempt().seat]} size="small" />
                      <span class="move-words grow">
                        <bdi>{nameOf(props.setting.players[attempt().seat])}</bdi>
                        <VerdictTag verdict={attempt().verdict} />
                      </span>
                      <Show
                        when={attempt() === props.round.attempts[props.round.turningPoint ?? -1]}
                      >
                        <span role="img" aria-label={t('review.turningPoint')}>
                          <Icon name="sparkles" />
                        </span>
                      </Show>
                      <For each={row.faces}>{(face) => <LooseCard face={face} />}</For>
                    </>
                  )}
                </Show>
              </button>
              <For each={notesOn(row)}>
                {(note) => <NoteBubble note={note} author={props.setting.players[note.seat]} />}
              </For>
            </li>
          )}
        </For>
      </ol>
    </section>
  );
}
