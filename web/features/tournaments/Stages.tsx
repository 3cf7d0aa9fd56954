import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import type {
  PairingView,
  TournamentGame,
  TournamentView,
} from '../../../shared/contract/tournaments';
import { actingId } from '../../lib/api';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Fold } from '../../ui/Fold';
import { Icon } from '../../ui/Icon';
import { waitOf } from './Tables';
import { entrantIn, gamePath, latestGame, nameIn, stageName } from './words';

const t = wordsOf('tournaments');

const POINTS_FOR_A_WIN = 2;

/** Who meets whom. The stages that are being played come first, and the others wait behind a fold. */
export function Stages(props: { view: TournamentView }): JSX.Element {
  const stages = (): number[] => [...new Set(props.view.pairings.map(({ stage }) => stage))];
  const isOn = (stage: number): boolean =>
    props.view.pairings.some(
      (it) => it.stage === stage && latestGame(props.view, it)?.status === 'playing',
    );
  const list = (some: number[]): JSX.Element => (
    <For each={some}>
      {(stage) => (
        <section class="stack tight">
          <h2>{stageName(props.view, stage)}</h2>
          <ul class="plain cup-stage">
            <Index each={props.view.pairings.filter((pairing) => pairing.stage === stage)}>
              {(pairing) => <Meeting view={props.view} pairing={pairing()} />}
            </Index>
          </ul>
        </section>
      )}
    </For>
  );
  const current = createMemo(() => stages().filter(isOn), [], {
    equals: (a, b) => a.join() === b.join(),
  });
  return (
    <>
      {list(current())}
      <Show when={current().length < stages().length}>
        <Fold title={t('cup.allGames')}>
          {list(stages().filter((it) => !current().includes(it)))}
        </Fold>
      </Show>
    </>
  );
}

/** What a win would settle, if that is sure whatever else happens. */
function stakesOf(view: TournamentView, pairing: PairingView): string[] {
  const { format, pairings, standings } = view;
  if (latestGame(view, pairing)?.status !== 'playing') return [];
  if (format === 'knockout') {
    const stagesLeft = (pairings.at(-1)?.stage ?? 0) - pairing.stage;
    return stagesLeft < 2 ? [t(stagesLeft === 0 ? 'cup.stake.final' : 'cup.stake.semi')] : [];
  }
  const pointsOf = (id: string | null): number =>
    standings.find(({ playerId }) => playerId === id)?.points ?? 0;
  const mostFor = (id: string): number =>
    pointsOf(id) +
    POINTS_FOR_A_WIN *
      pairings.filter((it) => it !== pairing && !it.outcome && it.players.includes(id)).length;
  const sure = pairing.players.filter((id) =>
    view.entrants.every(
      ({ playerId, withdrawn }) =>
        playerId === id ||
        withdrawn !== null ||
        mostFor(playerId) < pointsOf(id) + POINTS_FOR_A_WIN,
    ),
  );
  return sure.length > 1
    ? [t('cup.stake.final')]
    : sure.map((id) => t('cup.stake.cup', { name: nameIn(view, id) }));
}

function Meeting(props: { view: TournamentView; pairing: PairingView }): JSX.Element {
  const games = (): TournamentGame[] =>
    props.view.games.filter((game) => game.pairing === props.pairing.number);
  const rounds = () => props.pairing.outcome?.rounds ?? games().at(-1)?.rounds;
  const isBye = (): boolean => props.pairing.outcome?.by === 'bye';
  function remarks(): string[] {
    const by = props.pairing.outcome?.by ?? 'play';
    return by === 'play'
      ? stakesOf(props.view, props.pairing)
      : [t(`cup.by.${props.pairing.withdrawal ?? by}`)];
  }
  function linkText(game: TournamentGame): string {
    if (game.status === 'playing')
      return t(game.players.includes(actingId() ?? '') ? 'cup.play' : 'cup.watch');
    return t(game.winner === null && game.ending === 'played' ? 'cup.replayDraw' : 'cup.replay');
  }
  return (
    <li class="panel cup-meeting">
      <div class="cup-faces">
        <Contender view={props.view} pairing={props.pairing} side={0} />
        <Show when={!isBye()}>
          <strong class="cup-score">{rounds()?.join('–') ?? '–'}</strong>
          <Contender view={props.view} pairing={props.pairing} side={1} />
        </Show>
      </div>
      <Index each={me()?.child ? [] : remarks()}>{(remark) => <small>{remark()}</small>}</Index>
      <Index each={games()}>
        {(game) => (
          <>
            <Show when={game().status === 'playing' && !me()?.child}>
              <small>{waitOf(props.view, game())}</small>
            </Show>
            <a class="button quiet" href={gamePath(game())}>
              <Icon name={game().status === 'playing' ? 'eyes' : 'replay'} /> {linkText(game())}{' '}
              <span class="unseen">
                {t('cup.against', {
                  one: nameIn(props.view, game().players[0]),
                  other: nameIn(props.view, game().players[1]),
                })}
              </span>
            </a>
          </>
        )}
      </Index>
    </li>
  );
}

function Contender(props: {
  view: TournamentView;
  pairing: PairingView;
  side: 0 | 1;
}): JSX.Element {
  const playerId = (): string | null => props.pairing.players[props.side];
  /** A stage has half the pairings of the one before, so the numbers say which pairing feeds which. */
  function awaited(): string {
    const { pairings } = props.view;
    const feeder = pairings[2 * props.pairing.number - pairings.length - 1 + props.side];
    const [one, other] = feeder?.players ?? [];
    return one && other
      ? t('cup.either', { one: nameIn(props.view, one), other: nameIn(props.view, other) })
      : t('cup.toCome');
  }
  return (
    <p class="cup-contender" classList={{ muted: playerId() === null }}>
      <Avatar of={entrantIn(props.view, playerId())} />
      <bdi>{playerId() === null ? awaited() : nameIn(props.view, playerId())}</bdi>
      <Show when={props.pairing.outcome?.winner === props.side}>
        <span role="img" aria-label={t('cup.winner')}>
          <Icon name="winner" />
        </span>
      </Show>
    </p>
  );
}
