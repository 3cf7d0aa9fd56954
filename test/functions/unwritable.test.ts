import { expect, test } from 'vitest';
import { commandGame } from '../../functions/features/games';
import { StoreFault } from '../../functions/platform/store/faults';
import { allRoutes } from '../../shared/contract/routes';
import { startGame } from '../support/client';
import { playRun, startDuel } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { addPhoto } from '../support/media';
import { peekingMove } from '../support/moves';
import { tokenIn } from '../support/relatives';

test('every GET answers when nothing can be written, whatever the worker has left undone', async () => {
  const magpie = await ownMagpie();
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const family = await makeFamily([ada, ben]);
  const [media, game, duel] = [
    await addPhoto(ada, family.id, 1),
    await startGame([ada, ben]),
    await startDuel([ada, ben]),
  ];
  const cup = await ada.command('/api/tournaments', { format: 'knockout', size: 4 });
  const { link } = await ada.must('POST', `/api/games/${game}/watch-link`);
  const { id: note } = await ben.command(`${family.path}/notes`, { text: 'Gone' });
  await ben.must('DELETE', `${family.path}/notes/${note}`);
  await magpie.settle();

  magpie.stopWorker();
  for (const player of [ada, ben]) await playDaily(magpie, player);
  const finished = await playRun(magpie, ada, duel);
  const { id: magpiesTurn } = await ada.command('/api/practice', { game: 'steal' });
  while ((await magpie.game(magpiesTurn)).turn!.seat === 0)
    await commandGame(magpie.services, magpiesTurn, {
      by: ada.id,
      command: peekingMove(await magpie.game(magpiesTurn), false),
    });

  const { store } = magpie.services;
  let refused = 0;
  for (const write of ['put', 'putNew', 'remove', 'change'])
    store[write] = () => Promise.reject(new StoreFault('disk-full', `write ${++refused}`));

  const ids = {
    games: [game, finished.id, magpiesTurn],
    duels: [duel],
    families: [family.id],
    tournaments: [cup.id],
    players: [ada.id],
    media: [media],
  };
  const headers = { 'Magpie-Watch': tokenIn(link), 'Magpie-Here': 'yes' };
  const failed = [];
  for (const { path } of allRoutes().filter(({ method }) => method === 'GET')) {
    for (const id of ids[/(\w+)\/\{id\}/.exec(path)?.[1]] ?? ['none']) {
      const { status, body } = await ada.get(path.replace(/\{\w+\}/, id), headers);
      if (status >= 400 && body.code !== 'not-a-run') failed.push(`${path} ${body.code}`);
    }
  }
  expect({ failed, logged: magpie.logged, wouldHaveWritten: refused > 4 }).toEqual({
    failed: [],
    logged: [],
    wouldHaveWritten: true,
  });
});
