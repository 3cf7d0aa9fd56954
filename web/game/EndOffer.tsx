import { Show, type JSX } from 'solid-js';
import type { DuelView } from '../../shared/contract/duels';
import type { GameView } from '../../shared/game/schemas';
import { createAction } from '../lib/action';
import { nameOf } from '../lib/names';
import { listOf } from '../lib/phrases';
import { me } from '../lib/session';
import { wordsOf } from '../lib/words';
import { CarefulButton } from '../ui/CarefulButton';
import { Problem } from '../ui/Problem';

const t = wordsOf('lobby');

export function EndOffer(props: {
  view: GameView | DuelView;
  answer: (agree: boolean) => Promise<void>;
}): JSX.Element {
  const own = () => props.view.seats[props.view.you ?? -1];
  const names = (): string[] => props.view.seats.filter((seat) => seat.wantsEnd).map(nameOf);
  const playOn = createAction(() => props.answer(false));
  return (
    <Show when={props.view.status === 'playing' && names().length > 0 && own() && !own()?.resigned}>
      <section class="panel stack tight end-offer" role="status">
        <p>
          {own()?.wantsEnd
            ? t('offer.made')
            : t('offer.asked', { names: listOf(names()), count: names().length })}
        </p>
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
              work={() => props.answer(true)}
            />
          </Show>
        </div>
      </section>
    </Show>
  );
}
