import { expect, test } from 'vitest';
import { notesByMove } from '../../../shared/review/notes';
import { newTable, playerAt } from '../../support/table';
import { plainRecord } from '../record/games';

test('a note follows the move after which it was sent, and waits while its round is played', () => {
  const table = newTable({ game: 'match', seats: 1, pairs: 2, roundsToWin: 2 });
  const notes: { text: string; seq: number }[] = [];
  const send = (text: string) => notes.push({ text, seq: table.game.latest.seq });
  const placed = (round: number) =>
    [...notesByMove(plainRecord(table.game), round, notes as never)].map(
      ([move, sent]) => `${move} ${sent.map(({ text }) => text)}`,
    );

  for (const text of ['hello', 'one pair', 'well played', 'second round']) {
    send(text);
    if (text !== 'second round') table.playAttempt();
  }
  expect(placed(1)).toEqual(['0 hello', '2 one pair', '4 well played']);

  table.playAttempt();
  table.run(playerAt(0), { type: 'offerRematch', id: 'next' });
  send('again?');
  expect(placed(2)).toEqual(['2 second round', '4 again?']);
});
