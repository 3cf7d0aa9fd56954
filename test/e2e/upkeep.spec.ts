import { checkBackup } from '../../functions/cli/backups/restore';
import { gameStream } from '../../functions/features/contests';
import { logKey } from '../../functions/platform/store/log';
import { startGame } from '../support/client';
import { button, expect, expectAccessible, say, test } from './support';

test('the owner downloads a backup, and takes a damaged game off the list', async ({
  magpie,
  newPage,
}) => {
  const players = await magpie.players('Ada', 'Ben');
  const id = await startGame(players);
  await magpie.settle();
  const page = await newPage(players[0]);
  await page.goto('/settings');
  await page.getByRole('link', { name: say('backups.title') }).click();
  await expect(page.getByText(say('backups.none'))).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, say('backups.download')).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^magpie-[\d-]+\.jsonl\.gz$/);
  expect((await checkBackup(await download.path(), () => {})).keys).toEqual(magpie.services.keys);
  await expect(page.getByText(say('backups.none'))).toBeHidden();
  await expectAccessible(page, 'backups');

  await magpie.services.store.remove(logKey(gameStream(id), 1));
  await magpie.restart();
  await page.goto('/games');
  await page.locator(`a[href="/games/${id}"]`).click();
  await expect(page.getByText(say('error.damaged'))).toBeVisible();
  await button(page, say('damaged.remove')).click();
  await page.waitForURL('/');
  expect((await players[0].must('GET', '/api/me/games')).games).toEqual([]);
  expect(magpie.logged.splice(0).filter((it) => !it.includes('has no version 1'))).toEqual([]);
});
