import { serve } from '../../platform/http/endpoint';
import { gameOf, serveGame, type InGame } from '../games';
import { boardOfGame, type NoteBoard } from './board';
import { addNote, deleteNote, notesOn } from './notes';
import { markSeen, unreadNotes, unreadOf } from './unread';

async function boardIn(asked: InGame): Promise<NoteBoard> {
  return boardOfGame(asked.services, await gameOf(asked), asked.caller.playerId);
}

export const endpoints = [
  serve('GET /api/me/unread', async ({ services, caller }) =>
    unreadOf(services.store, await unreadNotes(services, caller)),
  ),
  serve('POST /api/me/seen', ({ services, caller, body }) =>
    markSeen(services.store, caller.playerId, body.noteIds),
  ),

  serveGame('GET /api/games/{id}/notes', async (asked) =>
    notesOn(asked.services, await boardIn(asked)),
  ),
  serveGame('POST /api/games/{id}/notes', async (asked) =>
    addNote(asked.services, await boardIn(asked), asked.caller, asked.body),
  ),
  serveGame('DELETE /api/games/{id}/notes/{noteId}', async (asked) =>
    deleteNote(asked.services, await boardIn(asked), asked.params.noteId),
  ),
];
