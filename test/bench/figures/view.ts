import { Hono } from 'hono';
import { jsonResponse } from '../../../functions/platform/http/compress';
import { derivedId } from '../../../functions/platform/keys';
import { viewOf } from '../../../shared/contest/game-view';
import { DECKS, MOST_SEATS, PAIRS } from '../../../shared/game/modes/options';
import { LATEST_RULES } from '../../../shared/game/rules';
import { SYSTEM } from '../../../shared/kernel/decision';
import { LIMITS } from '../../../shared/kernel/limits';
import { range } from '../../../shared/kernel/lists';
import { DAY } from '../../../shared/kernel/time';
import { peekingMove, randomMove } from '../../support/moves';
import { seededLot } from '../../support/random';
import { newTable } from '../../support/table';
import { peerSizes } from '../peer/peer';
import { bytes, type Row } from '../rows';

/** Only so many of the longest views of a series are compressed. */
const CANDIDATES = 10;
const lot = seededLot(1);

/** The longest name, in three-byte letters that do not repeat. */
const worstPerson = (id: string) => ({
  id,
  name: String.fromCodePoint(...range(LIMITS.nameLength).map(() => 0x4e00 + lot(20_000))),
  avatar: 'butterfly',
  timeZone: 'America/Argentina/Buenos_Aires',
  awayUntil: 2 * Date.now() + lot(DAY),
});

async function onTheWire(json: string) {
  const app = new Hono().get('/', (c) => jsonResponse(c, json, 200, {}));
  const response = await app.request('/', { headers: { 'Accept-Encoding': 'gzip, deflate, br' } });
  return { plain: Buffer.byteLength(json), sent: (await response.arrayBuffer()).byteLength };
}

/** The longest views that any seat is shown, while `step` plays a series to its end. */
function longestViews(options, seed: number, step: (table) => void, recall?: string) {
  // As long as the server's own ids.
  const seated = range(options.seats).map((seat) => derivedId(String(seat)));
  const people = new Map(seated.map((id) => [id, worstPerson(id)]));
  const around = { now: Date.now(), people, here: [], notesStamp: 100, invite: '' };
  const table = newTable({ roundsToWin: 3, ...options }, { seed, seated });
  table.now = Date.now();
  if (recall) table.run(seated[1], { type: 'setRecall', seat: 0, recall });
  const views: string[] = [];
  while (table.game.turn) {
    step(table);
    for (const viewer of seated.slice(0, 2))
      views.push(JSON.stringify({ ...viewOf(table.game, viewer, around), id: derivedId('game') }));
  }
  return views.sort((a, b) => b.length - a.length).slice(0, CANDIDATES);
}

/** A recap is longest for a player who misses as many deadlines in a row as they may. */
function playOrMiss(table) {
  const { turn, seats } = table.game;
  const misses = turn.seat === 0 && seats[0].missedDeadlines < LATEST_RULES.mostMissedDeadlines - 1;
  if (!misses || lot(4) === 0) return table.move(randomMove(table.game, lot));
  table.now += 2 * DAY;
  table.run(SYSTEM, { type: 'enforceDeadline' });
}
const stall = (table) => table.move(peekingMove(table.game, false));
const playFairly = (table) => table.move(peekingMove(table.game, lot(3) === 0));

export async function measure(): Promise<Row[]> {
  const { sent: theirs } = await peerSizes();
  async function row(figure: string, views: string[]) {
    const sizes = await Promise.all(views.map(onTheWire));
    const [{ sent, plain }] = sizes.sort((a, b) => b.sent - a.sent);
    return {
      figure,
      magpie: `${bytes(sent)}; ${bytes(plain)} unpacked`,
      sent,
    };
  }
  const two = { game: 'steal', seats: 2 };
  const largest = { game: 'match', seats: MOST_SEATS, pairs: PAIRS.max };
  const usual = await row('A view on the wire, at its largest in Memo Steal for two', [
    ...DECKS.flatMap((deck) =>
      range(10).flatMap((seed) => longestViews({ ...two, deck, turnHours: 24 }, seed, playOrMiss)),
    ),
    ...longestViews(two, 1, stall),
  ]);
  return [
    { ...usual, beside: `${bytes(theirs)}, the peer at move 100`, ratio: usual.sent / theirs },
    await row('The same at the largest tables of either game', [
      ...longestViews({ game: 'steal', seats: 4, deck: 'fiendish', turnHours: 24 }, 1, playOrMiss),
      ...longestViews(largest, 1, playFairly),
    ]),
    await row('The same with recall help, which adds the whole round or every card seen', [
      ...['refresher', 'open'].flatMap((recall) => longestViews(largest, 1, playFairly, recall)),
    ]),
  ];
}
