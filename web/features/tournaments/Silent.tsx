import { For, type JSX } from 'solid-js';
import type { TournamentView } from '../../../shared/contract/tournaments';
import { DAY } from '../../../shared/kernel/time';
import { actingId } from '../../lib/api';
import { now } from '../../lib/clock';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import type { Send } from './WithTournament';
import { nameIn } from './words';

const t = wordsOf('tournaments');

/** Where no deadline moves a tournament on, its organiser can, once a player has kept it waiting for a day. */
export function Silent(props: { view: TournamentView; send: Send }): JSX.Element {
  function awaited(): string[] {
    const { options, organiser, games } = props.view;
    if (options.turnHours !== null || organiser.playerId !== actingId()) return [];
    const late = games.flatMap(({ awaited: seats, turnSince, players }) =>
      now() - (turnSince ?? Infinity) > DAY ? seats.map((seat) => players[seat]) : [],
    );
    return [...new Set(late)].filter((id) => id !== actingId());
  }
  return (
    <For each={awaited()}>
      {(playerId) => (
        <CarefulButton
          label={t('cup.goOnWithout', { name: nameIn(props.view, playerId) })}
          consequence={t('cup.remove.playing')}
          yes={t('cup.remove.yes')}
          work={() => props.send('remove', { playerId })}
        />
      )}
    </For>
  );
}
