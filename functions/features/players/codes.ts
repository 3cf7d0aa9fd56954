import { randomInt, randomUUID } from 'node:crypto';
import { LIMITS } from '../../../shared/kernel/limits';
import { range } from '../../../shared/kernel/lists';
import { MINUTE, SECOND } from '../../../shared/kernel/time';
import { signature } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import type { Item, Key } from '../../platform/store/store';
import { getPlayer, type Player } from './players';

// A code's first three characters find it, and the other six prove it. Guesses are counted by the
// first three, so each code stands a few, and no guesser can shut the door on the whole server.

interface Code extends Item {
  playerId: string;
  linkEpoch: number;
  /** Gone once it is used. */
  proof?: string;
  until: number;
  /** Names the request that used it, which may come by again if its reply is lost. */
  use?: string;
}

/** Without 0, O, 1, I, L and U, which are taken for one another or for V. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';
const SHAPE = new RegExp(`^[${ALPHABET}]{9}$`);
const LIFETIME = LIMITS.codeMinutes * MINUTE;
const MOST_DRAWS = 10;

function codeKey(code: string): Key {
  return { pk: `code#${code.slice(0, 3)}`, sk: 'code' };
}

export async function createCode(
  { store, keys, clock }: Services,
  { id: playerId, linkEpoch }: Player,
): Promise<{ code: string; until: number }> {
  const now = clock();
  const until = now + LIFETIME;
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const groups = range(3).map(() =>
      range(3)
        .map(() => ALPHABET.charAt(randomInt(ALPHABET.length)))
        .join(''),
    );
    const code = groups.join('');
    const proof = signature(keys, 'code', code);
    const expires = Math.ceil(until / SECOND);
    const item: Code = { ...codeKey(code), playerId, linkEpoch, proof, until, expires };
    const stored = await store.change<Code>(item, (old) => (!old || old.until <= now ? item : old));
    if (stored?.proof === proof) return { code: groups.join('-'), until };
  }
  throw new Refusal('try-again');
}

/** Uses the code up, and answers whose it was. */
export async function redeemCode({ store, keys, clock }: Services, typed: string): Promise<Player> {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  if (!SHAPE.test(code)) throw new Refusal('code-invalid');
  const key = codeKey(code);
  const guesses = { name: key.pk, most: LIMITS.guessesPerCode, period: LIFETIME };
  if (!(await spend(store, guesses, clock()))) throw new Refusal('too-many-guesses');

  const [proof, now, use] = [signature(keys, 'code', code), clock(), randomUUID()];
  const used = await store.change<Code>(key, (old) =>
    old?.proof === proof && old.until > now ? { ...old, proof: undefined, until: now, use } : old,
  );
  const player = used?.use === use && (await getPlayer(store, used.playerId));
  if (!player || player.linkEpoch !== used.linkEpoch) throw new Refusal('code-invalid');
  return player;
}
