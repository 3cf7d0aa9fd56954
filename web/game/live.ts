import {
  createEffect,
  createMemo,
  createSignal,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import type { ContestKind } from '../../shared/contest/contest';
import type { Note } from '../../shared/contract/notes';
import type { DuelView } from '../../shared/duel/schemas';
import type { Move } from '../../shared/game/commands';
import type { GameView } from '../../shared/game/schemas';
import { SECOND } from '../../shared/kernel/time';
import { actingId, api, command, isRefusal, newId, type Fields, type Input } from '../lib/api';
import { now } from '../lib/clock';
import { noteCommitment } from '../lib/commitments';
import { createPoll, type Poll } from '../lib/poll';
import { createPace } from './pace';

export interface LiveContest {
  refresh: () => Promise<void>;
  /** Sends a command of its life, and takes the answer as the view. */
  send: (name: 'join' | 'resign' | 'end', fields?: { agree: boolean }) => Promise<void>;
  notes: Accessor<Note[]>;
}

export type LiveDuel = LiveContest & Poll<DuelView>;

export interface LiveGame extends LiveContest, Poll<GameView> {
  /** A second card may be given before the first has been answered. */
  move: (move: Move) => Promise<void>;
}

type Body = Fields<'POST /api/games/{id}/moves'>;

/** A view that keeps itself fresh. */
export function pollView<Name extends 'GET /api/games/{id}' | 'GET /api/watch'>(
  name: Name,
  input: Input<Name>,
): Poll<GameView> {
  const poll = createPoll<'GET /api/watch'>(name as 'GET /api/watch', {
    ...input,
    saysHere: true,
    delay: createPace(() => untrack(now)),
    versionOf: ({ version }) => version,
  });
  createEffect(() => {
    const view = poll.value();
    if (view) noteCommitment(view);
  });
  return poll;
}

function live<View extends GameView | DuelView>(
  kind: View['kind'],
  id: string,
  poll: Poll<View>,
): LiveContest & Poll<View> {
  const input = { params: { id }, as: actingId() };
  const [notes, setNotes] = createSignal<Note[]>([]);
  const notesStamp = createMemo(() => poll.value()?.notesStamp);
  createEffect(() => {
    if (!notesStamp()) return;
    let isLatest = true;
    onCleanup(() => (isLatest = false));
    api(`GET /api/${kind as ContestKind}s/{id}/notes`, input).then(
      (answer) => isLatest && setNotes(answer.notes),
      () => {},
    );
  });
  const send: LiveContest['send'] = async (name, body) =>
    poll.put(
      (await command(`POST /api/${kind as ContestKind}s/{id}/${name}`, {
        ...input,
        body: body as never,
      })) as View,
    );
  return { ...poll, send, notes };
}

/** A run that begins between two looks is still under way at the second. */
const SHORTEST_RUN = 15 * SECOND;

/** `slowest` is the wait between two looks while no result can come. */
export function createLiveDuel(id: string, slowest = 8 * SECOND): LiveDuel {
  const poll = createPoll('GET /api/duels/{id}', {
    params: { id },
    as: actingId(),
    fastest: 3 * SECOND,
    delay({ seats, you, status }, usual) {
      if (seats.some((it, seat) => it.runUnderWay && seat !== you)) return usual;
      return Math.max(usual, slowest, status === 'playing' ? SHORTEST_RUN : 0);
    },
    versionOf: ({ version }) => version,
  });
  return live('duel', id, poll);
}

export function createLiveGame(id: string): LiveGame {
  const input = { params: { id }, as: actingId() };
  const poll = pollView('GET /api/games/{id}', input);

  /** A flip whose answer has yet to come. */
  let unanswered: (Body & { commandId: string; answer: Promise<void> }) | undefined;

  const post = async (body: Body): Promise<void> =>
    poll.put(await command('POST /api/games/{id}/moves', { ...input, body }));
  const asSeen = (move: Move): Body => ({ expectedVersion: poll.value()?.version ?? 0, move });

  async function sendAlone(body: Body): Promise<void> {
    const before = poll.value();
    try {
      await post(body);
    } catch (error) {
      if (!isRefusal(error, 'stale-version')) throw error;
      await poll.refresh();
      // A gift of help or a pause moves the version and leaves the table as the player saw it.
      if (poll.value()?.recap.at(-1)?.seq !== before?.recap.at(-1)?.seq) throw error;
      await post(asSeen(body.move));
    }
  }

  async function move(chosen: Move): Promise<void> {
    if (unanswered?.move.type === 'flip') {
      const { commandId, expectedVersion, answer } = unanswered;
      const after = { commandId, position: unanswered.move.position };
      try {
        return await post({ expectedVersion, move: chosen, after });
      } catch (error) {
        if (!isRefusal(error, 'stale-version')) throw error;
        await answer;
        // The turn may have run out, and come round again.
        if (poll.value()?.round?.faceUp !== after.position) throw error;
      }
    }
    const body = { ...asSeen(chosen), commandId: newId() };
    const answer = sendAlone(body).finally(() => (unanswered = undefined));
    unanswered = { ...body, answer };
    return answer;
  }
  return { ...live('game', id, poll), move };
}
