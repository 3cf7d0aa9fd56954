import { useParams } from '@solidjs/router';
import { createMemo, createResource, onCleanup, Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import { api } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { withOwner } from '../../lib/names';
import { verdictOf } from '../../lib/story';
import { wayBackFrom } from '../../lib/way-back';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { ReplayPage } from './ReplayPage';
import { returnTo } from './return-to';
import { ShareMoment } from './ShareGame';

const t = wordsOf('review');

export function GameReplay(): JSX.Element {
  const params = useParams<{ id: string }>();
  const record = createLoaded('GET /api/games/{id}/record', () => ({ params: { id: params.id } }));
  const notes = createLoaded('GET /api/games/{id}/notes', () => ({ params: { id: params.id } }));
  const [duel] = createResource(
    () => params.id,
    async (id) => {
      const duelId = (await api('GET /api/games/{id}', { params: { id } }).catch(() => undefined))
        ?.run?.duelId;
      return duelId
        ? api('GET /api/duels/{id}', { params: { id: duelId } }).catch(() => undefined)
        : undefined;
    },
  );
  const round = () =>
    duel()?.rounds.find(({ runs }) => runs.some((run) => run?.gameId === params.id));
  const named = createMemo(() => {
    const shown = duel.loading ? undefined : record.value();
    const owner = duel()?.seats.find(
      ({ playerId }) => playerId && playerId !== shown?.players[0]?.playerId,
    );
    return shown && { ...shown, players: withOwner(shown.players, owner) };
  });
  const wayBack = wayBackFrom(params.id);
  onCleanup(() => wayBack && returnTo(wayBack));
  return (
    <ReplayPage
      record={named()}
      error={record.error()}
      notes={notes.value()?.notes}
      back={wayBack?.page ?? `/games/${params.id}`}
      actions={({ id }, cursor) => (
        <ShareMoment
          of={{ kind: 'game', id }}
          moment={() => {
            cursor.go(cursor.move());
            return cursor.search();
          }}
        />
      )}
    >
      <Show when={round()}>
        {(it) => (
          <LinkRow
            href={`/duels/${duel()?.id}/replay?round=${it().number}`}
            title={
              it().isDecided
                ? verdictOf(duel() as DuelView, it())
                : t('round.number', { number: it().number })
            }
            hint={t('race.both')}
          >
            <Icon name="flags" />
          </LinkRow>
        )}
      </Show>
    </ReplayPage>
  );
}
