import { createMemo, mapArray, Show, type JSX } from 'solid-js';
import type { GameSummary } from '../../../shared/contract/games';
import type { Sitter } from '../../../shared/game/schemas';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { deadlineLine, listOf, relativeTime } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { pathOf } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Rows } from '../../ui/Rows';
import { Section } from '../../ui/Section';
import { Remind } from '../notices';
import { WATCH_EVERY } from './watch';

const t = wordsOf('relatives', 'lobby');

/** The unfinished games of some relatives, to watch and to remind. */
export function TheirGames(props: {
  helperId: string | null;
  playerIds: readonly string[];
}): JSX.Element {
  const lists = createMemo(
    mapArray(
      () => props.playerIds,
      (as) => {
        const options = { query: { status: 'unfinished' }, as, fastest: WATCH_EVERY } as const;
        return {
          games: createPoll('GET /api/me/games', options),
          duels: createPoll('GET /api/me/duels', options),
        };
      },
    ),
  );
  // Relatives often share a game. Of its rows the newest comes last, and so is the one kept.
  const games = createMemo(() => {
    const rows = lists().flatMap((list) => [
      ...(list.duels.value()?.duels ?? []),
      ...(list.games.value()?.games ?? []),
    ]);
    return rows.sort((a, b) => a.since - b.since);
  });

  return (
    <Show when={games().length > 0}>
      <Section icon="eyes" title={t('games.theirs')}>
        <Rows each={games()} idOf={({ id }) => id}>
          {(game) => <Game game={game()} helperId={props.helperId} />}
        </Rows>
      </Section>
    </Show>
  );
}

function Game(props: { game: GameSummary; helperId: string | null }): JSX.Element {
  const onTurn = createMemo(() => props.game.seats[props.game.turn ?? -1]);
  return (
    <div class="stack tight family-game">
      <div class="family-person">
        <Avatar of={onTurn()} />
        <p>
          <strong>{listOf(props.game.seats.filter(({ playerId }) => playerId).map(nameOf))}</strong>
          <small>
            {onTurn()
              ? t('games.turnOf', {
                  name: nameOf(onTurn()),
                  when: relativeTime(Math.min(props.game.since, now())),
                })
              : t('games.notStarted')}
          </small>
          <Show when={props.game.deadline}>{(at) => <small>{deadlineLine(at())}</small>}</Show>
        </p>
      </div>
      <a class="button" href={`${pathOf(props.game)}?as=${props.helperId}`}>
        <Icon name="eyes" /> {t('games.watch')}
      </a>
      <Show
        when={onTurn()?.name && onTurn()?.playerId !== props.helperId && onTurn()?.playerId}
        keyed
      >
        {(playerId) => (
          <Remind
            of={props.game}
            whom={{ ...(onTurn() as Sitter), playerId }}
            as={props.helperId}
          />
        )}
      </Show>
    </div>
  );
}
