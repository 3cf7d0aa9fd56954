import { onCleanup, type ComponentProps, type JSX } from 'solid-js';
import { wordsOf } from '../../lib/words';
import { Choice } from '../../ui/fields';
import { Glyph } from '../../ui/Icon';
import { LOOKS, type Cursor, type Scrubber } from './cursor';

const t = wordsOf('review');

const SPEEDS = [0.5, 1, 2, 4];

export function Controls(props: { cursor: Scrubber }): JSX.Element {
  const seek = (by: number): void => props.cursor.go(props.cursor.move() + by);
  const atStart = (): boolean => props.cursor.move() === 0;
  const atEnd = (): boolean => props.cursor.move() === props.cursor.last();
  const place = (): string =>
    t('replay.place', { move: props.cursor.move(), moves: props.cursor.last() });

  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => seek(-1),
    ArrowRight: () => seek(1),
    Home: () => seek(-Infinity),
    End: () => seek(Infinity),
    ' ': () => props.cursor.togglePlay(),
  };
  function onKeyDown(event: KeyboardEvent): void {
    const act = keys[event.key];
    const owners =
      event.key === ' ' ? 'input, select, dialog, button, summary' : 'input, select, dialog';
    const isTaken = event.target instanceof Element && event.target.closest(owners);
    if (!act || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }
  addEventListener('keydown', onKeyDown);
  onCleanup(() => removeEventListener('keydown', onKeyDown));

  return (
    <div class="replay-controls">
      <Seek glyph="first" label={t('replay.first')} off={atStart()} act={() => seek(-Infinity)} />
      <Seek glyph="back" label={t('replay.previous')} off={atStart()} act={() => seek(-1)} />
      <button
        class="button primary"
        aria-label={t(props.cursor.isPlaying() ? 'replay.pause' : 'replay.play')}
        onClick={() => props.cursor.togglePlay()}
      >
        <Glyph name={props.cursor.isPlaying() ? 'pause' : 'play'} />
      </button>
      <Seek glyph="next" label={t('replay.next')} off={atEnd()} act={() => seek(1)} />
      <Seek glyph="last" label={t('replay.last')} off={atEnd()} act={() => seek(Infinity)} />
      <input
        type="range"
        min="0"
        max={props.cursor.last()}
        value={props.cursor.move()}
        aria-label={t('replay.scrubber')}
        aria-valuetext={place()}
        onInput={(event) => props.cursor.go(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

interface SeekProps {
  glyph: ComponentProps<typeof Glyph>['name'];
  label: string;
  off: boolean;
  act: () => void;
}

/** Never `disabled`, which would drop the focus at the end of a round. */
function Seek(props: SeekProps): JSX.Element {
  return (
    <button
      class="button"
      aria-label={props.label}
      title={props.label}
      aria-disabled={props.off}
      onClick={() => props.act()}
    >
      <Glyph name={props.glyph} />
    </button>
  );
}

export function Viewing(props: { cursor: Cursor }): JSX.Element {
  return (
    <div class="replay-viewing">
      <Choice
        look="compact"
        label={t('replay.look')}
        value={props.cursor.look()}
        options={LOOKS.map((value) => ({ value, label: t(`replay.look.${value}`) }))}
        onChange={props.cursor.setLook}
      />
      <Choice
        look="compact"
        label={t('replay.speed')}
        value={props.cursor.speed()}
        options={SPEEDS.map((value) => ({ value, label: t('replay.times', { times: value }) }))}
        onChange={props.cursor.setSpeed}
      />
    </div>
  );
}
