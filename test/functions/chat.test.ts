// What a family meets in its group chat.
import { expect, onTestFinished, test } from 'vitest';
import { LANGUAGES } from '../../shared/kernel/languages';
import { DAY, MINUTE } from '../../shared/kernel/time';
import { startDuel } from '../support/duels';
import { makeFamily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { startPushService } from '../support/push';
import { relativeOf } from '../support/relatives';

test('each kind of link unfurls with its own title and picture, in each language, and names and changes nothing', async () => {
  const magpie = await ownMagpie({ site: 'dist/web', publicUrl: 'https://magpie.test' });
  const { id } = await makeFamily([
    await magpie.client().signUp('Ada', { invite: magpie.ownerToken() }),
  ]);
  await magpie.settle();
  const before = await magpie.items();
  const crawler = magpie.client();
  const paths = [
    '/families/join',
    '/duels/join',
    '/join',
    '/tournaments/join',
    '/watch/duel',
    '/daily',
    `/enter/families/${id}`,
  ];
  const [titles, images] = [new Set(), new Set<string>()];
  for (const path of paths)
    for (const language of LANGUAGES) {
      const { text } = await crawler.get(`${path}?l=${language}`);
      const tag = (name: string) =>
        new RegExp(`property="og:${name}" content="([^"]+)"`).exec(text)![1];
      expect(text).not.toMatch(/Ada|Rossis/);
      expect(text).toContain('<script type="module"');
      titles.add(tag('title'));
      images.add(tag('image'));
    }
  expect({ titles: titles.size, images: images.size }).toEqual({
    titles: paths.length * LANGUAGES.length,
    images: paths.length,
  });
  for (const image of images) {
    const { origin, pathname } = new URL(image);
    const { headers, bytes } = await crawler.get(pathname);
    expect([origin, headers.get('Content-Type'), bytes.length < 300_000]).toEqual([
      'https://magpie.test',
      'image/png',
      true,
    ]);
  }
  expect((await crawler.get('/daily?l=../x')).text).toContain('The daily table in Magpie');
  expect(await magpie.items()).toEqual(before);
});

test("a plain link's page asks the helper once a day, and the helper's Home tells of a long silence", async () => {
  const push = await startPushService();
  onTestFinished(() => push.stop());
  const magpie = await ownMagpie({ pushOrigins: [push.origin] });
  const [ada, ben] = await magpie.players('Ada', 'Ben');
  const [nonna, rose] = [
    await relativeOf(magpie, ada, 'Nonna'),
    await relativeOf(magpie, ada, 'Rose'),
  ];
  const id = await startDuel([ben, nonna]);
  await magpie.advance(DAY);
  const silent = async () => (await ada.must('GET', '/api/me/home')).silent;
  expect(await silent()).toBeUndefined();

  const inbox = await push.subscribe(ada);
  const ask = async ({ id: playerId }) =>
    (await magpie.client().must('POST', '/api/sign-in/ask', { kind: 'duel', id, playerId })).sentTo;
  expect([await ask(nonna), await ask(nonna), await ask(rose), await ask(ben)]).toEqual([
    'helper',
    'helper',
    'nobody',
    'nobody',
  ]);
  await magpie.advance(MINUTE);
  expect(inbox.take().map(({ title }) => title)).toEqual([expect.stringContaining('Nonna')]);

  await magpie.advance(DAY);
  expect(await silent()).toMatchObject({ relative: { name: 'Nonna' }, kind: 'duel', id });
  await ben.command(`/api/duels/${id}/resign`);
  expect(await ask(nonna)).toBe('nobody');
});
