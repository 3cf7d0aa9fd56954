import { useParams } from '@solidjs/router';
import { createEffect, createMemo, Match, onMount, Show, Switch, type JSX } from 'solid-js';
import type { DuelView, RunView } from '../../../shared/duel/schemas';
import { headline, tell } from '../../../shared/messages/story';
import { Celebration } from '../../game/Celebration';
import { Ending } from '../../game/Ending';
import { createLiveDuel, type LiveDuel } from '../../game/live';
import { News } from '../../game/News';
import { OptionsSummary } from '../../game/OptionsSummary';
import { ReplayLink } from '../../game/ReplayLink';
import { opponentIn } from '../../lib/runs';
import { me } from '../../lib/session';
import { awaitedIds, verdictOf, voiceIn } from '../../lib/story';
import { say, speak, speaksForItself } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Fold } from '../../ui/Fold';
import { closeGrownUpCheck } from '../../ui/GrownUp';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { EndOffer, Meanwhile, Notes, Unseen, WaitingRoom, WaysOut } from '../contests';
import { Loot } from '../nest';
import { Next } from './Next';
import { Reveal } from './Reveal';
import './duels.css';

const t = wordsOf('duels', 'lobby', 'runs');

export function DuelScreen(): JSX.Element {
  const params = useParams<{ id: string }>();
  onMount(closeGrownUpCheck);
  return (
    <Show when={params.id} keyed>
      {(id) => {
        const live = createLiveDuel(id);
        return (
          <Show when={!live.error()} fallback={<Unseen kind="duel" id={id} error={live.error()} />}>
            <Page
              title={
                live.value() ? t(`game.${live.value()?.options.game ?? 'steal'}`) : t('duel.title')
              }
              class="narrow"
              hasSound
            >
              <Show when={live.value()}>{(view) => <DuelPanel view={view()} live={live} />}</Show>
            </Page>
          </Show>
        );
      }}
    </Show>
  );
}

/** The opponent, how the last round went and what they said, and the one thing to do next. It comes before each deal, and after each. */
export function DuelPanel(props: { view: DuelView; live: LiveDuel }): JSX.Element {
  const voice = () => voiceIn(props.view);
  const round = createMemo(() => roundOnShow(props.view));
  const standing = (): string => headline(voice(), props.view.news, awaitedIds(props.view));
  const title = createMemo(() => {
    const shown = round();
    return shown?.isDecided && props.view.status !== 'finished'
      ? verdictOf(props.view, shown)
      : standing();
  });
  /** The opponent may have opened the next round already. */
  const opened = () =>
    props.view.news.find(
      ({ type, round: number }) => type === 'played' && (number ?? 0) > (round()?.number ?? 0),
    );
  const isUnmatched = (): boolean => props.view.status === 'waiting' && !opponentIn(props.view);
  createEffect(() => (speaksForItself() ? say : speak)(title()));

  const reveal = (): JSX.Element => <Reveal view={props.view} round={round()} />;
  const next = (): JSX.Element => <Next view={props.view} live={props.live} />;
  const underWay = (): JSX.Element => (
    <section class="panel stack tight duel">
      <Show when={round()?.winner !== null && round()} keyed>
        {({ number, winner }) => (
          <Celebration
            of="round"
            once={`${props.view.id}.${number}`}
            isLost={![null, winner].includes(props.view.you)}
          />
        )}
      </Show>
      {reveal()}
      <h2 aria-live="polite">{title()}</h2>
      <Show when={title() !== standing() && !props.view.yourTurn}>
        <p>{standing()}</p>
      </Show>
      <Show when={opened()}>
        {(it) => <p classList={{ unseen: me()?.child }}>{tell(voice(), it())}</p>}
      </Show>
      <Show when={!props.view.rounds.some(({ isDecided }) => isDecided) && !me()?.child}>
        <small>{t(props.view.even ? 'duel.even.hint' : 'duel.explain')}</small>
      </Show>
      <News view={props.view} only={['declined', 'timedOut', 'lost']} />
      <Notes isBare view={props.view} live={props.live}>
        {next()}
      </Notes>
    </section>
  );

  return (
    <>
      <EndOffer view={props.view} live={props.live} />
      <Switch fallback={underWay()}>
        <Match when={props.view.status === 'finished'}>
          <Ending view={props.view} faces={reveal()}>
            <Show when={props.view.winners.length === 1 && props.view.you !== null}>
              <Loot id={props.view.id} />
            </Show>
          </Ending>
          <Notes view={props.view} live={props.live} />
          {next()}
        </Match>
        <Match when={isUnmatched()}>
          <News view={props.view} only={['declined']} />
          <Show when={round()}>
            <section class="panel duel">{reveal()}</section>
          </Show>
        </Match>
      </Switch>
      <Show when={props.view.status === 'waiting'}>
        <WaitingRoom view={props.view} live={props.live}>
          <Show when={isUnmatched()}>{next()}</Show>
        </WaitingRoom>
      </Show>
      <Show
        when={props.view.rounds.some(({ runs }) =>
          runs.some((run) => typeof run?.score === 'number'),
        )}
      >
        <ReplayLink of={props.view} />
      </Show>
      <Meanwhile view={props.view} hasPlayed={round() !== undefined} />
      <Show when={props.view.status === 'playing' && !me()?.child}>
        <Fold title={t('new.more')}>
          <OptionsSummary options={props.view.options} isDuel />
          <a class="button" href="/rules/duel">
            <Icon name="help" /> {t('home.rules')}
          </a>
          <WaysOut view={props.view} live={props.live} />
        </Fold>
      </Show>
    </>
  );
}

/** The latest round in which the viewer has finished or, if there is none, the one that the other has opened. */
function roundOnShow({ rounds, you }: DuelView): DuelView['rounds'][number] | undefined {
  const hasScore = (run: RunView | null | undefined): boolean => typeof run?.score === 'number';
  return (
    rounds.findLast(({ isDecided, runs }) => isDecided || hasScore(runs[you ?? -1])) ??
    rounds.find(({ runs }) => runs.some(hasScore))
  );
}
