import { createSignal, Match, Switch, type JSX } from 'solid-js';
import type { ContestView, Sitter } from '../../../shared/game/schemas';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { createAction } from '../../lib/action';
import { actingId, command } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { publicLink, session } from '../../lib/session';
import { remember, remembered } from '../../lib/storage';
import { pathOf } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { ShareButton } from '../../ui/ShareButton';

const t = wordsOf('lobby', 'notices');

/** The one way to ask someone to play. It sends a notification, and then offers a message for the family's chat. */
export function Remind(props: {
  of: Pick<ContestView, 'kind' | 'id' | 'status'>;
  whom: Sitter & { awayUntil?: number | null };
  /** By default the player at the screen. */
  as?: string | null;
}): JSX.Element {
  const as = (): string | null => props.as ?? actingId();
  // This saves a request on every turn. On another device the server says why not.
  const nextAtKey = (): string => `nextNudge.${as()}.${props.of.id}`;
  const [sent, setSent] = createSignal<{ text: string; isWarning: boolean }>();
  const name = (): { name: string } => ({ name: nameOf(props.whom) });
  const notify = createAction(async () => {
    const named = name();
    const { nextAt, reaches } = await command(`POST /api/${props.of.kind}s/{id}/nudge`, {
      params: { id: props.of.id },
      body: { playerId: props.whom.playerId ?? undefined },
      as: as(),
    });
    remember(nextAtKey(), String(nextAt));
    setSent({ text: t(`nudged.${reaches}`, named), isWarning: reaches === 'nobody' });
  });
  const isTried = (): boolean => Boolean(sent() ?? notify.error());
  const mayNotify = (): boolean =>
    props.of.status === 'playing' &&
    !isTried() &&
    !props.whom.awayUntil &&
    now() >= Number(remembered(nextAtKey()));
  const label = (): string => t(isTried() ? 'remind.message' : 'remind.button', name());

  return (
    <>
      <Problem error={notify.error()} />
      <Said text={sent()?.text} isWarning={sent()?.isWarning} />
      <Switch
        fallback={
          <ShareButton
            link={publicLink(pathOf(props.of))}
            message={t('after.message', name())}
            label={label()}
          />
        }
      >
        <Match when={mayNotify()}>
          <button class="button" aria-busy={notify.busy()} onClick={() => notify.run()}>
            <Icon name="wave" /> {label()}
          </button>
        </Match>
        {/* A helper's message has a link that signs their relative in. */}
        <Match
          when={session().relatives.some(
            (it) => it.id === props.whom.playerId && isHelpedBy(it, as()),
          )}
        >
          <a class="button" href={`/relatives/${props.whom.playerId}/tell${pathOf(props.of)}`}>
            <Icon name="speech" /> {label()}
          </a>
        </Match>
      </Switch>
    </>
  );
}
