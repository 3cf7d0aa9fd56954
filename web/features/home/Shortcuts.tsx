import { useNavigate } from '@solidjs/router';
import { Show, type JSX } from 'solid-js';
import type { IconName } from '../../../shared/kernel/icons';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { me } from '../../lib/session';
import { isSpokenTo } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';

const t = wordsOf('lobby', 'room');

/** What a first week does not need. */
export function Shortcuts(props: { hasFamily: boolean }): JSX.Element {
  return (
    <nav class="shortcuts" aria-label={t('home.elsewhere')}>
      <Practise />
      <Shortcut href="/rules" icon="help" label={t('home.rules')} />
      <Shortcut href="/past" icon="replay" label={t('home.past')} />
      <Shortcut href={`/players/${me()?.id}`} icon="chart" label={t('home.results')} />
      <Show when={me()?.child}>
        <Shortcut href="/new" icon="dice" label={t('home.newGame')} />
      </Show>
      <Show when={!me()?.child}>
        <Shortcut href="/tournaments/new" icon="flags" label={t('home.tournament')} />
        <Shortcut href="/relatives" icon="handshake" label={t('home.family')} />
        <Show when={props.hasFamily}>
          <Shortcut href="/families/new" icon="family" label={t('room.make')} />
        </Show>
      </Show>
    </nav>
  );
}

export function Practise(props: { look?: string }): JSX.Element {
  const navigate = useNavigate();
  const practise = createAction(async () => {
    const { id } = await command('POST /api/practice', {
      body: { game: isSpokenTo() ? 'match' : 'steal' },
    });
    navigate(`/games/${id}`);
  });
  return (
    <>
      <button
        class={`button ${props.look ?? ''}`}
        aria-busy={practise.busy()}
        onClick={practise.run}
      >
        <Icon name="brain" /> {t('home.playNow')}
      </button>
      <Problem error={practise.error()} />
    </>
  );
}

function Shortcut(props: { href: string; icon: IconName; label: string }): JSX.Element {
  return (
    <a class="button" href={props.href}>
      <Icon name={props.icon} /> {props.label}
    </a>
  );
}
