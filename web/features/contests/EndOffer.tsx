import { Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import { tell } from '../../../shared/messages/story';
import type { LiveContest } from '../../game/live';
import { News } from '../../game/News';
import { createAction } from '../../lib/action';
import { me } from '../../lib/session';
import { voiceIn } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { Problem } from '../../ui/Problem';

const t = wordsOf('lobby');

export function EndOffer(props: { view: GameView | DuelView; live: LiveContest }): JSX.Element {
  const own = () => props.view.seats[props.view.you ?? -1];
  const offer = () => props.view.news.find(({ type }) => type === 'stopOffered');
  const playOn = createAction(() => props.live.send('end', { agree: false }));
  return (
    <Show
      when={own() && !own()?.resigned && offer()}
      fallback={<News view={props.view} only={['stopDeclined', 'stopLapsed']} />}
    >
      {(shown) => (
        <section class="panel stack tight end-offer" role="status">
          <p>{tell(voiceIn(props.view), shown())}</p>
          <Problem error={playOn.error()} />
          <div class="row">
            <button class="button" onClick={playOn.run}>
              {t('offer.playOn')}
            </button>
            <Show when={!own()?.wantsEnd && !me()?.child}>
              <CarefulButton
                look="danger"
                label={t('offer.agree')}
                consequence={t('menu.end.sure')}
                yes={t('offer.agree')}
                work={() => props.live.send('end', { agree: true })}
              />
            </Show>
          </div>
        </section>
      )}
    </Show>
  );
}
