import { expect, test } from 'vitest';
import { StoreFault } from '../../functions/platform/store/faults';
import { allRoutes } from '../../shared/contract/routes';
import { decide } from '../../shared/game/decide';
import { evolve } from '../../shared/game/evolve';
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
  const ofDuel = await ada.must('POST', `/api/duels/${duel}/watch-link`);
  const { id: note } = await ben.command(`${family.path}/notes`, { text: 'Gone' });
  await ben.must('DELETE', `${family.path}/notes/${note}`);
  await magpie.settle();

  magpie.stopWorker();
  for (const player of [ada, ben]) await playDaily(magpie, player);
  const finished = await playRun(magpie, ada, duel);
  const { id: magpiesTurn } = await ada.command('/api/practice', { game: 'steal' });
  // As version 1.0 could leave a run: without the Magpie's answer.
  const { log, dealer } = magpie.services;
  for (
    let game = await magpie.game(magpiesTurn);
    game.turn!.seat === 0;
    game = await magpie.game(magpiesTurn)
  ) {
    const command = peekingMove(game, false);
    await log.run(
      { name: 'game', evolve, needsFollowUp: () => false },
      magpiesTurn,
      { by: ada.id, command },
      (state, by, now) => decide(state, command, { by, now, dealer }),
    );
  }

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

  const failed = [];
  for (const { path } of allRoutes().filter(({ method }) => method === 'GET')) {
    const token = tokenIn(path === '/api/watch/duel' ? ofDuel.link : link);
    const headers = { 'Magpie-Watch': token, 'Magpie-Here': 'yes' };
    for (const id of ids[/(\w+)\/\{id\}/.exec(path)?.[1]] ?? ['none']) {
      const { status, body } = await ada.get(path.replace(/\{\w+\}/, id), headers);
      if (status >= 400 && body.code !== 'not-a-run') failed.push(`${path} ${body.code}`);
    }
  }
  expect({ failed, logged: magpie.logged, wouldHaveWritten: refused > 0 }).toEqual({
    failed: [],
    logged: [],
    wouldHaveWritten: true,
  });
});
