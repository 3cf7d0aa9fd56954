import { Show, type JSX } from 'solid-js';
import type {
  EntrantView,
  TournamentGame,
  TournamentView,
} from '../../../shared/contract/tournaments';
import { HOUR } from '../../../shared/kernel/time';
import { actingId } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { dateText, deadlineLine, relativeTime } from '../../lib/phrases';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { MagpieSays } from '../../ui/MagpieSays';
import { entrantIn, gamePath, nameIn } from './words';

const t = wordsOf('tournaments');

/** The viewer's own games under way: those that wait for them first, then the longest wait. */
function running({ games }: TournamentView): TournamentGame[] {
  return games
    .filter(({ status, players }) => status === 'playing' && players.includes(actingId() ?? ''))
    .sort(
      (a, b) =>
        Number(onTurn(b) === actingId()) - Number(onTurn(a) === actingId()) ||
        (a.turnSince ?? 0) - (b.turnSince ?? 0),
    );
}

/** The one table that waits for the viewer, or why they have none under way. */
export function NextTable(props: { view: TournamentView }): JSX.Element {
  const resting = (): JSX.Element => (
    <Show when={entrantIn(props.view, actingId())}>
      {(entrant) => (
        <MagpieSays pose="rest">
          <p>{t(entrant().inPlay ? 'cup.nextToCome' : 'cup.noMoreGames')}</p>
        </MagpieSays>
      )}
    </Show>
  );
  return (
    <Show when={running(props.view)[0]} fallback={resting()}>
      {(game) => <TableRow view={props.view} game={game()} />}
    </Show>
  );
}

/** A duel may wait for both. The viewer then comes first. */
function onTurn({ players, awaited }: TournamentGame): string | null {
  const ids = awaited.map((side) => players[side]);
  return ids.find((id) => id === actingId()) ?? ids[0] ?? null;
}

export function waitOf(view: TournamentView, game: TournamentGame): string {
  const { turnSince, deadline } = game;
  const awayUntil = entrantIn(view, onTurn(game))?.awayUntil;
  const name = nameIn(view, onTurn(game));
  if (onTurn(game) === actingId()) return deadline === null ? '' : deadlineLine(deadline);
  if (awayUntil) return t('cup.waitingForAway', { name, date: dateText(awayUntil) });
  return turnSince !== null && now() - turnSince > HOUR
    ? t('cup.waitingFor', { name, when: relativeTime(turnSince) })
    : t('turn.other', { name });
}

function TableRow(props: { view: TournamentView; game: TournamentGame }): JSX.Element {
  const rival = (): EntrantView | undefined =>
    entrantIn(props.view, props.game.players.find((id) => id !== actingId()) ?? null);
  return (
    <Show when={onTurn(props.game) === actingId()}>
      <a class="button primary big" href={gamePath(props.game)}>
        <Avatar of={rival()} size="small" /> {t('cup.playWith', { name: nameOf(rival()) })}
      </a>
    </Show>
  );
}
