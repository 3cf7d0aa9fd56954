import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { loadDuel } from '../../../functions/features/contests';
import { hasRunToPlay } from '../../../shared/duel/state';
import type { GameKind } from '../../../shared/game/modes/options';
import { range } from '../../../shared/kernel/lists';
import { DAY, HOUR, SECOND } from '../../../shared/kernel/time';
import { moveOf } from '../../shared/bots/arena';
import type { Client } from '../../support/client';
import { makeFamily } from '../../support/families';
import { upload } from '../../support/media';
import { seededLot } from '../../support/random';
import { cardAt, startBrowser } from '../browser';
import { takeOver } from './device';
import { cardPhoto, longRecording } from './media';
import type { Meter } from './meter';

export const MEMBERS = 8;
const AT_HOME = 10 * SECOND;
const AFTER_PLAY = 30 * SECOND;
const PHOTOS_AT_FIRST = 18;
const PLAY = '.button.primary.big';
const OPEN_CARD = '.place[aria-disabled="false"]';

/** A family whose members have a par. Two of them have a real page, and play through it. */
export async function startFamily(meter: Meter) {
  const { magpie, clock } = meter;
  const lot = seededLot(1);
  const members: Client[] = [];
  for (const number of range(MEMBERS)) members.push(await meter.player(`Member ${number}`));
  const family = await makeFamily(members);
  const newPage = await startBrowser(magpie.url);

  async function playUnseen(player: Client, path: string, body = {}) {
    const { id } = await player.command(path, body);
    for (let run = await magpie.game(id); run.turn; run = await magpie.game(id)) {
      const move = moveOf('medium', run, 0, lot);
      await player.command(`/api/games/${id}/moves`, { expectedVersion: run.latest.version, move });
    }
  }

  async function deviceOf(player: Client) {
    const page: Page = await newPage(player, { reducedMotion: 'reduce' });
    const stay = await takeOver(page, meter.inboxes.get(player)!, clock);

    async function until(selector: string) {
      for (let ticks = 0; !(await page.locator(selector).first().isVisible()); ticks++) {
        if (ticks > 100) throw new Error(`${selector} did not appear at ${page.url()}`);
        // Files come by the real clock.
        await pause(100);
        await stay(ticks % 2 === 0 ? SECOND : 0);
      }
    }
    async function tap(selector: string) {
      await until(selector);
      await page.locator(selector).first().dispatchEvent('click');
      await stay(0);
    }

    return {
      player,
      stay,
      /** Opens the app some hours after the last visit. */
      async visit(path: string, work: () => Promise<unknown>) {
        await meter.wait(2 * HOUR);
        meter.coldStart();
        await page.clock.setSystemTime(clock.now);
        await page.goto(path);
        await until('main :is(a, button)');
        await work();
        await page.goto('about:blank');
      },
      go: (path: string) => page.goto(path),
      /** Begins the run that the screen offers, and plays it with a bot's memory. Answers its moves. */
      async playRun() {
        await tap(PLAY);
        await until('.goal');
        const id = new URL(page.url()).pathname.split('/').at(-1)!;
        let moves = 0;
        for (let run = await magpie.game(id); run.turn; run = await magpie.game(id)) {
          if (++moves > 500) throw new Error('The run did not end');
          const move = moveOf('medium', run, 0, lot);
          if (move.type === 'ask') {
            const place = run.round.deal.layout[run.round.faceUp!].indexOf(move.picture);
            await tap(`.ask-card button >> nth=${place}`);
          } else {
            await until(OPEN_CARD);
            // A card of the last miss is still up, and cannot begin the next attempt.
            const wanted = `${cardAt(move.position)}${OPEN_CARD}`;
            await tap((await page.locator(wanted).count()) > 0 ? wanted : OPEN_CARD);
          }
        }
        await until('main:not(:has(.goal))');
        return moves;
      },
    };
  }

  const devices = [await deviceOf(members[0]), await deviceOf(members[1])];
  for (const { player } of devices)
    for (const game of ['match', 'steal']) await playUnseen(player, '/api/practice', { game });
  const arrive = (device) =>
    device.visit('/', () => device.stay(AT_HOME).then(() => pause(SECOND)));

  async function fetchedByAll(mediaId: string, players: Client[]) {
    for (const player of players) await player.must('GET', `/api/media/${mediaId}`);
    await meter.wait(2 * DAY);
  }

  async function nextMorning() {
    await meter.wait(DAY - (clock.now % DAY) + 6 * HOUR);
  }

  return {
    members,
    family,
    /** A visit with an empty cache. */
    async firstVisit() {
      await arrive(devices[1]);
      return meter.count(() => arrive(devices[0]));
    },

    /** Between two who remember as the medium bot does. */
    async duel(options: { game: GameKind; album?: string }) {
      await nextMorning();
      const [maker, rival] = devices;
      const played = { moves: 0, rounds: 0, visits: 0 };
      const counted = await meter.count(async () => {
        const request = { ...options, players: [{ playerId: rival.player.id }] };
        const { id } = await maker.player.command('/api/duels', request);
        for (let duel; duel?.status !== 'finished';) {
          if (played.visits > 20) throw new Error('The duel did not end');
          const seat = played.visits++ % 2;
          const { player, visit, playRun, stay, go } = devices[seat];
          const page = `/duels/${id}?as=${player.id}`;
          // The maker comes from Home, and every later visit from a notice.
          await visit(duel ? page : '/', async () => {
            if (!duel) await stay(AT_HOME).then(() => go(page));
            for (;;) {
              await stay(2 * SECOND);
              duel = await loadDuel(magpie.peeker, id);
              if (!hasRunToPlay(duel, seat) && !(duel.status === 'waiting' && seat === 1)) break;
              played.moves += await playRun();
            }
            await stay(AFTER_PLAY);
          });
          played.rounds = duel.rounds.length;
        }
        const { player, visit, stay } = devices[played.visits++ % 2];
        await visit(`/duels/${id}?as=${player.id}`, () => stay(AFTER_PLAY));
        await meter.wait(8 * DAY);
      });
      return { ...counted, ...played };
    },

    /** One is added to the album, and everyone looks at it. The album is filled for a table first. */
    async photo() {
      const page = await newPage(members[0]);
      async function add(file: Buffer) {
        const mediaId = await upload(members[0], file);
        return (await members[0].command(`${family.path}/photos`, { mediaId })).id;
      }
      for (let photos = 0; photos < PHOTOS_AT_FIRST; photos++) await add(await cardPhoto(page));
      const file = await cardPhoto(page);
      const counted = await meter.count(async () => fetchedByAll(await add(file), members));
      return { ...counted, size: file.length };
    },

    /** One is left in the room, and all the others hear it. */
    async voiceNote() {
      const file = longRecording();
      const counted = await meter.count(async () => {
        const voice = await upload(members[0], file, 'audio/mpeg');
        await members[0].command(`${family.path}/notes`, { voice });
        await fetchedByAll(voice, members.slice(1));
      });
      return { ...counted, size: file.length };
    },

    /** One member's day apart from duels: Home, the daily table when all the others have played it, and the room. */
    async day() {
      await nextMorning();
      for (const member of members.slice(1)) await playUnseen(member, '/api/daily');
      const [{ visit, stay, go, playRun }] = devices;
      return meter.count(() =>
        visit('/', async () => {
          await stay(AT_HOME);
          await go('/daily');
          await playRun();
          await stay(AFTER_PLAY);
          await go(`/families/${family.id}`);
          await pause(SECOND);
          await stay(AFTER_PLAY);
        }),
      );
    },
  };
}
