import type { Locator, Page } from '@playwright/test';
import { LIMITS } from '../../shared/kernel/limits';
import { makeFamily } from '../support/families';
import { button, expect, say, test } from './support';

const EMOJI = '👩‍👩‍👧‍👦';

/** Pastes one character too many and tries to send it, then takes that one back. Answers the text that fits. */
async function overfill(page: Page, field: Locator, most: number, send: Locator) {
  const fitting = 'a'.repeat(most - 10) + EMOJI.repeat(10);
  const fault = page.getByRole('alert').filter({ hasText: say('field.tooLong', { most }) });
  await field.focus();
  await page.keyboard.insertText(`${fitting}!`);
  await expect(field).toHaveValue(`${fitting}!`);
  await expect(fault).toBeVisible();
  await send.click();
  await expect(field).toBeFocused();

  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await expect(fault).toBeHidden();
  await send.click();
  return fitting;
}

test('a name is counted as the server counts it, and never cut', async ({ magpie, newPage }) => {
  const page = await newPage();
  await page.goto('/');
  const field = page.getByLabel(say('welcome.name'));
  const send = page.locator('form button.primary');
  const name = await overfill(page, field, LIMITS.nameLength, send);
  await expect.poll(async () => (await magpie.items()).map((it) => it.name)).toContain(name);
});

test('so are a note and a caption', async ({ magpie, newPage }) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const { id, path } = await makeFamily([ada, ben]);
  const page = await newPage(ada);

  await page.goto(`/families/${id}`);
  await button(page, say('notes.more')).click();
  const most = LIMITS.noteLength;
  const noteField = page.getByLabel(say('notes.write', { most }));
  const note = await overfill(page, noteField, most, button(page, say('notes.send')));
  await expect(page.getByText(note)).toBeVisible();

  await page.goto(`/albums/${id}`);
  await page.locator('input[type=file]').setInputFiles('test/fixtures/baseline.jpg');
  const send = button(page, say('adding.send', { count: 1 }));
  const captionField = page.getByLabel(say('album.caption'));
  const caption = await overfill(page, captionField, LIMITS.captionLength, send);
  await expect
    .poll(async () => (await ada.must('GET', `${path}/photos`)).photos)
    .toMatchObject([{ caption }]);
});
