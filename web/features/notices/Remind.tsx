import { useNavigate } from '@solidjs/router';
import { createSignal, Show, type JSX } from 'solid-js';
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

/** The one way to ask someone to play. It sends a notification, and then offers a message for a chat: for a helper, one that signs their relative in. */
export function Remind(props: {
  of: Pick<ContestView, 'kind' | 'id' | 'status'>;
  whom: Sitter & { awayUntil?: number | null };
  /** By default the player at the screen. */
  as?: string | null;
}): JSX.Element {
  const navigate = useNavigate();
  const as = (): string | null => props.as ?? actingId();
  // This saves a request on every turn. On another device the server says why not.
  const nextAtKey = (): string => `nextNudge.${as()}.${props.of.id}`;
  const [sent, setSent] = createSignal<{ text: string; isWarning: boolean }>();
  const name = (): { name: string } => ({ name: nameOf(props.whom) });
  async function nudge(): Promise<void> {
    const named = name();
    const { nextAt, reaches } = await command(`POST /api/${props.of.kind}s/{id}/nudge`, {
      params: { id: props.of.id },
      body: { playerId: props.whom.playerId ?? undefined },
      as: as(),
    });
    remember(nextAtKey(), String(nextAt));
    setSent({ text: t(`nudged.${reaches}`, named), isWarning: reaches === 'nobody' });
  }
  const notify = createAction(nudge);
  const isTried = (): boolean => Boolean(sent() ?? notify.error());
  const mayNotify = (): boolean =>
    props.of.status === 'playing' &&
    !isTried() &&
    !props.whom.awayUntil &&
    now() >= Number(remembered(nextAtKey()));
  const isHelper = (): boolean =>
    session().relatives.some((it) => it.id === props.whom.playerId && isHelpedBy(it, as()));
  const tell = createAction(async () => {
    const path = `/relatives/${props.whom.playerId}/tell${pathOf(props.of)}`;
    // The message is worth sending whatever becomes of the notification.
    if (mayNotify()) await nudge().catch(() => {});
    navigate(path, { state: { notified: sent()?.text } });
  });
  const label = (): string => t(isTried() ? 'remind.message' : 'remind.button', name());

  return (
    <>
      <Problem error={notify.error()} />
      <Said text={sent()?.text} isWarning={sent()?.isWarning} />
      <Show
        when={isHelper() || mayNotify()}
        fallback={
          <ShareButton
            link={publicLink(`${pathOf(props.of)}?for=${props.whom.playerId}`)}
            message={t('after.message', name())}
            label={label()}
          />
        }
      >
        <button
          class="button"
          aria-busy={notify.busy() || tell.busy()}
          onClick={() => (isHelper() ? tell : notify).run()}
        >
          <Icon name="wave" /> {label()}
        </button>
      </Show>
    </>
  );
}
