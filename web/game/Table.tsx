import {
  createEffect,
  createMemo,
  createSignal,
  on,
  Show,
  untrack,
  type Accessor,
  type JSX,
} from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import type { Picture } from '../../shared/kernel/pictures';
import { later } from '../lib/screens';
import { me, playsHere } from '../lib/session';
import { t } from '../lib/words';
import { Page } from '../ui/Page';
import { Problem } from '../ui/Problem';
import { Announcer } from './Announcer';
import { Deadline } from './Deadline';
import { createHints } from './hints';
import type { LiveGame } from './live';
import { createPlay } from './play';
import { Playfield } from './Playfield';
import { Prompt } from './Prompt';
import { StepPanel } from './StepPanel';
import { isOwnRun, openCard, sceneAt, type Scene } from './steps';
import { WatchAgain } from './WatchAgain';
import './prompt.css';
import './table.css';

const GameEnding = later(() => import('./Ending'), 'GameEnding');
const HandOver = later(() => import('./HandOver'), 'HandOver');
const Piles = later(() => import('./Piles'), 'Piles');
const Hint = later(() => import('./Hint'), 'Hint');

export interface TableProps {
  /** Of a game that has started. */
  view: GameView;
  /** Left out for someone who watches by link. */
  game?: LiveGame;
  /** What each viewer has been shown is remembered under this name. */
  viewer: string;
  actions?: JSX.Element;
  title?: string;
  /** Shown over the cards while they are played. */
  header?: (scene: Accessor<Scene>) => JSX.Element;
  /** In place of the usual ending. */
  ending?: () => JSX.Element;
  /** Shown above the table. */
  banner?: JSX.Element;
  /** Shown under the prompt, from when the viewer first has nothing to do or a note to read. */
  aside?: (isCaughtUp: Accessor<boolean>) => JSX.Element;
  /** Shown under the table. */
  children?: JSX.Element;
}

/** A game's whole screen: the play step by step, and then the present. */
export function Table(props: TableProps): JSX.Element {
  let root: HTMLDivElement | undefined;

  const play = untrack(() => createPlay(() => props.view, props.viewer, props.game?.move));
  const { step } = play;
  const hints = createHints(untrack(() => props.view));
  const isOurTurn = (): boolean => props.view.turn !== null && props.view.turn === props.view.you;
  const card = createMemo(() => openCard(props.view));
  const scene = createMemo(() => sceneAt(props.view, step()));
  const isOver = createMemo(() => props.view.status === 'finished' && !step());

  const [asking, setAsking] = createSignal<Picture>();
  const faceUp = createMemo(() => card()?.position);
  createEffect(on(faceUp, () => setAsking(undefined)));
  function ask(seat: number, picture = asking()): void {
    if (!picture || play.busy()) return;
    setAsking(picture);
    play.ask(seat, picture);
  }

  // The screen and the keyboard follow what there is to do, unless the player is busy elsewhere.
  createEffect(
    on(step, (shown, before) => {
      const { activeElement } = document;
      if (activeElement !== document.body && !activeElement?.closest('.board')) return;
      if (shown && !isOwnRun(props.view)) {
        scrollTo(0, 0);
        root?.querySelector('.prompt')?.scrollIntoView({ block: 'nearest' });
      }
      const goesAgain =
        isOurTurn() &&
        play.isLatest() &&
        (shown?.outcome.type === 'paired' || isOwnRun(props.view));
      const waits = shown && !play.isPlaying() && !goesAgain;
      if (waits || before)
        root
          ?.querySelector<HTMLElement>(waits ? '.go-on' : '.place[tabindex="0"]')
          ?.focus({ preventScroll: true });
    }),
  );

  const hasAside = createMemo(
    (before) => before || (!step() && (!isOurTurn() || Boolean(props.game?.notes().length))),
  );

  const [stayedAt, setStayedAt] = createSignal<number>();
  const nextHere = createMemo(() => {
    const next = props.view.seats[props.view.turn ?? -1];
    const isDue =
      props.game && !step() && next?.playerId !== me()?.id && stayedAt() !== props.view.version;
    return isDue && next && playsHere(next.playerId) ? next : undefined;
  });

  function title(): string {
    const { options, results, round } = props.view;
    if (props.view.status === 'finished' && !step()) return t(`game.${options.game}`);
    const isDeciding =
      scene().round === round?.number ? round.contenders : results[scene().round - 1]?.deciding;
    if (isDeciding) return t('round.deciding');
    return options.roundsToWin > 1
      ? t('round.number', { number: scene().round })
      : t(`game.${options.game}`);
  }

  return (
    <Page title={props.title ?? title()} class="wide table-page" hasSound actions={props.actions}>
      {props.banner}
      <Show
        when={!nextHere()}
        fallback={
          <HandOver
            view={props.view}
            to={nextHere()}
            onStay={() => setStayedAt(props.view.version)}
          />
        }
      >
        <div
          ref={(element) => (root = element)}
          class="table"
          classList={{
            many: props.view.seats.length > 2,
            packed: props.view.seats.length > 4,
            run: isOwnRun(props.view),
            solo: props.view.seats.length === 1,
            staggered:
              play.isPast() || (isOwnRun(props.view) && step()?.flips[0]?.seat !== props.view.you),
            over: isOver(),
          }}
        >
          <Show when={!isOver()}>{untrack(() => props.header?.(scene))}</Show>
          <Playfield
            view={props.view}
            step={step()}
            scene={scene()}
            isLive={!play.isPast()}
            tapped={play.tapped()}
            lingering={play.lingering()}
            canPick={play.canFlip}
            onPick={play.flip}
            onTap={play.hurry}
            onSeat={asking() && !play.busy() ? ask : undefined}
          />
          <div class="beside stack">
            <Show
              when={step()}
              fallback={
                <Show
                  when={props.view.status === 'playing'}
                  fallback={
                    untrack(() => props.ending?.()) ?? (
                      <GameEnding view={props.view} recap={props.game ? undefined : play} />
                    )
                  }
                >
                  <Prompt
                    view={props.view}
                    asking={asking()}
                    busy={play.busy()}
                    onPicture={setAsking}
                    onAsk={ask}
                  >
                    <div class="prompt-offers">
                      <Show when={hints.isOn() && isOurTurn()}>
                        <Hint view={props.view} onHide={hints.hide} />
                      </Show>
                      <Show when={!(isOurTurn() && card()) && !isOwnRun(props.view)}>
                        <WatchAgain view={props.view} recap={play} />
                      </Show>
                    </div>
                    <Deadline
                      view={props.view}
                      isBusy={isOurTurn() && (hints.isOn() || Boolean(card()))}
                    />
                  </Prompt>
                </Show>
              }
            >
              {(shown) => (
                <StepPanel
                  view={props.view}
                  step={shown()}
                  size={scene().cells.length}
                  recap={play}
                  notes={props.game?.notes() ?? []}
                />
              )}
            </Show>
            <Problem error={play.error()} />
            <Show when={hasAside()}>{untrack(() => props.aside?.(() => !step()))}</Show>
            <Show
              when={
                !step() &&
                !isOwnRun(props.view) &&
                props.view.seats.some(({ pile }) => pile?.length)
              }
            >
              <Piles seats={props.view.seats} />
            </Show>
            {props.children}
          </div>
          <Show when={!(isOver() && props.ending)}>
            <Announcer
              view={props.view}
              step={step()}
              size={scene().cells.length}
              asking={props.view.seats.length > 2 ? asking() : undefined}
            />
          </Show>
        </div>
      </Show>
    </Page>
  );
}
