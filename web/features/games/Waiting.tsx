import { createEffect, createMemo, Show, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import { headline } from '../../../shared/messages/story';
import type { LiveGame } from '../../game/live';
import { News } from '../../game/News';
import { createAction } from '../../lib/action';
import { me } from '../../lib/session';
import { isInvited, voiceIn } from '../../lib/story';
import { isSpokenTo, speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Glyph } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { WaitingRoom } from '../contests';
import { RecallHelp } from './RecallHelp';

const t = wordsOf('lobby');

/** A game that has not started, for those who are in it or have a seat kept. */
export function Waiting(props: { view: GameView; game: LiveGame }): JSX.Element {
  const join = createAction(() => props.game.send('join'));
  const isWaiting = (): boolean => props.view.status === 'waiting';
  const title = createMemo(() => headline(voiceIn(props.view), props.view.news, []));
  createEffect(() => me()?.child && speak(title()));

  return (
    <Page title={t(`game.${props.view.options.game}`)} class="narrow" hasSound={isSpokenTo()}>
      <MagpieSays pose={isWaiting() ? 'deal' : 'shrug'}>
        <h2>{title()}</h2>
      </MagpieSays>
      <News view={props.view} />
      <Show
        when={isWaiting()}
        fallback={
          <a class="button primary" href="/">
            {t('app.home')}
          </a>
        }
      >
        <WaitingRoom view={props.view} live={props.game}>
          <Show
            when={isInvited(props.view)}
            fallback={<RecallHelp view={props.view} game={props.game} />}
          >
            <Problem error={join.error()} />
            <button class="button primary big" aria-busy={join.busy()} onClick={join.run}>
              <Glyph name="play" /> {t('join.sit')}
            </button>
          </Show>
        </WaitingRoom>
      </Show>
    </Page>
  );
}
