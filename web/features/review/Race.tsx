import { useLocation, useNavigate, useParams, useSearchParams } from '@solidjs/router';
import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import { decidingAttempt } from '../../../shared/contest/race';
import type { DuelReview } from '../../../shared/contract/review';
import type { DuelView } from '../../../shared/duel/schemas';
import { rivalOf } from '../../../shared/duel/state';
import { SECOND } from '../../../shared/kernel/time';
import { reviewRecord } from '../../../shared/review/review';
import { WithDeck } from '../../board/WithDeck';
import { Result } from '../../game/Result';
import { actingId } from '../../lib/api';
import { createLoaded, type Loaded } from '../../lib/loaded';
import { nameOf, withOwner } from '../../lib/names';
import { secretOf } from '../../lib/sign-in';
import { verdictOf } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Controls } from './Controls';
import { createScrubber, type Scrubber } from './cursor';
import { LaneView, type Lane } from './Lane';
import { photosIn } from './ReplayPage';
import { Rounds } from './Rounds';
import { sha256 } from './sha256';
import { ShareMoment } from './ShareGame';
import './replay.css';
import './race.css';

const t = wordsOf('review', 'runs');

export function DuelReplay(): JSX.Element {
  const params = useParams<{ id: string }>();
  const review = createLoaded('GET /api/duels/{id}/review', () => ({ params: { id: params.id } }));
  return <RacePage review={review} back={`/duels/${params.id}`} isPlayer />;
}

export function WatchDuel(): JSX.Element {
  const location = useLocation();
  const review = createLoaded('GET /api/watch/duel', () => ({
    as: null,
    headers: { 'Magpie-Watch': encodeURIComponent(secretOf(location)) },
  }));
  return <RacePage review={review} />;
}

/** A duel's one review: both sides of a round on one scrubber. */
function RacePage(props: {
  review: Loaded<DuelReview>;
  back?: string;
  isPlayer?: boolean;
}): JSX.Element {
  const navigate = useNavigate();
  const [query] = useSearchParams<{ round: string; move: string }>();
  const rounds = createMemo(() => {
    const { duel, records = {} } = props.review.value() ?? {};
    return (
      duel?.rounds.filter(({ runs }) => runs.some((run) => run && run.gameId in records)) ?? []
    );
  });
  const round = createMemo(
    () =>
      rounds().find(({ number }) => number === Number(query.round)) ??
      rounds().findLast(({ isDecided }) => isDecided) ??
      rounds().at(-1),
  );
  let scrubber: Scrubber | undefined;
  const moment = (): string => `?round=${round()?.number}&move=${scrubber?.move() ?? 0}`;

  return (
    <Page
      title={t('replay.title')}
      class="race-page"
      back={props.back}
      actions={
        <Show when={props.isPlayer && round() && props.review.value()}>
          {(it) => <ShareMoment of={it().duel} moment={moment} />}
        </Show>
      }
    >
      <Problem error={props.review.error()} />
      <Show when={props.review.value()} keyed>
        {({ duel, records }) => (
          <WithDeck
            of={{
              options: duel.options,
              photos: [...new Set(Object.values(records).flatMap(photosIn))],
            }}
          >
            <Show when={rounds().length > 1}>
              <Rounds
                rounds={rounds()}
                current={round()?.number ?? 1}
                onPick={(number) =>
                  navigate(`${location.pathname}?round=${number}${location.hash}`, {
                    replace: true,
                    scroll: false,
                  })
                }
              />
            </Show>
            <Show when={round()} keyed fallback={<p class="notice">{t('replay.nothingYet')}</p>}>
              {(shown) => (
                <Race
                  review={{ duel, records }}
                  round={shown}
                  move={query.move}
                  isPlayer={props.isPlayer}
                  ref={(it) => (scrubber = it)}
                />
              )}
            </Show>
          </WithDeck>
        )}
      </Show>
    </Page>
  );
}

function Race(props: {
  review: DuelReview;
  round: DuelView['rounds'][number];
  move?: string;
  isPlayer?: boolean;
  ref: (scrubber: Scrubber) => void;
}): JSX.Element {
  const {
    review: { duel, records },
    round,
    move,
    isPlayer,
    ref,
  } = untrack(() => ({ ...props }));
  const { game } = duel.options;
  const lanes = duel.seats.map((player, seat): Lane => {
    const run = round.runs[seat] ?? null;
    const record = records[run?.gameId ?? ''];
    const checked = record && reviewRecord(record, sha256);
    const rival = duel.seats[rivalOf(seat)];
    return {
      player,
      run,
      played: checked?.ok ? (checked.rounds[0] ?? null) : null,
      players: withOwner(record?.players ?? [], rival?.playerId ? rival : undefined),
    };
  });
  const steps = Math.max(...lanes.map(({ played }) => played?.attempts.length ?? 0));
  const [winner, loser] =
    round.winner === null ? [] : [lanes[round.winner], lanes[rivalOf(round.winner)]];
  const decider =
    winner?.run && loser?.run && loser.played
      ? decidingAttempt(
          game,
          loser.played.played.result.size,
          loser.played.attempts,
          loser.run,
          winner.run,
        )
      : null;

  const scrubber = createScrubber(
    () => steps,
    () => 1.8 * SECOND,
  );
  scrubber.go(move ? Number(move) : (decider ?? steps));
  ref(scrubber);

  return (
    <>
      <h2 class="centered">
        {round.isDecided
          ? verdictOf(duel, round, isPlayer ? actingId() : null)
          : t('round.number', { number: round.number })}
      </h2>
      <div class="race">
        <For each={duel.you === 1 ? lanes.toReversed() : lanes}>
          {(lane) => (
            <LaneView lane={lane} game={game} step={scrubber.move()} isWinner={lane === winner} />
          )}
        </For>
      </div>
      <Controls cursor={scrubber} />
      <Show when={decider}>
        {(step) => (
          <Show
            when={scrubber.move() === step()}
            fallback={
              <button class="button" onClick={() => scrubber.go(step())}>
                <Icon name="sparkles" /> {t('race.toDecider')}
              </button>
            }
          >
            <p class="notice" role="status">
              <Icon name="sparkles" /> {t('race.decided', { name: nameOf(loser?.player) })}
            </p>
          </Show>
        )}
      </Show>
      <div class="race">
        <For each={duel.you === 1 ? lanes.toReversed() : lanes}>
          {({ run, played, player }) => (
            <div class="stack tight">
              <Show when={played && run}>
                {(it) => (
                  <>
                    <Result game={game} run={it()} />
                    <Show when={isPlayer}>
                      <a class="button quiet" href={`/games/${it().gameId}/replay`}>
                        {t('race.closer', { name: nameOf(player) })}
                      </a>
                    </Show>
                  </>
                )}
              </Show>
            </div>
          )}
        </For>
      </div>
    </>
  );
}
