import { useNavigate } from '@solidjs/router';
import { Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import type { LiveContest } from '../../game/live';
import { command } from '../../lib/api';
import { me } from '../../lib/session';
import { isInvited } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';

const t = wordsOf('lobby');

/** Cancelling or leaving before the start, and after it stopping or resigning. */
export function WaysOut(props: {
  view: GameView | DuelView;
  live: LiveContest;
  onDone?: () => void;
}): JSX.Element {
  const navigate = useNavigate();
  const own = () => props.view.seats[props.view.you ?? -1];
  const run = () => (props.view.kind === 'game' ? props.view.run : undefined);
  const beforeStart = () => (props.view.makerId === me()?.id ? 'cancel' : 'leave');

  const careful = (
    key: 'menu.end' | 'menu.resign' | 'menu.giveUp' | 'waiting.cancel' | 'waiting.leave',
    work: () => Promise<unknown>,
  ): JSX.Element => (
    <CarefulButton
      look="quiet"
      label={t(key)}
      consequence={t(key === 'menu.giveUp' && run()?.round ? 'menu.giveUp.round' : `${key}.sure`)}
      yes={t(`${key}.yes`)}
      work={() => work().then(props.onDone)}
    />
  );
  async function leave(): Promise<void> {
    await command(`POST /api/${props.view.kind}s/{id}/${beforeStart()}`, {
      params: { id: props.view.id },
    });
    navigate('/');
  }

  return (
    <div class="row">
      <Show when={props.view.invite ?? isInvited(props.view)}>
        {careful(`waiting.${beforeStart()}`, leave)}
      </Show>
      <Show when={props.view.status === 'playing' && own() && !own()?.resigned}>
        <Show when={!props.view.tournamentId && !run() && !own()?.wantsEnd}>
          {careful('menu.end', () => props.live.send('end', { agree: true }))}
        </Show>
        {careful(run() ? 'menu.giveUp' : 'menu.resign', () => props.live.send('resign'))}
      </Show>
    </div>
  );
}
