import { rm } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { howMany } from '../support/long';
import { scratchFolder } from '../support/magpie';
import { serveMagpie } from '../support/process';
import {
  button,
  cardAt,
  catchUp,
  expect,
  expectAccessible,
  say,
  tapMove,
  tapShortcut,
  test,
} from './support';

/** Plays one attempt as a person would: from what the screen shows, with no look at the layout. */
async function playAttempt(
  page: Page,
  seen: Map<number, string[]>,
  opponent: number,
  loot: string[][],
) {
  const down = async () =>
    await page
      .locator('.place[aria-label$="face down"]')
      .evaluateAll((places) =>
        places.map((place) => Number((place as HTMLElement).dataset.position)),
      );
  const picturesAt = (position: number) =>
    cardAt(page, position)
      .locator('use')
      .evaluateAll((uses) => uses.map((use) => use.getAttribute('href')!.split('#')[1]));
  const flip = async (position: number) => {
    await tapMove(page, { type: 'flip', position });
    seen.set(position, await picturesAt(position));
    return seen.get(position)!;
  };

  const all = await down();
  const first = all.find((position) => !seen.has(position)) ?? all[0];
  const face = await flip(first);
  const rest = all.filter((position) => position !== first);
  const held = face.find((picture) => loot.flat().includes(picture));
  const partner = rest.find((position) =>
    seen.get(position)?.some((picture) => face.includes(picture)),
  );
  if (held || rest.length === 0)
    await tapMove(page, { type: 'ask', seat: opponent, picture: held ?? face[0] });
  else await flip(partner ?? rest.find((position) => !seen.has(position)) ?? rest.at(-1)!);

  const { recap, you } = await (
    await page.request.get(page.url().replace('/games/', '/api/games/'))
  ).json();
  const attempt = recap.filter(({ seat, type }) => seat === you && type !== 'dealt');
  return {
    won: attempt.some(({ type }) => type === 'paired' || type === 'stolen'),
    shown: attempt.flatMap(({ face }) => (face ? [face] : [])) as string[][],
  };
}

test('two people play a whole series, with the server killed on the way', async ({ newPage }) => {
  const data = await scratchFolder();
  let server = await serveMagpie(data);
  try {
    const pages = [await newPage(), await newPage()];
    const [ada, ben] = pages;
    await ada.goto(server.url);
    await ada.getByLabel(say('welcome.name')).fill('Ada <b>👵');
    await expectAccessible(ada, 'welcome');
    await button(ada, say('welcome.start')).click();
    await tapShortcut(ada, 'home.newGame');
    await ada.getByRole('radio', { name: say('play.turns') }).check();
    await expect(ada.getByRole('radio', { name: say('deck.quick') })).toBeChecked();
    await ada.getByText(say('new.more')).click();
    await ada.getByLabel(say('new.starter')).selectOption({ index: 1 });
    await ada.getByLabel(say('new.rounds')).selectOption({ index: howMany(0, 1) });
    await expectAccessible(ada, 'new-game');
    await button(ada, say('new.makeAndInvite')).click();

    await expect(ada.getByText(say('share.localOnly'))).toBeVisible();
    await expectAccessible(ada, 'waiting');
    await ben.goto(await ada.getByRole('textbox', { name: say('share.link') }).inputValue());
    await expect(
      ben.getByRole('heading', {
        name: say('join.invites', { name: 'Ada <b>👵', game: 'Memo Steal' }),
      }),
    ).toBeVisible();
    await expectAccessible(ben, 'invitation');
    await ben.getByLabel(say('welcome.name')).fill('本');
    await button(ben, say('join.sit')).click();
    await expect(
      ben.getByRole('heading', { name: say('turn.other', { name: 'Ada <b>👵' }) }),
    ).toBeVisible();
    await expect(ada.locator('.prompt.ours')).toBeVisible();
    const table = ada.url();

    let seen = new Map<number, string[]>();
    let piles: string[][][] = [[], []];
    let [round, seat] = [1, 0];
    for (let turn = 0; ; turn++) {
      expect(turn).toBeLessThan(150);
      if (turn === 3) {
        await server.stop('SIGKILL');
        server = await serveMagpie(data, { port: server.port });
      }
      // Each comes back to the table afresh, as they would hours later.
      const page = pages[seat];
      await page.goto(table);
      if (turn > 0) {
        await expect(page.locator('.eyebrow')).toBeVisible();
        await expect(page.locator('.place[aria-disabled="false"]')).toHaveCount(0);
      }
      await catchUp(page);

      const { won, shown } = await playAttempt(page, seen, 1 - seat, piles[1 - seat]);
      if (won)
        piles = piles.map((pile, owner) =>
          owner === seat
            ? [...pile, ...shown]
            : pile.filter((face) => !shown.some((it) => it.join() === face.join())),
        );
      const view = await (await page.request.get(table.replace('/games/', '/api/games/'))).json();
      if (view.status === 'finished') break;
      await catchUp(page, page.locator('.prompt[aria-label="This turn"]'));
      if (view.round.number !== round)
        [round, seen, piles] = [view.round.number, new Map(), [[], []]];
      // One who starts the next round after ending this one has nothing new to be shown.
      if (view.turn === seat)
        await playAttempt(page, seen, 1 - seat, []).then(
          (attempt) => attempt.won && piles[seat].push(...attempt.shown),
        );
      seat = 1 - seat;
    }

    const endings = [];
    for (const page of pages) {
      await catchUp(page, page.locator('.ending'));
      endings.push(await page.locator('.ending h2').innerText());
    }
    expect(endings.filter((text) => text === say('end.won.you'))).toHaveLength(1);
    await expectAccessible(ada, 'victory');

    await button(ada, say('end.rematch')).click();
    await expect(
      ben.locator('.ending').getByText(say('story.rematchOffered.other', { name: 'Ada <b>👵' })),
    ).toBeVisible();
    await button(ben, say('end.rematch')).click();
    await expect(ada.locator('.place[aria-label$="face down"]')).toHaveCount(9);
    expect(ben.url()).toBe(ada.url());
    expect(server.output.stderr).toBe('');
  } finally {
    await server.stop();
    await rm(data, { recursive: true });
  }
});
