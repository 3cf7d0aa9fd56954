import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { DuelView } from '../../shared/duel/schemas';
import type { Move } from '../../shared/game/commands';
import type { GameView } from '../../shared/game/schemas';
import type { Lot } from '../../shared/kernel/lists';
import { sharePicture, type Face } from '../../shared/kernel/pictures';
import { newClient, type Client } from '../support/client';

const MOST_TRIES = 300;

export interface Acknowledged {
  gameId: string;
  by: string;
  commandId: string;
  expectedVersion: number;
  move: Move;
}

/** Plays by what views have shown, well enough to finish a game. */
function chooseMove({ round, options, you }: GameView, seen: Map<number, Face>, lot: Lot): Move {
  const { table, faceUp } = round!;
  const down = [...table.keys()].filter((it) => table[it] === 'down');
  const unseen = down.filter((it) => !seen.has(it));
  const any = (positions: number[]) => positions[lot(positions.length)];
  if (faceUp === null) return { type: 'flip', position: any(unseen) ?? any(down) };

  const face = table[faceUp] as Face;
  const partner = down.find((it) => seen.has(it) && sharePicture(seen.get(it)!, face));
  const asks = options.game === 'steal' && partner === undefined && lot(3) === 0;
  if (!asks && down.length > 0)
    return { type: 'flip', position: partner ?? any(unseen) ?? any(down) };
  return { type: 'ask', seat: (you! + 1) % options.seats, picture: face[lot(face.length)] };
}

/** People who play through HTTP alone, at whichever server `url` names for each request. */
export function newCrowd(url: () => string | Promise<string>, lot: Lot) {
  const memories = new Map<string, Map<number, Face>>();

  const crowd = {
    people: new Map<string, Client>(),
    acknowledged: [] as Acknowledged[],
    /** How many requests had to be sent again. */
    retries: 0,
    /** Answers that no fault excuses. */
    surprises: [] as string[],
    /** Called before each move is sent. */
    beforeMove: (() => {}) as (gameId: string, version: number) => void,

    /** Sends the same request until it is answered, as the web client does. */
    async insist(
      player: Client,
      method: string,
      path: string,
      body?: unknown,
      type = 'application/json',
    ) {
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        const address = await url();
        const device = Object.assign(
          newClient(() => address),
          { cookie: player.cookie },
        );
        const answer = await device
          .send(method, path, body, { 'Content-Type': type })
          .catch(() => null);
        if (answer && answer.status !== 503) {
          if (answer.status >= 300 && answer.body?.code !== 'stale-version')
            crowd.surprises.push(`${method} ${path}: ${answer.text}`);
          return answer;
        }
        crowd.retries++;
        await pause(10);
      }
      throw new Error(`${method} ${path} was never answered`);
    },
    get: async (player: Client, path: string) => (await crowd.insist(player, 'GET', path)).body,
    command: async (player: Client, path: string, body = {}) =>
      (await crowd.insist(player, 'POST', path, { commandId: randomUUID(), ...body })).body,

    async startGame([maker, ...others]: Client[], options = {}): Promise<string> {
      const wanted = { seats: others.length + 1, ...options };
      const { id, invite } = await crowd.command(maker, '/api/games', wanted);
      await Promise.all(others.map((it) => crowd.command(it, `/api/games/${id}/join`, { invite })));
      return id;
    },

    async startDuel([maker, other]: Client[], options = {}): Promise<string> {
      const { id, invite } = await crowd.command(maker, '/api/duels', options);
      await crowd.command(other, `/api/duels/${id}/join`, { invite });
      return id;
    },

    /** Each who has a run to play makes up to `most` moves in it, both at once. Answers the duel as it was before. */
    async visit(duelId: string, viewer: Client, most: number): Promise<DuelView> {
      const path = `/api/duels/${duelId}`;
      const duel: DuelView = await crowd.get(viewer, path);
      crowd.beforeMove(duelId, duel.version);
      const visits = duel.seats.map(async ({ playerId }, seat) => {
        const player = crowd.people.get(playerId!);
        if (!player || !duel.awaited.includes(seat)) return;
        const [run, onOtherDevice] = await Promise.all(
          [1, 2].map(() => crowd.command(player, `${path}/runs`)),
        );
        if (run.id !== onOtherDevice.id) crowd.surprises.push(`${path}: two runs at once`);
        await crowd.play(run.id, player, most);
      });
      await Promise.all(visits);
      return duel;
    },

    /** Makes up to `most` moves. It stops early at a bot's turn, and at the end. */
    async play(gameId: string, viewer: Client, most: number): Promise<GameView> {
      let view: GameView = await crowd.get(viewer, `/api/games/${gameId}`);
      for (let moves = 0; moves < most && view.turn !== null; moves++) {
        const player = crowd.people.get(view.seats[view.turn].playerId!);
        if (!player) break;
        const choose = () => chooseMove({ ...view, you: view.turn }, remember(view), lot);
        const order = () => ({
          commandId: randomUUID(),
          expectedVersion: view.version,
          move: choose(),
        });
        const first = order();
        // Now and then comes a double tap, or a second tab with a move of its own.
        const orders = [
          [first, first],
          [first, order()],
        ][lot(10)] ?? [first];
        crowd.beforeMove(gameId, view.version);
        const answers = await Promise.all(
          orders.map((it) => crowd.insist(player, 'POST', `/api/games/${gameId}/moves`, it)),
        );
        for (const taken of new Set(orders.filter((_, index) => answers[index].status === 200)))
          crowd.acknowledged.push({ gameId, by: player.id, ...taken });
        const after = answers.find(({ status }) => status === 200);
        if (!after) throw new Error(`A legal move was refused: ${answers[0].text}`);
        view = after.body;
      }
      return view;
    },
  };

  function remember({ id, round, recap }: GameView) {
    const key = `${id} ${round!.number}`;
    const seen = memories.get(key) ?? new Map<number, Face>();
    for (const entry of recap) {
      if (entry.type === 'flipped' && entry.round === round!.number)
        seen.set(entry.position, entry.face);
    }
    memories.set(key, seen);
    return seen;
  }
  return crowd;
}

export type Crowd = ReturnType<typeof newCrowd>;
