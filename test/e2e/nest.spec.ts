import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { range } from '../../shared/kernel/lists';
import { DAY, MINUTE } from '../../shared/kernel/time';
import { finishRun, playRun, startDuel } from '../support/duels';
import { makeFamily, playDaily } from '../support/families';
import type { Magpie } from '../support/magpie';
import { addPhoto } from '../support/media';
import { peekingMove } from '../support/moves';
import {
  button,
  catchUp,
  dealButton,
  DESKTOP,
  expect,
  expectAccessible,
  expectStillAccessible,
  press,
  say,
  shoot,
  tapMove,
  test,
} from './support';

const TALL_PHONE = { viewport: { width: 390, height: 844 } };
const TINY = { even: true, pairs: 3, roundsToWin: 1 };

/** Noon on a Monday. Day 4 was one. */
const goToMonday = (magpie: Magpie) =>
  magpie.advance(7 * DAY - ((magpie.clock.now - 4.5 * DAY) % (7 * DAY)));
const faceOf = (page: Page, name: string) => page.locator('.face-link', { hasText: name });

test('a family of five fills its nests, steals and is crowned, on a Home that fits one screen', async ({
  magpie,
  newPage,
}) => {
  await goToMonday(magpie);
  const players = await magpie.players('Ada', 'Ben', 'Nonna', 'Mia', 'Massimo');
  const [ada, ben, nonna, mia] = players;
  const family = await makeFamily(players);
  await mia.must('PATCH', '/api/me', { child: true });
  await nonna.must('PATCH', '/api/me', { comfort: true, timeZone: 'Europe/Rome' });
  for (const day of range(9)) {
    for (const player of players.slice(0, 5 - (day % 3)))
      await playDaily(magpie, player, player === ben ? 12 - day : 8);
    await magpie.advance(DAY);
  }
  await ben.command(`${family.path}/notes`, { text: 'Who took my teapot?' });

  const page = await newPage(ada, TALL_PHONE);
  await page.goto('/');
  await page
    .getByRole('dialog', { name: say('week.crowned', { names: 'Ben', count: 1 }) })
    .waitFor();
  await expectAccessible(page, 'crowning');
  await press(page, 'app.goOn');
  await page.getByText('Who took my teapot?').waitFor();
  await expect(page.locator('.face-link').first()).toContainText('Ben');
  await expect(faceOf(page, 'Ben').getByRole('img', { name: say('nest.crowned') })).toBeVisible();
  const { height, controls, words } = await page.evaluate(() => {
    const unseen = [...document.querySelectorAll<HTMLElement>('.unseen')];
    unseen.forEach((it) => (it.hidden = true));
    const { innerText } = document.querySelector<HTMLElement>('.page')!;
    unseen.forEach((it) => (it.hidden = false));
    return {
      height: document.documentElement.scrollHeight,
      controls: document.querySelectorAll('a:not(.face-link), button, select, summary').length,
      words: innerText.split(/\s+/).length,
    };
  });
  expect({ height, fewControls: controls <= 10, fewWords: words <= 60 }).toEqual({
    height: 844,
    fewControls: true,
    fewWords: true,
  });
  await expectAccessible(page, 'nest-home');

  await page.locator('button.play').click();
  await page.locator('.board').waitFor();
  await finishRun(magpie, ada, page.url().split('/').at(-1)!);
  await page.reload();
  await expect(page.locator('.loot')).toContainText(say('nest.found', { count: 2 }));
  await expectAccessible(page, 'nest-found');
  await page.goto('/');
  await page.getByRole('link', { name: say('visit.raid', { name: 'Ben' }) }).waitFor();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectStillAccessible(page, 'nest-done');

  const duel = await startDuel([ada, ben], TINY);
  await playRun(magpie, ben, duel, 2);
  await playRun(magpie, ada, duel);
  const bens = await newPage(ben, TALL_PHONE);
  for (const [at, text] of [
    [page, 'You stole Ben’s'],
    [bens, 'Ada stole your'],
  ] as const) {
    await at.goto(`/duels/${duel}`);
    await expect(at.locator('.loot')).toContainText(text);
    await expect(button(at, say('end.rematch'))).toBeInViewport();
  }
  await expectAccessible(bens, 'nest-stolen');

  await page.goto('/');
  await page.getByRole('link', { name: say('hoard.short') }).click();
  await expect(page.locator('.hoard-week')).toHaveCount(1);
  await expectAccessible(page, 'hoard');
  await page.goto(`/families/${family.id}`);
  await page.getByText('You stole Ben’s').waitFor();
  await expectStillAccessible(page, 'nest-feed');

  await magpie.advance(MINUTE);
  await addPhoto(ben, family.id, 1);
  await magpie.advance(5 * DAY);
  for (const [player, name] of [
    [mia, 'child'],
    [nonna, 'comfort'],
  ] as const) {
    const theirs = await newPage(player, TALL_PHONE);
    await theirs.goto('/');
    await theirs.getByRole('dialog', { name: /Lovely to see you/ }).waitFor();
    await shoot(theirs, `welcome-${name}`);
    await press(theirs, 'app.goOn');
    await expect(theirs.locator('.face-link')).toHaveCount(5);
    await expect(theirs.locator('.posted-photo img')).toBeVisible();
    await expectAccessible(theirs, `nest-${name}`);
  }
});

test('in a family of sixty, Home shows a few nests and leads to all', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players(...range(60).map((it) => `Cousin ${it}`));
  await makeFamily(players);
  await playDaily(magpie, players[7]);
  const page = await newPage(players[0], TALL_PHONE);
  await page.goto('/');
  await expect(page.locator('.face-link').first()).toContainText('Cousin 7');
  await expectStillAccessible(page, 'nest-sixty');
  await page.getByRole('link', { name: say('room.all', { count: 60 }) }).click();
  await expect(page.locator('.face-link')).toHaveCount(60);
});

test('after three tables Play says that this is plenty, and offers the rest', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  for (let made = 0; made < 4; made++) await startDuel([ada, ben], TINY);
  await magpie.settle();
  const page = await newPage(ada);
  await page.goto('/');
  await page.locator('button.play').click();
  for (let played = 0; played < 3; played++) {
    await dealButton(page).click();
    await page.locator('.board').waitFor();
    const id = page.url().split('/').at(-1)!;
    for (let game; !(game = await magpie.game(id)).end;) await tapMove(page, peekingMove(game));
    await catchUp(page, page.getByRole('link', { name: say('visit.next') }));
    await page.getByRole('link', { name: say('visit.next') }).click();
  }
  await page.getByRole('heading', { name: say('visit.plenty') }).waitFor();
  await press(page, 'visit.rest');
  await expect(dealButton(page)).toBeVisible();
});

test('a photo from the album becomes a face, and is given up again', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const family = await makeFamily([ada, ben]);
  await addPhoto(ben, family.id, 1);
  const page = await newPage(ada, DESKTOP);
  await page.goto('/settings');
  await press(page, 'portrait.fromAlbum');
  await page.locator('.album .photo-tile').click();
  await button(page, say('portrait.use')).dblclick();
  await button(page, say('portrait.remove')).waitFor();
  await expectStillAccessible(page, 'portrait');

  const bens = await newPage(ben);
  await bens.goto('/');
  await expect(faceOf(bens, 'Ada').locator('img')).toBeVisible();
  await shoot(bens, 'nest-two');
  await press(page, 'portrait.remove');
  await expect(button(page, say('portrait.remove'))).toHaveCount(0);
  await bens.reload();
  await expect(faceOf(bens, 'Ada')).toBeVisible();
  await expect(faceOf(bens, 'Ada').locator('img')).toHaveCount(0);
});

test('entrants are picked by face and join in one tap, and the cup is shared as a picture', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben', 'Cat');
  const [ada, ben, cat] = players;
  await makeFamily(players);
  const page = await newPage(ada);
  await page.goto('/tournaments/new');
  for (const name of ['Ben', 'Cat']) await button(page, name).click();
  await page.getByRole('radio', { name: say('game.match') }).check();
  await expectStillAccessible(page, 'cup-pick');
  await press(page, 'cup.new.make');
  await page.waitForURL(/tournaments\/\w{20}/);
  const path = `/api${new URL(page.url()).pathname}`;
  expect(await ada.must('GET', path)).toMatchObject({ size: 3, gamesAtOnce: 1 });
  await cat.command(`${path}/join`);
  await magpie.advance(MINUTE);

  const bens = await newPage(ben);
  await bens.goto('/');
  await bens.locator('button.play').click();
  await button(bens, say('cup.join')).waitFor();
  await expectAccessible(bens, 'cup-kept');
  await press(bens, 'cup.join');
  await bens.locator('.cup-meeting:visible').first().waitFor();
  await button(bens, say('notes.sendSticker', { sticker: 'heart' })).dblclick({ delay: 100 });
  await expect(bens.locator('.note')).toHaveCount(1);
  expect((await ada.must('GET', `${path}/notes`)).notes).toHaveLength(1);

  // Ada and Ben beat Cat, and Ada beats Ben.
  let hasSeenStake = false;
  for (
    let game;
    (game = (await ada.must('GET', path)).games.find(({ status }) => status === 'playing'));
    await magpie.settle()
  ) {
    if ((await ada.must('GET', path)).games.length === 3) {
      await bens.reload();
      await bens.locator('.cup-meeting:visible').first().waitFor();
      hasSeenStake = (await bens.getByText(/the cup/).count()) > 0;
      await expectAccessible(bens, 'cup-stake');
    }
    await players
      .findLast(({ id }) => game.players.includes(id))!
      .command(`/api/duels/${game.id}/resign`);
  }
  const { games } = await ada.must('GET', path);
  expect(hasSeenStake).toBe(
    games.at(-1).players.includes(ada.id) && games.at(-1).players.includes(ben.id),
  );

  await page.goto(`${page.url()}/champion`);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'cup.certificate.share'),
  ]);
  expect(readFileSync(await saved.path()).toString('latin1', 1, 4)).toBe('PNG');
  if (process.env.MAGPIE_SHOTS) await saved.saveAs(`${process.env.MAGPIE_SHOTS}/cup-picture.png`);
});
