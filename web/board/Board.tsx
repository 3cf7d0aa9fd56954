import { createMemo, createSignal, For, Index, type JSX } from 'solid-js';
import { clothOf } from '../../shared/game/cloth';
import { columnName, gridOf, placeName, type Grid } from '../../shared/game/grid';
import type { Back } from '../../shared/game/modes/options';
import type { Cell } from '../../shared/game/schemas';
import { range } from '../../shared/kernel/lists';
import { wasLastTapIn } from '../lib/double-tap';
import { faceName } from '../lib/phrases';
import { t } from '../lib/words';
import { Card } from './Card';
import './board.css';

/**
 * `first` and `second` are the cards of an attempt, and `won` a second card that won. `known` is a
 * face-down card whose face the viewer may see, `target` one to look at, and `pending` one just tapped.
 */
export type Mark = 'first' | 'second' | 'won' | 'known' | 'target' | 'pending';

export interface BoardProps {
  cells: readonly Cell[];
  back: Back;
  marks?: Readonly<Record<number, Mark | undefined>>;
  /** Decides the colour of the cloth. */
  gameId?: string;
  canPick?: (position: number) => boolean;
  onPick?: (position: number) => void;
  /** For any tap on the cloth or a card, after `onPick`. */
  onTap?: () => void;
  /** False leaves the arrow keys to the page. */
  arrows?: boolean;
  class?: string;
  /** Lies over the cards. */
  children?: JSX.Element;
}

const STEPS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** The cards in their grid. It knows no rules: it is told what may be picked. */
export function Board(props: BoardProps): JSX.Element {
  let board: HTMLDivElement | undefined;
  const size = createMemo(() => props.cells.length);
  const grid = createMemo(() => gridOf(size()));
  const [focused, setFocused] = createSignal(0);
  // `:active` comes late on Android, and not at all on iOS.
  const [touched, setTouched] = createSignal<number>();
  const letGo = (): void => setTouched(undefined);

  // The click comes some frames after a finger has lifted, so from the second card on it is not waited for.
  let isPicked = false;
  function pick(position: number): void {
    if (!isPicked && props.canPick?.(position)) props.onPick?.(position);
  }
  function lift({ pointerType }: PointerEvent, position: number): void {
    if (pointerType === 'touch' && touched() === position && wasLastTapIn(board)) {
      pick(position);
      isPicked = true;
    }
    letGo();
  }

  function labelOf(cell: Cell, position: number, mark: string): string {
    const place = placeName(size(), position);
    if (typeof cell === 'string') return t(`board.${cell}`, { place });
    return t(mark === 'known' ? 'board.known' : 'board.up', {
      place,
      face: faceName(cell),
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    isPicked = false;
    const step = STEPS[event.key];
    if (!step || props.arrows === false) return;
    event.preventDefault();
    board
      ?.querySelector<HTMLElement>(`[data-position="${neighbour(grid(), focused(), step)}"]`)
      ?.focus();
  }

  return (
    <div
      ref={board}
      class={`board ${props.back} ${props.class ?? ''}`}
      role="group"
      aria-label={t('board.label')}
      style={{
        '--columns': grid().columns,
        '--rows': grid().rows,
        '--cloth': clothOf(props.gameId),
      }}
      onKeyDown={onKeyDown}
      onClick={() => props.onTap?.()}
    >
      <For each={range(grid().columns)}>
        {(column) => (
          <span class="axis" aria-hidden="true" style={{ 'grid-area': `1 / ${column + 2}` }}>
            {columnName(column)}
          </span>
        )}
      </For>
      <For each={range(grid().rows)}>
        {(row) => (
          <span class="axis" aria-hidden="true" style={{ 'grid-area': `${row + 2} / 1` }}>
            {row + 1}
          </span>
        )}
      </For>
      <Index each={props.cells}>
        {(cell, position) => {
          // Each is its own memo, so that a flip redraws only the cards that it changes.
          const mark = createMemo(() => props.marks?.[position] ?? '');
          const isTouched = createMemo(() => touched() === position);
          const canPick = createMemo(() => props.canPick?.(position));
          const isStop = createMemo(() => position === Math.min(focused(), size() - 1));
          const label = createMemo(() => labelOf(cell(), position, mark()));
          return (
            <button
              type="button"
              class={`place ${mark()} ${isTouched() ? 'touched' : ''}`}
              data-position={position}
              style={styleOf(grid(), position)}
              tabindex={isStop() ? 0 : -1}
              aria-label={label()}
              aria-disabled={!canPick()}
              onPointerDown={() => ((isPicked = false), setTouched(position))}
              onPointerUp={(event) => lift(event, position)}
              onPointerLeave={letGo}
              onFocus={() => setFocused(position)}
              onClick={() => (pick(position), (isPicked = false))}
            >
              <Card cell={cell()} />
            </button>
          );
        }}
      </Index>
      {props.children}
    </div>
  );
}

/** A card's place in the grid, and the way to it from the middle, where it is dealt. */
function styleOf({ places, rows, columns }: Grid, position: number): JSX.CSSProperties {
  const { row = 0, column = 0 } = places[position] ?? {};
  return {
    'grid-area': `${row + 2} / ${column + 2}`,
    '--dealt-from': `${((columns - 1) / 2 - column) * 106}%, ${((rows - 1) / 2 - row) * 106}%`,
    '--dealt-at': position / places.length,
  };
}

/** Left and right run on through the rows, so that every card can be reached with one key. */
function neighbour(
  { places }: Grid,
  position: number,
  [down, right]: readonly [number, number],
): number {
  const from = places[position];
  if (!from || right !== 0) return position + right;
  return places.findIndex(({ row, column }) => row === from.row + down && column === from.column);
}
