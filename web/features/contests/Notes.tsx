import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import type { NoteRequest } from '../../../shared/contract/notes';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameView } from '../../../shared/game/schemas';
import type { LiveContest } from '../../game/live';
import { api, command } from '../../lib/api';
import { scrollToNotes } from '../../lib/seen';
import { wordsOf } from '../../lib/words';
import { DeleteNote } from '../../ui/DeleteNote';
import { NoteBubble } from '../../ui/NoteBubble';
import { NoteForm } from '../../ui/NoteForm';
import { Rows } from '../../ui/Rows';
import './notes.css';

const t = wordsOf('lobby');

const LATEST = 3;

/** A game's or a duel's stickers and notes, and the means to send one. */
export function Notes(props: {
  view: GameView | DuelView;
  live: LiveContest;
  /** It stands in another's panel, and shows one note. */
  isBare?: boolean;
  /** They stand between the notes and the means to answer. */
  children?: JSX.Element;
}): JSX.Element {
  const [showsAll, setShowsAll] = createSignal(false);
  // An unread note is never folded away, nor is one that has been on show.
  const folded = createMemo((before: number) => {
    if (props.live.notes().length === 0) return Infinity;
    const unread = props.live.notes().findIndex(({ isUnread }) => isUnread);
    const most = showsAll()
      ? 0
      : Math.max(0, props.live.notes().length - (props.isBare ? 1 : LATEST));
    return Math.min(before, most, unread < 0 ? Infinity : unread);
  }, Infinity);
  const hasNotes = createMemo(() => props.live.notes().length > 0);

  const mayWrite = (): boolean =>
    props.view.you !== null &&
    [...props.view.seats, ...props.view.invited].filter(
      (seat) => seat.playerId && !seat.bot && seat.name,
    ).length > 1;

  async function send(note: Omit<NoteRequest, 'commandId'>): Promise<void> {
    await command(`POST /api/${props.view.kind}s/{id}/notes`, {
      params: { id: props.view.id },
      body: note,
    });
    await props.live.refresh();
  }
  async function remove(noteId: string): Promise<void> {
    await api(`DELETE /api/${props.view.kind}s/{id}/notes/{noteId}`, {
      params: { id: props.view.id, noteId },
    });
    await props.live.refresh();
  }

  return (
    <Show when={props.isBare || mayWrite() || hasNotes()}>
      <section
        class="stack tight"
        classList={{ panel: !props.isBare }}
        ref={(section) => props.isBare || scrollToNotes(section, hasNotes)}
      >
        <Show when={!props.isBare}>
          <h2>{t('notes.title')}</h2>
        </Show>
        <Show when={hasNotes() && folded() > 0}>
          <button class="button quiet" onClick={() => setShowsAll(true)}>
            {t('notes.earlier')}
          </button>
        </Show>
        <div class="stack tight" role="log" aria-label={t('notes.title')}>
          <Rows each={props.live.notes().slice(folded())} idOf={({ id }) => id}>
            {(note) => (
              <NoteBubble note={note()} author={props.view.seats[note().seat]}>
                <Show when={note().seat === props.view.you}>
                  <DeleteNote work={() => remove(note().id)} />
                </Show>
              </NoteBubble>
            )}
          </Rows>
        </div>
        {props.children}
        <Show when={mayWrite()}>
          <NoteForm isBrief place={props.view.id} readers={t('notes.readers')} send={send} />
        </Show>
      </section>
    </Show>
  );
}
