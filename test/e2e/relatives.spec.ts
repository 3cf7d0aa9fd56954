import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { LANGUAGE_NAMES } from '../../shared/kernel/languages';
import { startGame } from '../support/client';
import { addRelative, relativeOf } from '../support/relatives';
import {
  button,
  expect,
  expectAccessible,
  expectStillAccessible,
  passGrownUpCheck,
  say,
  test,
} from './support';

async function carefully(page: Page, action: string, yes: string) {
  await button(page, action).click();
  await button(page, yes).click();
  await expect(button(page, yes)).toBeHidden();
}

test('a relative changes their settings, dismisses their helper, takes their data and goes', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const nonna = await relativeOf(magpie, ada, 'Nona');
  const game = await startGame([nonna, ada], { game: 'match', pairs: 2 });
  await magpie.playOut(game, [nonna, ada]);
  const page = await newPage(nonna);
  await page.goto('/settings');
  await expect(page.getByText(say('helper.about', { name: 'Ada' }))).toBeVisible();
  await expectAccessible(page, 'settings');

  await carefully(page, say('helper.dismiss'), say('helper.dismissYes'));
  await expect(page.getByText(say('helper.dismissed', { name: 'Ada' }))).toBeVisible();

  await page.getByLabel(say('welcome.name')).fill('Nonna');
  await page.getByRole('radio', { name: say('avatar.owl') }).check();
  await page.getByLabel(say('profile.zone')).selectOption('Rome (Europe)');
  await page.getByLabel(say('welcome.language')).selectOption(LANGUAGE_NAMES.de);
  await button(page, say('profile.save')).click();
  await expect(page.getByText(say('profile.saved', {}, 'de'))).toBeVisible();
  await expectStillAccessible(page, 'settings-de');

  const downloading = page.waitForEvent('download');
  await button(page, say('data.download', {}, 'de')).click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe('magpie-Nonna.json');
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject({
    profile: {
      name: 'Nonna',
      avatar: 'owl',
      timeZone: 'Europe/Rome',
      language: 'de',
      helperId: null,
    },
    games: [{ id: game, record: { rounds: [{ number: 1 }] } }],
  });

  await button(page, say('data.delete', { name: 'Nonna' }, 'de')).click();
  await expectAccessible(page, 'settings-delete');
  await button(page, say('data.deleteYes', {}, 'de')).click();
  await expect(page.getByLabel(say('welcome.name'))).toBeVisible();

  const adas = await newPage(ada);
  await adas.goto(`/games/${game}/replay`);
  await expect(adas.getByText(say('seat.former')).first()).toBeVisible();
});

test('a helper edits a relative, replaces a lost phone and deletes a child', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const nonna = await relativeOf(magpie, ada, 'Nona');
  const mia = await addRelative(ada, 'Mia', { child: true });
  const page = await newPage(ada);
  await page.goto(`/relatives/${nonna.id}`);
  await page.getByRole('link', { name: say('relative.edit') }).click();
  await page.getByLabel(say('profile.theirName')).fill('Nonna');
  await button(page, say('profile.save')).click();

  const lost = page.waitForRequest(/lost-phone/);
  await carefully(page, say('lost.button'), say('lost.yes'));
  expect((await lost).url()).toContain('address=remove');
  await expect(page.getByText(say('lost.done', { name: 'Nonna' }))).toBeVisible();
  expect((await nonna.get('/api/me')).status).toBe(401);
  const newPhone = await newPage();
  await newPhone.goto(await page.getByLabel(say('share.link'), { exact: true }).inputValue());
  await newPhone.getByRole('link', { name: say('home.settings') }).click();
  await carefully(newPhone, say('signOut.button'), say('signOut.yes'));
  await expect(newPhone.getByLabel(say('welcome.name'))).toBeVisible();

  await page.goto(`/settings?as=${mia}`);
  await expect(page.getByRole('heading', { name: say('grownUp.title') })).toBeVisible();
  await page.goto(`/settings?as=${ada.id}`);
  await passGrownUpCheck(page);
  await expect(page.getByText(say('data.childrenFirst', { names: 'Mia' }))).toBeVisible();
  await page.goto(`/relatives/${mia}`);
  await passGrownUpCheck(page);
  await expect(page.getByText(say('reach.child', { name: 'Mia' }))).toBeVisible();
  await expectStillAccessible(page, 'family-child');
  await carefully(page, say('data.delete', { name: 'Mia' }), say('data.deleteYes'));
  await expect(page.getByRole('link', { name: /Nonna|Mia/ })).toHaveText([/Nonna/]);
});

test('the owner sees everyone, gives a new link and removes someone', async ({
  magpie,
  newPage,
}) => {
  const [olga, ben] = await magpie.players('Olga', 'Ben', 'Wolfeschlegelsteinhausenbergerdorff');
  const page = await newPage(olga);
  await page.goto('/settings');
  await page.getByRole('link', { name: say('everyone.title') }).click();
  await expect(page.getByText(say('everyone.count', { count: 2 }))).toBeVisible();
  await expectAccessible(page, 'everyone');

  await page.getByRole('button', { name: /^Ben/ }).click();
  await expect(page.getByLabel(say('share.link'), { exact: true })).toHaveValue(
    new RegExp(`/enter#in.${ben.id}`),
  );
  await expectStillAccessible(page, 'everyone-one');
  await carefully(page, say('everyone.remove', { name: 'Ben' }), say('everyone.removeYes'));
  await expect(page.getByText(say('everyone.count', { count: 1 }))).toBeVisible();
  expect((await ben.get('/api/me')).status).toBe(401);
});
