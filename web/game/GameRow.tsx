import { For, Show, type JSX } from 'solid-js';
import type { GameSummary } from '../../shared/contract/games';
import { clothOf } from '../../shared/game/cloth';
import { asides, headline } from '../../shared/messages/story';
import { actingId } from '../lib/api';
import { now } from '../lib/clock';
import { nameOf } from '../lib/names';
import { deadlineLine, listOf, relativeTime } from '../lib/phrases';
import { me } from '../lib/session';
import { pathOf, voiceIn } from '../lib/story';
import { wordsOf } from '../lib/words';
import { Avatar } from '../ui/Avatar';
import { Glyph, Icon } from '../ui/Icon';
import './game-row.css';

const t = wordsOf('lobby');

export function needsMe(game: GameSummary): boolean {
  return game.yourTurn || game.invited || game.isAskedToEnd === true;
}

export function stateOf(game: GameSummary): string {
  if (game.isOut) return t('list.out');
  if (game.isAskedToEnd) return t('list.askedToEnd');
  if (game.seats.length === 1 && game.winners.length > 0) return t('list.cleared');
  // A row of version 1.0 has no news.
  if (game.invited) return t('story.invited.you');
  return headline(voiceIn(game), game.news, awaitedInRow(game));
}

function awaitedInRow({ turn, seats }: GameSummary): (string | null)[] {
  return turn === null ? [] : [seats[turn]?.playerId ?? null];
}

/** The latest that `stateOf` leaves out. */
export function reasonOf(game: GameSummary): string | undefined {
  return asides(voiceIn(game), game.news, awaitedInRow(game)).at(-1);
}

/** One game of a list. */
export function GameRow(props: { game: GameSummary; href?: string }): JSX.Element {
  const others = () =>
    props.game.seats.filter(
      (seat, number) =>
        number !== props.game.you &&
        seat.playerId &&
        !(props.game.invited && seat.playerId === actingId()),
    );
  const isUrgent = (): boolean => needsMe(props.game);
  function details(): string {
    const { options, seats, you, status, since } = props.game;
    const score = [...seats.slice(you ?? 0), ...seats.slice(0, you ?? 0)]
      .map((seat) => seat.roundsWon)
      .join('–');
    const hasScore = options.roundsToWin > 1 && status !== 'waiting';
    return [
      others().length > 0 && t(`game.${options.game}`),
      hasScore && score,
      relativeTime(Math.min(since, now())),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <a
      class="link-row game-row"
      classList={{ urgent: isUrgent() }}
      href={props.href ?? pathOf(props.game)}
    >
      <span class="cloth" style={{ background: clothOf(props.game.id) }}>
        <For
          each={others().slice(0, 3)}
          fallback={<Icon name={props.game.status === 'waiting' ? 'waiting' : 'brain'} />}
        >
          {(seat) => <Avatar of={seat} />}
        </For>
      </span>
      <span class="grow">
        <strong>
          {others().length > 0
            ? listOf(others().map(nameOf))
            : t(`game.${props.game.options.game}`)}
        </strong>
        <span class="state">
          <Show when={props.game.tournamentId}>
            <span role="img" aria-label={t('list.tournament')}>
              <Icon name="flags" />
            </span>
          </Show>
          <span classList={{ badge: isUrgent() }}>{stateOf(props.game)}</span>
        </span>
        <Show when={!me()?.child && reasonOf(props.game)}>
          {(reason) => <small>{reason()}</small>}
        </Show>
        <small classList={{ unseen: me()?.child }}>{details()}</small>
        <Show when={!me()?.child && props.game.yourTurn && props.game.deadline}>
          {(deadline) => (
            <small>
              {deadlineLine(deadline())} {props.game.isLastChance && t('turn.lastChance')}
            </small>
          )}
        </Show>
      </span>
      <Glyph name="next" />
    </a>
  );
}
