import { placeName } from '../../shared/game/grid';
import { startGame } from '../support/client';
import { peekingMove } from '../support/moves';
import {
  button,
  cardAt,
  catchUp,
  expect,
  expectAccessible,
  expectStillAccessible,
  faceDown,
  keepManual,
  say,
  shoot,
  tapMove,
  test,
} from './support';

const picturesOn = (page) =>
  page
    .locator('.place use')
    .evaluateAll((uses) => uses.map((use) => use.getAttribute('href').split('#')[1]));

test('four players: a live flip, a mismatch that waits, a steal, and the end of a round', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Nonna Giuseppina', 'Ben', 'Mia', 'Tom');
  const [nonna, ben] = players;
  const id = await startGame(players);
  const page = await newPage(ben);
  await keepManual(page, ben);
  await page.goto(`/games/${id}`);
  await expect(cardAt(page, 0)).toHaveAccessibleName(faceDown(21, 0));
  expect(await picturesOn(page)).toEqual([]);

  const first = peekingMove(await magpie.game(id)) as { position: number; type: 'flip' };
  const { round } = await nonna.move(id, first);
  await expect.poll(() => picturesOn(page)).toEqual(round.table[first.position]);
  await nonna.move(id, peekingMove(await magpie.game(id)));
  await nonna.command(`/api/games/${id}/notes`, { sticker: 'kiss', text: '<i>Your go</i>, caro!' });
  await page.reload();
  await expect(
    page.getByRole('heading', { name: say('step.paired.other', { name: 'Nonna Giuseppina' }) }),
  ).toBeVisible();
  const note = page.locator('.prompt').getByText('<i>Your go</i>, caro!');
  await expect(note).toBeInViewport({ ratio: 1 });
  const roomAboveButton = async () => {
    const [text, goOn] = [await note.boundingBox(), await page.locator('.go-on').boundingBox()];
    return goOn!.y - text!.y - text!.height;
  };
  await expect.poll(roomAboveButton).toBeGreaterThan(0);
  await expect(page.getByText(say('recap.away'))).toBeVisible();
  await expectAccessible(page, 'recap');
  await catchUp(page);
  await expect(cardAt(page, first.position)).toHaveAccessibleName(
    say('board.gone', { place: placeName(21, first.position) }),
  );

  const { deal, taken, piles } = (await magpie.game(id)).round!;
  const picture = piles[0][1][0];
  await tapMove(page, {
    type: 'flip',
    position: deal.layout.findIndex((face, position) => !taken[position] && face.includes(picture)),
  });
  await button(page, say('turn.askFor', { picture: say(`picture.${picture}`) })).click();
  await expectAccessible(page, 'asking');
  await button(page, say('turn.askPerson', { name: 'Nonna Giuseppina' })).click();
  await expect(
    page.getByRole('heading', { name: say('step.stolen.you', { from: 'Nonna Giuseppina' }) }),
  ).toBeVisible();
  await expect(page.locator('.pile')).toHaveText(['1', '2', '0', '0']);
  await expectStillAccessible(page, 'stolen');

  // The step stays while others play on, and their flip is shown all the same.
  await magpie.playAttempt(id, players, false);
  await players[3].move(id, peekingMove(await magpie.game(id)));
  await expect(cardAt(page, (await magpie.game(id)).round!.faceUp!)).toHaveClass(/first/);
  await expect(
    page.getByRole('heading', { name: say('step.stolen.you', { from: 'Nonna Giuseppina' }) }),
  ).toBeVisible();
  await players[3].move(id, peekingMove(await magpie.game(id)));

  while ((await magpie.game(id)).results.length === 0) await magpie.playAttempt(id, players);
  await page.reload();
  await catchUp(page, page.locator('.spotlight.roundEnded'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    say('round.number', { number: 1 }),
  );
  await expect(page.locator('.board .card')).toHaveCount(0);
  await button(page, say('app.goOn')).click();
  await expect(page.locator('.board.blue .card')).toHaveCount(21);
  await expectStillAccessible(page, 'second-round');
});

test('a whole game of Memory Match by keyboard alone, announced', async ({ magpie, newPage }) => {
  const page = await newPage();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (
      let tabs = 0;
      tabs < 40 && !(await target.evaluate((element) => element === document.activeElement));
      tabs++
    )
      await press('Tab');
    await expect(target).toBeFocused();
  }

  await page.goto('/');
  await tabTo(page.getByLabel(say('welcome.name')));
  await page.keyboard.type('Ada\n');
  await tabTo(page.getByRole('link', { name: say('home.toGames') }));
  await press('Enter');
  await tabTo(page.getByRole('link', { name: say('home.newGame') }));
  await press('Enter');
  await tabTo(page.getByRole('radio', { name: say('play.duels') }));
  await press('ArrowRight');
  await tabTo(page.getByRole('radio', { name: say('game.steal') }));
  await press('ArrowRight');
  await tabTo(page.getByRole('radio', { name: '2', exact: true }));
  await press('ArrowLeft');
  await tabTo(button(page, say('new.make')));
  await press('Enter');
  await tabTo(button(page, say('table.menu')));
  await press('Enter');
  await tabTo(page.getByLabel(say('menu.manual')));
  await press('Space', 'Escape');
  await tabTo(cardAt(page, 0));

  const id = page.url().split('/').at(-1)!;
  const announced = page.locator('.table > [aria-live]');
  let at = 0;
  async function flip(wins: boolean) {
    const { position } = peekingMove(await magpie.game(id), wins) as { position: number };
    const [down, right] = [
      Math.floor(position / 4) - Math.floor(at / 4),
      (position % 4) - (at % 4),
    ];
    await press(
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(right)).fill(right > 0 ? 'ArrowRight' : 'ArrowLeft'),
    );
    await expect(cardAt(page, (at = position))).toBeFocused();
    await press('Space');
    const [picture] = (await magpie.game(id)).round!.deal.layout[position];
    await expect(announced).toContainText(
      `${placeName(16, position)}, ${say(`picture.${picture}`)}`,
    );
  }

  await flip(false);
  await flip(false);
  await expect(announced).toContainText(say('step.mismatched.you'));
  await expect(button(page, say('app.goOn'))).toBeFocused();
  await press('Enter');
  await expect.poll(() => picturesOn(page)).toEqual([]);
  for (let flips = 0; flips < 16; flips++) await flip(true);
  await press('Enter');
  await expect(announced).toContainText(say('round.won.you', { number: 1 }));
  await press('Enter');
  await expect(announced).toContainText(say('end.won.you'));
});

test('a move whose answer is lost is sent again as the same command, and the page says so', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const id = await startGame([ada, ben], { game: 'match', pairs: 36 });
  const page = await newPage(ada, { serviceWorkers: 'block' });
  await page.goto(`/games/${id}`);
  await catchUp(page);

  const sent: string[] = [];
  let isCut = true;
  await page.route('**/api/**', async (route) => {
    if (route.request().url().endsWith('/moves')) sent.push(route.request().postData()!);
    const response = await route.fetch();
    await (isCut ? route.abort() : route.fulfill({ response }));
  });
  await cardAt(page, 5).click();
  await expect(cardAt(page, 5)).toHaveClass(/pending/);
  await expect(page.getByText(say('app.offline'))).toBeVisible();
  await expect.poll(() => sent.length).toBeGreaterThan(1);
  isCut = false;

  await expect(cardAt(page, 5)).toHaveClass(/first/);
  await expect(page.getByText(say('app.offline'))).toBeHidden();
  expect([new Set(sent).size, (await ada.view(id)).version]).toEqual([1, 3]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expectStillAccessible(page, 'match-36');
});

test('a parent and a child share a tablet', async ({ magpie, newPage }) => {
  const parent = await magpie.player('Sara');
  await parent.signUp('Mia');
  const child = { 'Magpie-Player': parent.id };
  await parent.must('PATCH', '/api/me', { child: true }, child);
  const { id, invite } = await parent.command('/api/games', {
    game: 'match',
    pairs: 4,
    seats: 2,
    starter: 0,
  });
  await parent.command(`/api/games/${id}/join`, { invite }, child);

  const page = await newPage(parent);
  await page.addInitScript(() => {
    const spoken: string[] = (globalThis.spoken = []);
    speechSynthesis.speak = ({ text }) => void spoken.push(text);
  });
  const spoken = () => page.evaluate(() => globalThis.spoken.join(' '));
  await page.goto('/');
  await expect(button(page, 'Mia')).toBeVisible();
  await expectAccessible(page, 'home');
  await page.locator('button.play').click();

  await button(page, say('table.menu')).click();
  await page.getByText(say('recall.title')).click();
  await page.getByRole('combobox', { name: 'Mia' }).selectOption({ label: say('recall.open') });
  await expect(
    page.getByRole('img', {
      name: say('seat.recall', { level: say('recall.open') }),
      includeHidden: true,
    }),
  ).toBeAttached();
  await expectAccessible(page, 'menu');
  await page.keyboard.press('Escape');

  for (let flips = 0; flips < 2; flips++)
    await tapMove(page, peekingMove(await magpie.game(id), false));
  await expect(
    page.getByRole('heading', { name: say('handOver.title', { name: 'Mia' }) }),
  ).toBeVisible();
  expect([await page.locator('.board').count(), await spoken()]).toEqual([0, '']);
  await expectAccessible(page, 'hand-over');

  await button(page, say('handOver.ready', { name: 'Mia' })).click();
  // What she missed plays by itself.
  await expect(page.locator('.prompt.ours')).toBeVisible();
  expect(await spoken()).toContain(say('step.mismatched.other', { name: 'Sara' }));
  await expect(page.locator('.place.known')).toHaveCount(2);
  const [picture] = await picturesOn(page);
  expect(await spoken()).toContain(say(`picture.${picture}`));
  expect(await spoken()).toContain(say('turn.flip'));
  await expectStillAccessible(page, 'child');

  await button(page, say('table.sound')).click();
  const before = await spoken();
  await tapMove(page, peekingMove(await magpie.game(id)));
  expect(await spoken()).toBe(before);

  await button(page, say('table.menu')).click();
  const sum = page.getByRole('dialog').locator('label');
  await expect(sum).toContainText('times');
  await expect(button(page, say('menu.resign'))).toBeHidden();
  await expectAccessible(page, 'grown-up');
  const [a, b] = (await sum.innerText()).match(/\d/g)!.map(Number);
  await sum.fill(String(a * b));
  await page.keyboard.press('Enter');
  await button(page, say('menu.resign')).click();
  await button(page, say('menu.resign.yes')).click();
  await catchUp(page, page.getByRole('heading', { name: say('end.won.other', { name: 'Sara' }) }));
});

test('a first game against a bot has hints, and another table leads back to it', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const page = await newPage(ada);
  const { id } = await ada.command('/api/games', {
    game: 'steal',
    deck: 'quick',
    seats: 2,
    starter: 0,
    bots: ['easy'],
  });
  await keepManual(page, ada);
  await page.goto(`/games/${id}`);
  await expect(page.getByText(say('hint.steal.first'))).toBeInViewport({ ratio: 1 });
  await expectStillAccessible(page, 'first-game');
  for (let flips = 0; flips < 2; flips++) await tapMove(page, peekingMove(await magpie.game(id)));
  const steps = await catchUp(page);
  expect([steps[0], steps[1].includes(say('bot.easy'))]).toEqual([say('step.paired.you'), true]);

  const other = await startGame([ben, ada]);
  await page.goto(`/games/${other}`);
  await button(page, say('notes.sendSticker', { sticker: say('sticker.heart') })).click();
  await button(page, say('notes.delete')).last().click();
  await shoot(page, 'note-delete');
  await button(page, say('notes.delete')).last().click();
  await expect(page.locator('.note')).toHaveCount(0);
  await page.getByRole('link', { name: say('visit.next') }).click();
  await expect(page).toHaveURL(`/games/${id}`);
});

test('the rules, and pages that lead nowhere', async ({ magpie, newPage }) => {
  const page = await newPage(await magpie.player('Ada'));
  await page.goto('/rules');
  await expect(page.getByText('Carlo A. Rossi')).toBeVisible();
  await expectAccessible(page, 'rules');
  await page.getByRole('link', { name: say('game.match') }).click();
  await expect(page.getByText(say('rules.match.tip'))).toBeVisible();

  for (const [path, text] of [
    ['/games/0123', say('error.no-such-game')],
    ['/join#cut-short', say('error.invitation-invalid')],
    ['/enter#cut-short', say('error.link-invalid')],
    ['/nowhere', say('app.notFound')],
  ]) {
    await page.goto(path);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a link mailed to a helper about their child opens the child's own seat", async ({
  magpie,
  newPage,
}) => {
  const [sara, ben] = await magpie.players('Sara', 'Ben');
  const mia = await sara.command('/api/me/relatives', { name: 'Mia', child: true });
  const { id, invite } = await ben.command('/api/games', { game: 'match', seats: 2, starter: 1 });
  await sara.command(`/api/games/${id}/join`, { invite }, { 'Magpie-Player': mia.id });
  const { link } = await sara.must('POST', '/api/me/sign-in-codes');

  const page = await newPage();
  await page.goto(link.replace('#', `/games/${id}?as=${mia.id}#`));
  await expect(page.getByRole('heading', { name: say('turn.yours') })).toBeVisible();
  await expect(page).toHaveURL(`/games/${id}`);
});

test('a double tap goes on by one step, and a game opens for whoever on the device may see it', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben', 'Grandma Rose');
  const id = await startGame(players);
  for (let attempts = 0; attempts < 2; attempts++) await magpie.playAttempt(id, players, false);
  const tablet = await magpie.player('Tom');
  const { link } = await players[2].must('POST', '/api/me/sign-in-codes');
  await tablet.must('POST', '/api/sign-in', { token: link.split('#')[1] });

  const page = await newPage(tablet);
  await page.goto(`/games/${id}`);
  await expect(page.getByText(say('recap.progress', { number: 1, total: 2 }))).toBeVisible();
  // Both halves are sent in one go, so that a slow machine cannot part them.
  await button(page, say('app.goOn')).evaluate((goOn) => {
    for (const detail of [1, 2]) {
      goOn.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'mouse' }));
      goOn.dispatchEvent(new MouseEvent('click', { bubbles: true, detail }));
    }
  });
  await expect(page.getByText(say('recap.progress', { number: 2, total: 2 }))).toBeVisible();
  await expectStillAccessible(page, 'three-seats');
});
