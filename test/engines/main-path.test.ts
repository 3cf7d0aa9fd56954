import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playRun } from '../support/duels';
import { makeFamily } from '../support/families';
import { ownMagpie } from '../support/fixtures';
import { IS_LONG } from '../support/long';
import { scratchFolder } from '../support/magpie';
import { uploadVoice } from '../support/media';
import { peekingMove } from '../support/moves';
import { ENGINES } from './drivers';

/** Neither driver reports a page's errors, so the page notes them itself, from before its first script. */
const SPY = `
  const note = (what) => (localStorage.errors = (localStorage.errors ?? '') + what + '\\n');
  addEventListener('error', (it) => note(it.message));
  addEventListener('unhandledrejection', (it) => note(it.reason));
  addEventListener('securitypolicyviolation', (it) => note(it.violatedDirective + ' ' + it.blockedURI));
  console.error = (...what) => note(what.join(' '));`;

function siteWithSpy(folder: string) {
  const site = join(folder, 'site');
  cpSync('dist/web', site, { recursive: true });
  writeFileSync(join(site, 'spy.js'), `{${SPY}}`);
  for (const name of readdirSync(site, { recursive: true }) as string[])
    if (name.endsWith('.html'))
      writeFileSync(
        join(site, name),
        readFileSync(join(site, name), 'utf8').replace(
          '</title>',
          '$&<script src="/spy.js"></script>',
        ),
      );
  return site;
}

for (const { name, isInstalled, open } of ENGINES)
  test.runIf(IS_LONG && isInstalled)(
    `in ${name}, a newcomer signs up, adds a photo, hears a voice note, wins a duel and replays it`,
    { timeout: 240_000 },
    async () => {
      const folder = await scratchFolder();
      onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
      const magpie = await ownMagpie({ site: siteWithSpy(folder) });
      magpie.clock.now = Date.now();
      const ada = await magpie.player('Ada');
      const family = await makeFamily([ada]);
      const send = await open(folder);

      const patiently = <Result>(work: () => Promise<Result>) =>
        vi.waitFor(work, { timeout: 20_000, interval: 100 });
      const go = (path: string) =>
        send('Navigate', { url: magpie.url.replace('localhost', '127.0.0.1') + path });
      const run = (script: string) =>
        send('ExecuteScript', { script: `return ${script}`, args: [] });
      const find = (value: string) =>
        patiently(
          async () =>
            Object.values((await send('FindElement', { using: 'css selector', value }))!)[0],
        );
      const tap = (selector: string) =>
        patiently(async () => send('ElementClick', { id: await find(selector) }));
      const type = async (selector: string, text: string) =>
        send('ElementSendKeys', { id: await find(selector), text });
      async function see(selector: string, picture: string) {
        await find(selector);
        if (!process.env.MAGPIE_SHOTS) return;
        // WebKit's screenshot is of the last frame that it has painted.
        await run(
          `Promise.all([...document.images].map((it) => it.decode())).then(async () => { for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame); })`,
        );
        await patiently(async () =>
          expect(
            await run(
              `document.getAnimations().every((it) => it.playState !== 'running' || it.effect.getTiming().iterations > 1)`,
            ),
          ).toBe(true),
        );
        writeFileSync(
          `${process.env.MAGPIE_SHOTS}/${name}-${picture}.png`,
          (await send('TakeScreenshot', { full: false })) as string,
          'base64',
        );
      }

      await go(`/families/join#${family.invite}`);
      await type('form input[type="text"]', 'Ben');
      await tap('form .button.primary');
      await see('.face-link + .face-link', 'home');

      await go(`/albums/${family.id}`);
      await type('input[type="file"]', resolve('test/fixtures/baseline.jpg'));
      await tap('.drafts .button.primary');
      await see('.album .photo-tile img', 'album');
      const [photo] = (await ada.must('GET', `${family.path}/photos`)).photos;
      // A blank square is far smaller.
      const { bytes } = await ada.get(`/api/media/${photo.id}`);
      expect(bytes.length).toBeGreaterThan(8000);

      const { playerId } = (await ada.must('GET', family.path)).members[1];
      const { id } = await ada.command('/api/duels', {
        game: 'match',
        album: family.id,
        even: true,
        pairs: 3,
        roundsToWin: 1,
        players: [{ playerId }],
      });
      await playRun(magpie, ada, id, 2);
      await ada.command(`/api/duels/${id}/notes`, { voice: await uploadVoice(ada) });
      await go(`/duels/${id}`);
      await tap('.voice-player');
      await patiently(async () =>
        expect(
          await run(`document.querySelector('.voice-player').style.getPropertyValue('--heard')`),
        ).toMatch(/^ ?[1-9]/),
      );

      await find('.voice-player:has(path[d^="M8 5v14l"])');
      expect(await run(`document.querySelector('[role="alert"]')?.textContent ?? ''`)).toBe('');

      await tap('.duel .button.primary.big');
      await find('.board');
      const runId = ((await run('location.pathname')) as string).split('/').at(-1)!;
      for (let game, flips = 0; !(game = await magpie.game(runId)).end; flips++) {
        if (flips === 1) await see('.card.up', 'table');
        await tap(`[data-position="${peekingMove(game).position}"]`);
        await patiently(async () =>
          expect((await magpie.game(runId)).latest.version).toBeGreaterThan(game.latest.version),
        );
      }
      await see('.ending', 'result');
      expect((await ada.must('GET', `/api/duels/${id}`)).winners).toEqual([1]);

      await tap('a[href$="/replay"]');
      await see('.lane + .lane .board', 'replay');
      expect(await run('localStorage.errors ?? ""')).toBe('');
      expect(magpie.logged).toEqual([]);
    },
  );
