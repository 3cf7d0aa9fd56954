import { useParams } from '@solidjs/router';
import { createEffect, For, Show, type JSX } from 'solid-js';
import type { PlayerScores, Results } from '../../../shared/contract/review';
import { GAMES } from '../../../shared/game/modes/options';
import type { Sitter } from '../../../shared/game/schemas';
import { highestLevel, levelKey } from '../../lib/levels';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { me, session } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Fold } from '../../ui/Fold';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { TournamentList } from '../tournaments';
import { Block, Blocked } from './Block';
import { Challenge } from './Challenge';
import { PastGames } from './PastGames';
import { Progress } from './Progress';
import './history.css';

const t = wordsOf('review', 'runs');

const COLUMNS = ['won', 'drawn', 'lost'] as const;

export function PlayerPage(): JSX.Element {
  const route = useParams<{ id?: string }>();
  const id = (): string => route.id ?? me()?.id ?? '';
  const page = createLoaded('GET /api/players/{id}/scores', () => ({ params: { id: id() } }));
  const isOwn = (): boolean => id() === me()?.id;
  createEffect(
    () =>
      me()?.child &&
      !isOwn() &&
      page.value() &&
      speak(t('player.spoken', { name: nameOf(page.value()?.player) })),
  );

  return (
    <Page title={isOwn() ? t('past.title') : (page.value()?.player.name ?? t('player.title'))}>
      <Problem error={page.error()} />
      <Show when={page.value()} keyed>
        {({ player, levels, games, trend, results, opponents }) => (
          <>
            <section class="panel stack tight centered">
              <Avatar of={{ ...player, level: highestLevel(levels) }} size="large" />
              <h2>
                {isOwn() ? t('player.games', { count: games }) : recordText(player, opponents)}
              </h2>
              <For each={GAMES}>
                {(game) => (
                  <Show when={levels[game]}>
                    {(level) => (
                      <small>
                        <Icon name={levelKey(level())} />{' '}
                        {t('player.level', {
                          level: t(`level.${levelKey(level())}`),
                          game: t(`game.${game}`),
                        })}
                      </small>
                    )}
                  </Show>
                )}
              </For>
            </section>
            <Show when={!isOwn()}>
              <Challenge player={player} />
            </Show>
            <Fold title={t(isOwn() ? 'past.myPage' : 'player.more')}>
              <Show when={isOwn() && session().players.some((it) => it.id === id())}>
                <Fold title={t('player.progress')}>
                  <Progress trend={trend} />
                </Fold>
              </Show>
              <Show when={games > 0}>
                <ResultsTable
                  title={t('player.results')}
                  heading={t('past.game')}
                  rows={GAMES.map((game) => ({ ...results[game], label: t(`game.${game}`) }))}
                />
              </Show>
              <Show when={opponents.length > 0}>
                <ResultsTable
                  title={t('player.headToHead')}
                  heading={t('past.opponent')}
                  rows={opponents.map((row) => ({ ...row, label: <Opponent of={row.opponent} /> }))}
                />
              </Show>
              <Show when={!isOwn()} fallback={<Blocked />}>
                <TournamentList playerId={id()} />
                <a class="button" href={`/past?opponent=${id()}`}>
                  <Icon name="replay" /> {t('player.gamesWith', { name: nameOf(player) })}
                </a>
                <Block player={player} />
              </Show>
            </Fold>
            <Show when={isOwn()}>
              <PastGames />
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}

function Opponent(props: { of: Sitter }): JSX.Element {
  const name = (): string => (props.of.bot ? t(`bot.${props.of.bot}`) : nameOf(props.of));
  const label = (): JSX.Element => (
    <>
      <Avatar of={props.of} size="small" /> <bdi>{name()}</bdi>
    </>
  );
  return (
    <Show when={props.of.name !== null} fallback={<span>{label()}</span>}>
      <a href={`/players/${props.of.playerId}`}>{label()}</a>
    </Show>
  );
}

function ResultsTable(props: {
  title: string;
  heading: string;
  rows: (Results & { label: JSX.Element })[];
}): JSX.Element {
  return (
    <section class="panel stack tight">
      <h2>{props.title}</h2>
      <table class="results-table">
        <thead>
          <tr>
            <th scope="col">{props.heading}</th>
            <For each={COLUMNS}>{(column) => <th scope="col">{t(`past.${column}`)}</th>}</For>
          </tr>
        </thead>
        <tbody>
          <For each={props.rows}>
            {(row) => (
              <tr>
                <th scope="row">{row.label}</th>
                <For each={COLUMNS}>{(column) => <td>{row[column]}</td>}</For>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </section>
  );
}

function recordText(player: Sitter, opponents: PlayerScores['opponents']): string {
  const theirs = opponents.find(({ opponent }) => opponent.playerId === me()?.id);
  const name = nameOf(player);
  return theirs
    ? t('player.together', { name, yours: theirs.lost, theirs: theirs.won })
    : t('player.neverPlayed', { name });
}
