import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BROWSER_FLAGS, ensureBrowser } from '../../scripts/browser';
import { range } from '../../shared/kernel/lists';
import { startGame } from '../support/client';
import { startDuel } from '../support/duels';
import { makeFamily } from '../support/families';
import { addPhoto } from '../support/media';
import { relativeOf } from '../support/relatives';
import { beepsWav, heardIn, looksOf, picture, withExif } from './media-support';
import {
  button,
  cardAt,
  dealButton,
  expect,
  expectAccessible,
  expectStillAccessible,
  press,
  say,
  shoot,
  test,
} from './support';

const PITCH = 440;
const MICROPHONE = join(tmpdir(), `magpie-microphone-${process.pid}.wav`);
test.use({
  launchOptions: {
    executablePath: ensureBrowser(),
    args: [
      ...BROWSER_FLAGS,
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${MICROPHONE}`,
      '--deny-permission-prompts',
    ],
  },
});
test.beforeAll(() => writeFileSync(MICROPHONE, beepsWav(PITCH)));
test.afterAll(() => rmSync(MICROPHONE));

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'image/jpeg' });

const recorded = (page: Page, seconds: number) =>
  expect
    .poll(async () => parseInt(await page.locator('.voice-record small').innerText()))
    .toBeLessThanOrEqual(30 - seconds);

async function recordNote(page: Page) {
  await button(page, say('voice.record')).dblclick();
  await recorded(page, 2);
  await shoot(page, 'voice-recording');
  await button(page, say('voice.stop')).click();
  await listen(page, '.voice-draft');
}

async function listen(page: Page, within: string) {
  const player = page.locator(`${within} .voice-player`).last();
  await player.click();
  await expect(player).toHaveAttribute('style', /--heard: ?[1-9]/);
}

test('a relative adds a camera roll, a child plays a duel with it, and each hears the other', async ({
  magpie,
  newPage,
}) => {
  const nonna = await magpie.player('Nonna');
  const child = await relativeOf(magpie, await magpie.player('Papa'), 'Mia', { child: true });
  const { id: family } = await makeFamily([nonna, child]);
  const [hers, his] = [
    await newPage(nonna, { permissions: ['microphone'] }),
    await newPage(child, { permissions: ['microphone'] }),
  ];

  await hers.goto('/');
  for (const name of [say('home.toFamily'), say('room.album')])
    await hers.getByRole('link', { name, exact: true }).click();
  await expect(hers.getByText(say('album.empty'))).toBeVisible();
  await expectStillAccessible(hers, 'album-empty');
  const quarters = ['red', 'green', 'blue', 'yellow'];
  const roll = [];
  for (const way of range(8))
    roll.push(
      file(
        `held-${way + 1}.jpg`,
        withExif(await picture(hers, [400, 300], quarters, { label: `${way + 1}` }), way + 1),
      ),
    );
  const clear = await picture(hers, [300, 300], ['transparent', 'red', 'blue', 'transparent'], {
    type: 'image/png',
  });
  const heic = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic');
  await hers
    .getByLabel(say('album.choose'))
    .setInputFiles([
      file('notes.jpg', Buffer.from('<html>')),
      ...roll,
      file('IMG_1.HEIC', heic),
      file('clear.png', clear),
      file('huge.jpg', await picture(hers, [8000, 6000], quarters)),
      file('panorama.jpg', await picture(hers, [12_000, 1000], quarters)),
      file('zoomed.jpg', await picture(hers, [900, 1200], quarters)),
      file('again.jpg', roll[0].buffer),
      file('blurred.jpg', roll[1].buffer),
    ]);
  await button(hers, say('adding.drop', { file: 'blurred.jpg' })).click();
  const send = button(hers, say('adding.send', { count: 13 }));
  await expect(send).toBeVisible();
  await expectAccessible(hers, 'album-adding');
  for (const name of [
    ...roll.map((it) => it.name),
    'clear.png',
    'huge.jpg',
    'panorama.jpg',
    'zoomed.jpg',
  ])
    await hers.getByRole('group', { name }).getByRole('textbox').fill(name.split('.')[0]);

  await button(hers, say('crop.open', { file: 'panorama.jpg' })).click();
  await hers.getByLabel(say('crop.x')).press('End');
  await button(hers, say('crop.done')).click();
  await button(hers, say('crop.open', { file: 'zoomed.jpg' })).click();
  await hers.getByRole('slider', { name: say('crop.zoom') }).fill('3');
  await expectStillAccessible(hers, 'album-crop');
  const corner = (at: number) => ({ x: at, y: at });
  await hers
    .locator('.cropper')
    .dragTo(hers.locator('.cropper'), { sourcePosition: corner(30), targetPosition: corner(270) });
  await button(hers, say('crop.done')).click();
  await send.click();
  await expect(
    hers.getByRole('heading', { name: say('album.count', { count: 12 }) }),
  ).toBeVisible();
  await expect(hers.locator('main .notice')).toHaveText([
    say('adding.done', { count: 12 }),
    say('adding.unreadable', { file: 'notes.jpg' }),
    say('adding.heic', { file: 'IMG_1.HEIC' }),
    say('adding.twice', { file: 'again.jpg' }),
  ]);
  await expectStillAccessible(hers, 'album');

  const { photos } = await nonna.must('GET', `/api/families/${family}/photos`);
  const looks = {};
  for (const { id, caption } of photos) {
    const { bytes } = await child.get(`/api/media/${id}`);
    expect(bytes.includes('GPS')).toBe(false);
    looks[caption] = (await looksOf(hers, bytes)).replace('560x560 ', '');
  }
  expect(looks).toEqual({
    'held-1': 'red green blue yellow',
    'held-2': 'green red yellow blue',
    'held-3': 'yellow blue green red',
    'held-4': 'blue yellow red green',
    'held-5': 'red blue green yellow',
    'held-6': 'blue red yellow green',
    'held-7': 'yellow green blue red',
    'held-8': 'green yellow red blue',
    clear: 'white red blue white',
    huge: 'red green blue yellow',
    panorama: 'green green yellow yellow',
    zoomed: 'red red red red',
  });

  await his.addInitScript(() => {
    const spoken: string[] = [];
    // A found photo goes by itself, perhaps before a busy machine has looked.
    const found = new Set();
    new MutationObserver(() =>
      found.add(document.querySelector('.found-photo')?.textContent),
    ).observe(document, { childList: true, subtree: true });
    Object.assign(window, { spoken, found });
    speechSynthesis.speak = ({ text }) => void spoken.push(text);
  });
  await his.goto(`/albums/${family}`);
  await his.getByRole('link', { name: say('album.play') }).click();
  await expect(his.getByRole('radio', { name: say('pictures.album') })).toBeChecked();
  await his.getByText('Nonna').click();
  await expectStillAccessible(his, 'album-new-duel');
  await button(his, say('duel.play')).click();
  await dealButton(his).click();
  await expect(cardAt(his, 0)).toBeVisible();

  const asked: string[] = [];
  his.on('request', (it) => /^http.*\/api\/media/.test(it.url()) && asked.push(it.url()));
  const runId = his.url().split('/').at(-1)!;
  const newest = photos.slice(0, 4);
  for (let pairs = 0; pairs < newest.length; pairs++) {
    const { round } = await magpie.game(runId);
    const first = round!.taken.indexOf(false);
    const [face] = round!.deal.layout[first];
    const { caption } = newest.find(({ id }) => face === `photo:${id}`);
    await cardAt(his, first).click();
    await cardAt(
      his,
      round!.deal.layout.findLastIndex(([it]) => it === face),
    ).click();
    await expect.poll(() => his.evaluate('[...found]')).toContain(caption);
    if (pairs === 1) await shoot(his, 'photo-found');
    await his.evaluate(() => document.querySelector<HTMLElement>('.found-photo')?.click());
    if (pairs === 1) await shoot(his, 'photo-table');
    await expect.poll(() => his.evaluate('spoken.join()')).toContain(caption);
  }
  expect(asked).toEqual([]);

  const duel = (await child.view(runId)).run.duelId;
  await nonna.command(`/api/duels/${duel}/join`);
  await his.goto(`/duels/${duel}`);
  await recordNote(his);
  await expectAccessible(his, 'voice-draft');
  await button(his, say('voice.sendIt')).dblclick();
  await expect(his.locator('.note')).toHaveCount(1);

  await hers.goto(`/duels/${duel}`);
  await listen(hers, '.note');
  magpie.clock.now += 1000;
  await recordNote(hers);
  await button(hers, say('voice.sendIt')).click();
  await expect(hers.locator('.note')).toHaveCount(2);
  await his.reload();
  await expect(his.locator('.note').last()).toContainText('Nonna');
  await listen(his, '.note');
  await expectStillAccessible(his, 'voice-notes');

  const { notes } = await nonna.must('GET', `/api/duels/${duel}/notes`);
  const { errors, seconds, hertz } = await heardIn(
    (await nonna.get(`/api/media/${notes[0].voice}`)).bytes,
  );
  expect({ errors, hertz }).toEqual({ errors: [], hertz: [PITCH] });
  expect(seconds).toBeGreaterThan(1);

  await hers.goto('/settings');
  const saved = hers.waitForEvent('download');
  await button(hers, say('data.download')).click();
  const zip = readFileSync(await (await saved).path());
  for (const id of [notes.find(({ seat }) => seat === 1).voice, ...photos.map((it) => it.id)])
    expect(zip.includes((await nonna.get(`/api/media/${id}`)).bytes), id).toBe(true);
});

test('a deleted photo, and every photo for an outsider, has a stand-in of its own', async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada');
  const { id: album } = await makeFamily([ada]);
  const ids = [];
  for (const number of range(3)) ids.push(await addPhoto(ada, album, number, `Secret ${number}`));
  const id = await startGame([ada], { game: 'match', pairs: 4, album });

  const page = await newPage(ada);
  await page.goto(`/albums/${album}`);
  await button(page, 'Secret 1').click();
  await expectStillAccessible(page, 'album-photo');
  await button(page, say('album.delete')).click();
  await button(page, say('album.delete.yes')).click();
  await expect(page.locator('.album img')).toHaveCount(2);

  await magpie.playOut(id, [ada]);
  const { link } = await ada.must('POST', `/api/games/${id}/watch-link`);
  const outsider = await newPage(await magpie.player('Eve'));
  await page.goto(`/games/${id}/replay`);
  await outsider.goto(link.replace('#', '?round=1#'));
  for (const [viewer, captions] of [
    [page, ['Secret 0', 'Secret 2']],
    [outsider, []],
  ] as const) {
    await viewer.getByText(say('replay.ways')).click();
    const cards = viewer.locator('.loose-card');
    await expect(cards.first()).toBeAttached();
    const seen = await cards.evaluateAll((all) => all.map((it) => [it.ariaLabel, it.innerHTML]));
    const names = [...new Set(seen.map(([name]) => name))];
    expect([names.length, new Set(seen.map(([, html]) => html)).size]).toEqual([4, 4]);
    expect(names.filter((name) => name!.startsWith('Secret')).sort()).toEqual(captions);
    await shoot(viewer, `stand-ins-${captions.length}`);
  }
});

test("a theme is fetched before play, and named in the player's language", async ({
  magpie,
  newPage,
}) => {
  const ada = await magpie.player('Ada', { language: 'it' });
  const id = await startGame([ada], { game: 'match', theme: 'animals' });
  const page = await newPage(ada);
  await page.goto(`/games/${id}`);
  await cardAt(page, 0).click();
  const [name] = (await magpie.game(id)).round!.deal.layout[0];
  await expect(cardAt(page, 0)).toHaveAccessibleName(
    new RegExp(say(`picture.${name}` as never, {}, 'it')),
  );
  await expect(cardAt(page, 0).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectStillAccessible(page, 'theme');
});

test('a refused or missing microphone is explained', async ({ magpie, newPage }) => {
  const players = await magpie.players('Ada', 'Ben');
  const page = await newPage(players[0]);
  await page.goto(`/duels/${await startDuel(players)}`);
  await button(page, say('voice.record')).click();
  await expect(page.getByRole('alert')).toHaveText(say('voice.refused'));
  // This browser always has its fake one, so the answer of one that has none is put in.
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotFoundError'));
  });
  await button(page, say('voice.record')).click();
  await expect(page.getByRole('alert')).toHaveText(say('voice.missing'));
});

test('in the room a recording stops by itself, and a face deals the photos', async ({
  magpie,
  newPage,
}) => {
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const { id } = await makeFamily([ada, ben]);
  const photo = await addPhoto(ben, id, 1);
  const page = await newPage(ada, { permissions: ['microphone'] });
  await page.clock.install();
  await page.goto(`/families/${id}`);
  await button(page, say('voice.record')).click();
  await recorded(page, 1);
  await button(page, say('voice.stop')).click();
  await button(page, say('voice.discard')).click();
  await button(page, say('voice.record')).click();
  await recorded(page, 1);
  await page.clock.runFor(30_000);
  await button(page, say('voice.sendIt')).click();
  await listen(page, '.note');
  await expectStillAccessible(page, 'voice-room');

  await page.goto('/');
  await page.locator('.face-link', { hasText: 'Ben' }).click();
  await press(page, 'game.match');
  await dealButton(page).click();
  await expect(cardAt(page, 0)).toBeVisible();
  expect((await ada.view(page.url().split('/').at(-1)!)).photos).toEqual([`photo:${photo}`]);
});
