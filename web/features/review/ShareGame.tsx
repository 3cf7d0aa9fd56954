import { createSignal, Show, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { ShareDialog, type ShareProps } from './ShareDialog';

const t = wordsOf('review', 'lobby');

/** In the table's menu, for a seated player. */
export function ShareGame(props: { view: GameView }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="link" /> {t('watch.share')}
      </button>
      <Show when={isOpen()}>
        <ShareDialog
          of={props.view}
          hasRecord={props.view.results.length > 0}
          onClose={() => setOpen(false)}
        />
      </Show>
    </>
  );
}

/** In a replay's top bar. `moment` is asked for as it opens. */
export function ShareMoment(props: Pick<ShareProps, 'of'> & { moment: () => string }): JSX.Element {
  const [moment, setMoment] = createSignal<string>();
  return (
    <>
      <button
        class="button"
        aria-label={t('share.share')}
        onClick={() => setMoment(props.moment())}
      >
        <Glyph name="share" /> <span class="replay-share">{t('share.share')}</span>
      </button>
      <Show when={moment()}>
        <ShareDialog
          of={props.of}
          moment={moment()}
          hasRecord={props.of.kind === 'game'}
          onClose={() => setMoment(undefined)}
        />
      </Show>
    </>
  );
}
