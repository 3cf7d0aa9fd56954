import { makeFamily } from '../support/families';
import { addRelative } from '../support/relatives';
import {
  button,
  expect,
  expectAccessible,
  expectStillAccessible,
  press,
  say,
  test,
} from './support';

test('a keeper is told what a removal does, and anyone blocks from a person’s page', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben, cat] = await magpie.players('Ada', 'Ben', 'Cat');
  const family = await makeFamily([ada, ben, cat]);
  const mia = await addRelative(ben, 'Mia', { child: true });
  await ben.must('PUT', `/api/players/${mia}/helpers`, { helperIds: [ben.id, cat.id] });

  const bens = await newPage(ben);
  await bens.goto('/relatives/add');
  await expect(bens.getByText(say('relatives.joins', { family: 'The Rossis' }))).toBeVisible();
  await expectStillAccessible(bens, 'add-to-family');
  await bens.getByLabel(say('profile.theirName')).fill('Nonna');
  await press(bens, 'relatives.addSubmit');
  await expect(bens.getByRole('heading', { name: 'Nonna', exact: true })).toBeVisible();

  const cats = await newPage(cat);
  await cats.goto(`/families/${family.id}/members`);
  await expectStillAccessible(cats, 'members-of-member');
  await cats.getByRole('link', { name: 'Ben' }).click();
  const named = { name: 'Ben' };
  await cats.getByText(say('player.more'), { exact: true }).click();
  await press(cats, 'player.block', named);
  await expectAccessible(cats, 'block');
  await press(cats, 'player.block', named);
  await expect(cats.getByText(say('player.blocked', named))).toBeVisible();
  await expectStillAccessible(cats, 'blocked');
  await cats.goto(`/players/${cat.id}`);
  await cats.getByText(say('past.myPage')).click();
  await press(cats, 'player.unblock', named);
  await press(cats, 'player.unblock', named);
  await expect(cats.getByText(say('player.blocked', named))).toBeHidden();
  expect((await cat.must('GET', '/api/me/blocked')).people).toEqual([]);

  const adas = await newPage(ada);
  await adas.goto(`/families/${family.id}/members`);
  await adas.locator('summary', { hasText: 'Ben' }).click();
  await press(adas, 'family.remove', named);
  await expect(adas.locator('dialog .notice')).toHaveText([
    say('family.remove.leaves', { name: 'Nonna' }),
    say('family.remove.stays', { name: 'Mia', helper: 'Ben' }),
  ]);
  await expectStillAccessible(adas, 'remove-helper');
  await press(adas, 'family.yes');
  await expect(adas.locator('summary bdi')).toHaveText(['Ada', 'Cat', 'Mia']);

  await adas.goto('/settings');
  await press(adas, 'data.delete', { name: 'Ada' });
  await expect(adas.getByText(say('data.deleteMyPhotos'))).toBeVisible();
  await button(adas, say('data.deleteYes')).click();
  await expect(adas.getByText(say('error.last-keeper'))).toBeVisible();
  await expectStillAccessible(adas, 'last-keeper');
});
