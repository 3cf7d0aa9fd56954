import { createResource, Show, type JSX } from 'solid-js';
import type { GameView } from '../../../shared/game/schemas';
import { isManual, setManual } from '../../game/dwell';
import type { LiveGame } from '../../game/live';
import { OptionsSummary } from '../../game/OptionsSummary';
import { api } from '../../lib/api';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Dialog } from '../../ui/Dialog';
import { Toggle } from '../../ui/fields';
import { GrownUp } from '../../ui/GrownUp';
import { Icon } from '../../ui/Icon';
import { WaysOut } from '../contests';
import { ShareGame } from '../review';
import { RecallHelp } from './RecallHelp';

const t = wordsOf('lobby');

export function Menu(props: { view: GameView; game: LiveGame; onClose: () => void }): JSX.Element {
  const own = () => props.view.seats[props.view.you ?? -1];
  // A run keeps its duel's rounds and time limit.
  const [duel] = createResource(
    () => props.view.run?.duelId,
    (id) => api('GET /api/duels/{id}', { params: { id } }).catch(() => undefined),
  );

  return (
    <Dialog title={t(`game.${props.view.options.game}`)} onClose={props.onClose}>
      <Show when={!duel.loading}>
        <OptionsSummary
          options={duel()?.options ?? props.view.options}
          isDuel={duel() !== undefined}
        />
      </Show>
      <a class="button" href={`/rules/${props.view.options.game}?from=${props.view.id}`}>
        <Icon name="help" /> {t('home.rules')}
      </a>
      <GrownUp>
        <Show when={!me()?.comfort}>
          <Toggle label={t('menu.manual')} checked={isManual()} onChange={setManual} />
        </Show>
        <Show when={!props.view.run}>
          <RecallHelp view={props.view} game={props.game} />
        </Show>
        <Show when={own()}>
          <ShareGame view={props.view} />
        </Show>
        <WaysOut view={props.view} live={props.game} onDone={props.onClose} />
      </GrownUp>
    </Dialog>
  );
}
