import { Show, untrack, type JSX } from 'solid-js';
import type { ContestKind } from '../../../shared/contest/contest';
import { createAction } from '../../lib/action';
import { api, isRefusal } from '../../lib/api';
import { download } from '../../lib/download';
import { createLoaded } from '../../lib/loaded';
import { publicLink } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Dialog } from '../../ui/Dialog';
import { GrownUp } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { ShareLink } from '../../ui/ShareLink';

const t = wordsOf('review');

export interface ShareProps {
  of: { kind: ContestKind; id: string };
  /** The query string of a moment in the replay. Without it the link opens the table. */
  moment?: string;
}

export function ShareDialog(
  props: ShareProps & { hasRecord: boolean; onClose: () => void },
): JSX.Element {
  const save = createAction(async () =>
    download(props.of.id, await api('GET /api/games/{id}/record', { params: { id: props.of.id } })),
  );
  return (
    <Dialog title={t(props.moment ? 'watch.shareMoment' : 'watch.share')} onClose={props.onClose}>
      <GrownUp strict>
        <LinkMaker of={props.of} moment={props.moment} />
      </GrownUp>
      <Show when={props.hasRecord}>
        <button class="button" aria-busy={save.busy()} onClick={() => save.run()}>
          <Glyph name="download" /> {t('watch.download')}
        </button>
        <Problem error={save.error()} />
      </Show>
    </Dialog>
  );
}

function LinkMaker(props: ShareProps): JSX.Element {
  let explanation: HTMLParagraphElement | undefined;
  const path = `/api/${untrack(() => props.of.kind)}s/{id}/watch-link` as const;
  const input = (): { params: { id: string } } => ({ params: { id: props.of.id } });
  const held = createLoaded(`GET ${path}`, input);
  const change = createAction(async (method: 'POST' | 'DELETE') => {
    held.put(await api(`${method} ${path}`, input()));
    explanation?.focus();
  });
  function link(): string | undefined {
    const made = held.value()?.link;
    return made
      ? publicLink(`${new URL(made).pathname}${props.moment ?? ''}${new URL(made).hash}`)
      : undefined;
  }

  // A spectator may download the record, and make no link.
  return (
    <Show when={!isRefusal(held.error(), 'not-a-player')}>
      <p ref={explanation} tabindex="-1">
        {t(link() ? 'watch.made' : 'watch.offer')}
      </p>
      <Problem error={change.error() ?? held.error()} />
      <Show
        when={link()}
        fallback={
          <button
            class="button primary"
            aria-busy={change.busy()}
            onClick={() => change.run('POST')}
          >
            <Icon name="link" /> {t('watch.make')}
          </button>
        }
      >
        {(made) => (
          <>
            <ShareLink
              link={made()}
              qr={false}
              message={t(props.moment ? 'watch.messageMoment' : 'watch.message')}
            />
            <button
              class="button danger"
              aria-busy={change.busy()}
              onClick={() => change.run('DELETE')}
            >
              {t('watch.revoke')}
            </button>
          </>
        )}
      </Show>
    </Show>
  );
}
