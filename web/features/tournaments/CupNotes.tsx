import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import type { Note } from '../../../shared/contract/notes';
import type { TournamentView } from '../../../shared/contract/tournaments';
import { SECOND } from '../../../shared/kernel/time';
import { actingId, api, command } from '../../lib/api';
import { createPoll } from '../../lib/poll';
import { scrollToNotes } from '../../lib/seen';
import { wordsOf } from '../../lib/words';
import { DeleteNote } from '../../ui/DeleteNote';
import { NoteBubble } from '../../ui/NoteBubble';
import { NoteForm } from '../../ui/NoteForm';
import { Rows } from '../../ui/Rows';

const t = wordsOf('lobby', 'tournaments');
const LATEST = 5;

/** What the entrants say to each other. */
export function CupNotes(props: { view: TournamentView }): JSX.Element {
  const params = { id: untrack(() => props.view.id) };
  const poll = createPoll('GET /api/tournaments/{id}/notes', { params, fastest: 10 * SECOND });
  const [showsAll, setShowsAll] = createSignal(false);
  const all = (): Note[] => poll.value()?.notes ?? [];
  // An unread note is never folded away, nor is one that has been on show.
  const folded = createMemo((before: number) => {
    const first = all().findIndex(
      ({ isUnread }, index) => isUnread ?? index >= all().length - LATEST,
    );
    return showsAll() ? 0 : Math.min(before, first < 0 ? Infinity : first);
  }, Infinity);
  const mayWrite = (): boolean =>
    [props.view.organiser, ...props.view.entrants].some(({ playerId }) => playerId === actingId());

  return (
    <Show when={mayWrite() || all().length > 0}>
      <section
        class="panel stack tight"
        ref={(section) => scrollToNotes(section, () => all().length > 0)}
      >
        <h2>{t('notes.title')}</h2>
        <Show when={all().length > 0 && folded() > 0}>
          <button class="button quiet" onClick={() => setShowsAll(true)}>
            {t('notes.earlier')}
          </button>
        </Show>
        <Rows each={all().slice(folded())} idOf={({ id }) => id}>
          {(note) => (
            <NoteBubble note={note()} author={note().by}>
              <Show when={note().by?.playerId === actingId()}>
                <DeleteNote
                  work={() =>
                    api('DELETE /api/tournaments/{id}/notes/{noteId}', {
                      params: { ...params, noteId: note().id },
                    }).then(poll.put)
                  }
                />
              </Show>
            </NoteBubble>
          )}
        </Rows>
        <Show when={mayWrite()}>
          <NoteForm
            isBrief
            place={params.id}
            readers={t('cup.readers')}
            send={(body) =>
              command('POST /api/tournaments/{id}/notes', { params, body }).then(poll.put)
            }
          />
        </Show>
      </section>
    </Show>
  );
}
