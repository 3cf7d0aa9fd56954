import type { Page } from '@playwright/test';
import { DAY } from '../../shared/kernel/time';
import { peekingMove } from '../support/moves';
import { makeTournament } from '../support/tournaments';
import {
  button,
  catchUp,
  expect,
  expectAccessible,
  expectStillAccessible,
  say,
  tapMove,
  tapShortcut,
  test,
} from './support';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

test('one link leads a family through a round robin to a champion', async ({ magpie, newPage }) => {
  const [ada, cat] = await magpie.players('Ada', 'Great-aunt <b>Catherine');
  const page = await newPage(ada);
  await page.goto('/');
  await tapShortcut(page, 'home.tournament');
  await expect(page.getByRole('radio', { name: say('play.duels') })).toBeChecked();
  await page.getByRole('radio', { name: say('play.turns') }).check();
  await expect(page.getByRole('radio', { name: say('deck.quick') })).toBeChecked();
  const estimate = (count: number) => page.getByText(say('cup.new.estimate', { games: 6, count }));
  await expect(page.getByLabel(say('cup.new.name'))).toHaveValue(/^\w+ Cup$/);
  await page.getByLabel(say('cup.new.name')).fill('Christmas <i>Cup');
  await page.getByRole('radio', { name: say('deck.classic') }).check();
  await page.getByText(say('new.more')).click();
  await expect(page.getByLabel(say('cup.new.atOnce'))).toHaveValue(say('cup.atOnce', { count: 1 }));
  await expect(estimate(76)).toBeVisible();
  await expectAccessible(page, 'tournament-new');

  await page.getByLabel(say('cup.new.atOnce')).selectOption(say('cup.atOnce', { count: 3 }));
  await page.getByRole('radio', { name: say('game.match') }).check();
  await page.getByLabel(say('new.pairs'), { exact: true }).selectOption('3 pairs');
  await page.getByLabel(say('new.rounds'), { exact: true }).selectOption(say('options.oneRound'));
  await button(page, say('cup.new.make')).click();
  const link = await page.getByLabel(say('share.link'), { exact: true }).inputValue();
  const path = `/api${new URL(page.url()).pathname}`;
  await cat.command(`${path}/join`, { invite: link.split('#')[1] });

  const guest = await newPage();
  await guest.goto(link);
  await guest.getByLabel(say('welcome.name')).fill('Ben');
  await expectAccessible(guest, 'tournament-invitation');
  await button(guest, say('cup.join')).click();
  await expect(heading(guest, say('cup.placesFree', { count: 1 }))).toBeVisible();

  await page.reload();
  await button(page, say('cup.change', { name: 'Ben' })).click();
  await page.getByLabel(say('new.recallFor', { name: 'Ben' })).selectOption(say('recall.open'));
  await button(page, say('app.close')).click();
  await expect(page.getByText(say('seat.recall', { level: say('recall.open') }))).toBeVisible();
  await expectStillAccessible(page, 'tournament-waiting');
  await button(page, say('cup.start', { count: 3 })).click();
  await button(page, say('cup.start.yes')).click();

  // Of her two games, Ada starts one, and she wins it in one turn.
  await page.locator('main > a.primary').click();
  await page.waitForURL('**/games/*');
  const gameId = page.url().split('/').at(-1)!;
  while ((await magpie.game(gameId)).turn) {
    if ((await magpie.game(gameId)).round!.faceUp === null) await catchUp(page);
    await tapMove(page, peekingMove(await magpie.game(gameId)));
  }

  // The old link still takes Ben there. He leaves, and Ada wins whatever is left.
  await guest.goto('/');
  await guest.goto(link);
  await expect(heading(guest, 'Christmas <i>Cup')).toBeVisible();
  await expect(guest.locator('.cup-meeting').first()).toBeInViewport({ ratio: 1 });
  await guest.getByText(say('cup.about')).click();
  await expectAccessible(guest, 'tournament-round-robin');
  await button(guest, say('cup.withdraw')).click();
  await button(guest, say('cup.withdraw.yes')).click();
  await expect(
    guest.getByRole('rowheader', { name: `Ben ${say('cup.withdrawn.choice')}` }),
  ).toBeVisible();
  await magpie.settle();
  for (const { id } of (await ada.must('GET', path)).games)
    await magpie.playOut(id, [ada, cat], ada);

  const listed = page.getByRole('link', { name: say('cup.champion', { name: 'Ada' }) });
  await page.goto(`/players/${cat.id}`);
  await page.getByText(say('player.more'), { exact: true }).click();
  await listed.click();
  const standings = page.getByRole('table', { name: say('cup.standings') });
  await expect(standings.getByRole('row').nth(1).locator('td, th')).toHaveText([
    '1',
    'Ada',
    '2',
    '4',
  ]);
  await expect(page.locator(`a[href="/games/${gameId}/replay"]`)).toHaveCount(1);
  await expectStillAccessible(page, 'tournament-finished');
  await page.getByRole('link', { name: say('cup.certificate.open') }).click();
  await expect(heading(page, 'Ada')).toBeVisible();
  await expectAccessible(page, 'tournament-champion');
  const printed = (await page.pdf({ format: 'Letter' })).toString('latin1');
  expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a bracket shows byes, whom everyone waits for, and a way to each game', async ({
  magpie,
  newPage,
}) => {
  const [ada, ...entrants] = await magpie.players('Ada', 'Ben', 'Cat', 'Dan', 'Eve', 'Fay', 'Gus');
  const cup = await makeTournament([ada, ...entrants], {
    format: 'knockout',
    size: 6,
    makerPlays: false,
  });
  const [first, second] = await cup.running();
  await magpie.playOut(
    first.id,
    entrants,
    entrants.find(({ id }) => id === first.players[0]),
  );
  const awaited = entrants.find(({ id }) => id === second.players[second.awaited[0]])!;
  await awaited.must('PUT', '/api/me/away', { until: magpie.clock.now + 5 * DAY });
  const { name } = await awaited.must('GET', '/api/me');
  await magpie.settle();

  const page = await newPage(ada);
  await page.goto(`/tournaments/${cup.id}`);
  await expect(page.getByText(say('cup.by.bye'))).toHaveCount(2);
  for (const fold of ['cup.allGames', 'cup.about'] as const)
    await page.getByText(say(fold)).click();
  await expect(page.getByText(`Waiting for ${name}, who is away until`)).toBeVisible();
  const linkTo = (label: string) => page.getByRole('link', { name: new RegExp(`^${label} `) });
  await expect(linkTo(say('cup.replay'))).toHaveAttribute('href', `/games/${first.id}/replay`);
  await expect(linkTo(say('cup.watch')).first()).toHaveAttribute('href', `/games/${second.id}`);
  await expectAccessible(page, 'tournament-knockout');

  await button(page, say('cup.change', { name })).click();
  await expectStillAccessible(page, 'tournament-entrant');
  await button(page, say('cup.remove', { name })).click();
  await button(page, say('cup.remove.yes')).click();
  await expect(page.getByText(say('cup.withdrawn.removed'))).toBeVisible();
  await button(page, say('cup.end')).click();
  await button(page, say('cup.end.yes')).click();
  await expect(page.getByText(say('cup.calledOff'))).toBeVisible();
});

test('the forms give a relative the recall help that they last had', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const rose = await ada.command('/api/me/relatives', { name: 'Rose' });
  const game = await ada.command('/api/games', {
    game: 'match',
    seats: 2,
    players: [{ playerId: rose.id }],
  });
  await ada.command(`/api/games/${game.id}/recall`, { seat: 1, recall: 'refresher' });
  const cup = await makeTournament([ada], { size: 4 });
  await magpie.settle();

  const page = await newPage(ada);
  await page.goto('/new');
  await page.getByRole('radio', { name: say('play.turns') }).check();
  await button(page, 'Rose').click();
  await expect(page.getByLabel(say('new.recallFor', { name: 'Rose' }))).toHaveValue(
    say('recall.refresher'),
  );
  await page.goto(`/tournaments/${cup.id}`);
  await button(page, say('cup.add', { name: 'Rose' })).click();
  await expect(
    page.getByText(say('seat.recall', { level: say('recall.refresher') })),
  ).toBeVisible();
});
