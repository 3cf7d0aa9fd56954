import { useNavigate, useSearchParams } from '@solidjs/router';
import { createResource, createSignal, For, Show, untrack, type JSX } from 'solid-js';
import type { GameSummary } from '../../../shared/contract/games';
import { GAMES, type GameKind } from '../../../shared/game/modes/options';
import { hasPictureChoice } from '../../../shared/game/rules';
import type { Sitter } from '../../../shared/game/schemas';
import { LooseCard } from '../../board/CardFace';
import { GameRow } from '../../game/GameRow';
import { FORM_MODES } from '../../game/OwnFields';
import { createAction } from '../../lib/action';
import { api, command } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';
import { NoteForm } from '../../ui/NoteForm';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import '../../game/options.css';

const t = wordsOf('lobby', 'review', 'room');

/** On someone else's page: the duels under way with them, the two games, and a note. Nothing, if they are out of reach. */
export function Challenge(props: { player: Sitter }): JSX.Element {
  const navigate = useNavigate();
  const [query] = useSearchParams<{ family: string }>();
  const playerId = untrack(() => props.player.playerId) ?? '';
  const [found] = createResource(async () => {
    const [{ duels }, ...lists] = await Promise.all([
      api('GET /api/me/duels', { query: { opponent: playerId } }),
      api('GET /api/me/fellows'),
      api('GET /api/me/people'),
    ]);
    const friendly = duels.filter(
      ({ you, invited, tournamentId }) => (you !== null || invited) && !tournamentId,
    );
    return lists.some(({ people }) => people.some(({ id }) => id === playerId)) ? friendly : null;
  });
  const open = (): GameSummary[] => found()?.filter(({ status }) => status !== 'finished') ?? [];

  const duel = createAction(async (game: GameKind) => {
    const begun = open().find(({ options }) => options.game === game);
    const { albums = [] } = begun || !hasPictureChoice(game) ? {} : await api('GET /api/me/albums');
    const album = albums.find(({ family }) => family.id === query.family)?.family.id;
    const { id } =
      begun ??
      (await command('POST /api/duels', { body: { game, album, players: [{ playerId }] } }));
    navigate(`/duels/${id}`);
  });

  /** A note is left in the latest duel of the two or, until they have one, in their family's room. */
  const place = () => {
    const latest = found()?.find(({ you }) => you !== null);
    if (latest) return { of: 'duels', id: latest.id } as const;
    return query.family ? ({ of: 'families', id: query.family } as const) : undefined;
  };
  const [isSent, setSent] = createSignal(false);

  return (
    <Show when={found()}>
      <div class="challenge">
        <For each={GAMES}>
          {(game) => (
            <button
              class="button"
              classList={{ primary: game === GAMES[0] }}
              aria-busy={duel.busy()}
              onClick={() => duel.run(game)}
            >
              <span class="sample" aria-hidden="true">
                <For each={FORM_MODES[game].sample}>{(face) => <LooseCard face={face} />}</For>
              </span>
              {t(`game.${game}`)}
            </button>
          )}
        </For>
      </div>
      <Problem error={duel.error()} />
      <For each={open()}>{(game) => <GameRow game={game} />}</For>
      <Show when={place()} keyed>
        {({ of, id }) => (
          <section class="panel stack tight">
            <h2>
              {t(of === 'duels' ? 'player.noteTo' : 'player.noteInRoom', {
                name: nameOf(props.player),
              })}
            </h2>
            <NoteForm
              isBrief
              place={id}
              readers={t(of === 'duels' ? 'notes.readers' : 'room.readers')}
              send={(body) =>
                command(`POST /api/${of}/{id}/notes`, { params: { id }, body }).then(() =>
                  setSent(true),
                )
              }
            />
            <Said text={isSent() && t('player.noteSent')} />
          </section>
        )}
      </Show>
    </Show>
  );
}
