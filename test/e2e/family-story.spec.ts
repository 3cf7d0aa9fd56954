import type { Page } from '@playwright/test';
import { LANGUAGE_NAMES, type Language } from '../../shared/kernel/languages';
import { HOUR } from '../../shared/kernel/time';
import { howMany } from '../support/long';
import { peekingMove } from '../support/moves';
import { startSmtp } from '../support/smtp';
import {
  button,
  catchUp,
  DESKTOP,
  expect,
  expectAccessible,
  expectStillAccessible,
  say,
  tapMove,
  test,
} from './support';

const link = (page: Page, name: string) => page.getByRole('link', { name }).first();
const sharedLink = (page: Page) => page.getByLabel(say('share.link'), { exact: true }).inputValue();

async function addRelative(parent: Page, name: string, fill: () => Promise<unknown>) {
  await link(parent, say('relatives.add')).click();
  await parent.getByLabel(say('profile.theirName')).fill(name);
  await fill();
  await button(parent, say('relatives.addSubmit')).click();
  await expect(parent.getByRole('heading', { name, exact: true })).toBeVisible();
}

test('a parent sets everyone up, and four play a series with only the links they were sent', async ({
  magpie,
  newPage,
}) => {
  const smtp = await startSmtp();
  await magpie.restart({ publicUrl: magpie.url, smtpUrl: smtp.url });
  const GRANDPAS = 'grandpa@family.test';

  const parent = await newPage();
  await parent.goto(`/enter#${magpie.ownerToken()}`);
  await parent.getByLabel(say('welcome.name')).fill('Paula');
  await button(parent, say('welcome.start')).click();
  await link(parent, say('home.settings')).click();
  await link(parent, say('relatives.title')).click();
  await expect(parent.getByText(say('relatives.intro'))).toBeVisible();
  await expectStillAccessible(parent, 'family-empty');

  await addRelative(parent, 'Mia', () => parent.getByLabel(say('profile.child')).check());
  await link(parent, say('relative.done')).click();

  await addRelative(parent, 'Nonna', async () => {
    await parent.getByLabel(say('welcome.language')).selectOption(LANGUAGE_NAMES.it);
    await expectAccessible(parent, 'family-add');
  });
  const nonna = await newPage();
  await nonna.goto(await sharedLink(parent));
  await expect(
    nonna.getByRole('heading', { name: say('home.hello', { name: 'Nonna' }, 'it') }),
  ).toBeVisible();
  await expect(nonna.locator('html')).toHaveAttribute('lang', 'it');
  await link(parent, say('relative.done')).click();

  await addRelative(parent, 'Grandpa', async () => {});
  await parent.getByLabel(say('reach.address')).fill(GRANDPAS);
  await parent.getByLabel(say('reach.addressAgain')).fill(GRANDPAS);
  await button(parent, say('reach.invite')).click();
  await expect(
    parent.getByText(say('reach.pending', { name: 'Grandpa', address: GRANDPAS })),
  ).toBeVisible();
  await expectAccessible(parent, 'family-relative');
  await magpie.settle();
  const grandpa = await newPage(undefined, DESKTOP);
  await grandpa.goto(smtp.take(GRANDPAS)[0].link);
  await button(grandpa, say('landing.confirmYes')).click();
  await expect(link(grandpa, say('landing.toGames'))).toBeVisible();
  await link(parent, say('relative.done')).click();
  await expect(link(parent, 'Grandpa')).toContainText(say('check.reached'));
  await expect(link(parent, 'Nonna')).toContainText(say('check.noChannel'));
  await expect(parent.getByText(say('check.mailDone'))).toBeVisible();

  await link(parent, say('relatives.newGame')).click();
  await parent.getByRole('radio', { name: say('play.turns') }).check();
  await parent.getByRole('radio', { name: say('deck.quick') }).check();
  await parent.getByRole('radio', { name: '4', exact: true }).check();
  for (const name of ['Nonna', 'Grandpa', 'Mia']) await button(parent, name).click();
  await parent.getByText(say('new.more')).click();
  await parent.getByLabel(say('new.starter')).selectOption('Nonna');
  await parent.getByLabel(say('new.rounds')).selectOption({ index: howMany(0, 1) });
  await button(parent, say('new.makeAndInvite')).click();

  const cousin = await newPage();
  await cousin.goto(await sharedLink(parent));
  await cousin.getByLabel(say('welcome.name')).fill('Carl');
  await button(cousin, say('join.sit')).click();
  await cousin.waitForURL('**/games/*');
  const id = cousin.url().split('/').at(-1)!;
  await magpie.settle();

  // No notice reaches Nonna, so the parent passes her turn on.
  await parent.goto('/relatives');
  await button(parent, say('remind.button', { name: 'Nonna' })).waitFor();
  await expectAccessible(parent, 'family');
  await button(parent, say('remind.button', { name: 'Nonna' })).click();
  await expect(parent.getByText(say('nudged.nobody', { name: 'Nonna' }))).toBeVisible();

  const whatsApp = new URL((await link(parent, say('tell.whatsApp')).getAttribute('href'))!);
  const [, message, nonnasLink] = /^(.*) (\S+)$/.exec(whatsApp.searchParams.get('text')!)!;
  expect(message).toBe(say('message.turn', { name: 'Nonna' }, 'it'));
  await expectAccessible(parent, 'family-tell');
  await nonna.goto(nonnasLink);
  await parent.goto('/relatives');
  await link(parent, say('games.watch')).click();

  async function attempt(page: Page, language: Language = 'en') {
    // The others win nothing in a round until Nonna has, which keeps the series short.
    const wins = page === nonna || (await magpie.game(id)).round!.piles[0].length > 0;
    await page.bringToFront();
    // A tap makes a table that has gone quiet ask again at once.
    await page.getByRole('heading', { level: 1 }).click();
    await catchUp(page);
    await tapMove(page, peekingMove(await magpie.game(id), wins), language);
    await tapMove(page, peekingMove(await magpie.game(id), wins), language);
  }
  const turns = [
    () => attempt(nonna, 'it'),
    async () => {
      if (!grandpa.url().includes(id)) await grandpa.goto(await turnMail());
      await attempt(grandpa);
    },
    async () => {
      if (!isMias) await handOver();
      await attempt(parent);
    },
    () => attempt(cousin),
  ];
  async function turnMail() {
    // The test may run in his quiet hours, when mail is held.
    for (let hours = 0; hours < 24; hours++) {
      await magpie.settle();
      const mail = smtp.take(GRANDPAS).at(-1);
      if (mail) return mail.link;
      magpie.clock.now += HOUR;
    }
    throw new Error('Grandpa was sent no mail');
  }
  let isMias = false;
  async function handOver() {
    const ready = button(parent, say('handOver.ready', { name: 'Mia' }));
    await parent.getByRole('heading', { level: 1 }).click();
    await catchUp(parent, ready);
    await ready.click();
    isMias = true;
  }

  let game = await magpie.game(id);
  for (let played = 0; game.turn && played < 30; played++) {
    await turns[game.turn.seat]();
    game = await magpie.game(id);
  }

  expect([game.seats.length, game.results.length, game.end?.winners]).toEqual([
    4,
    howMany(1, 2),
    [0],
  ]);
  for (const page of [nonna, grandpa, parent, cousin]) {
    await page.getByRole('heading', { level: 1 }).click();
    await catchUp(page, page.locator('.ending'));
  }
  expect(magpie.logged).toEqual([]);
  await smtp.stop();
});
