import { randomUUID } from 'node:crypto';
import type { Channel } from '../../../shared/contract/notices';
import { LIMITS } from '../../../shared/kernel/limits';
import { DAY, HOUR } from '../../../shared/kernel/time';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { spend } from '../../platform/store/counter';
import {
  channelsOf,
  goesToHelper,
  isLive,
  noticeAddress,
  type Asked,
  type Wording,
} from '../channels';
import type { Player } from '../players';
import { teller, type NoticeVoice, type Teller } from './facts';
import { putFacts } from './inbox';

/** Sends a test by `only`, or by every channel that is set up. A child's goes to their helper. */
export async function sendTest(services: Services, player: Player, only?: Channel): Promise<void> {
  const { store, clock } = services;
  const channels = await channelsOf(store, (goesToHelper(player) && player.helperId) || player.id);
  const isSetUp = {
    push: channels.subscriptions.some(isLive),
    mail: noticeAddress(services, channels) !== undefined,
  };
  const tested = (only ? [only] : (['push', 'mail'] as const)).filter((it) => isSetUp[it]);
  if (tested.length === 0) throw new Refusal('nothing-to-test');

  const allowance = { name: `tests#${player.id}`, most: LIMITS.testsAnHour, period: HOUR };
  if (!(await spend(store, allowance, clock()))) throw new Refusal('too-many-tests');
  for (const channel of tested) {
    const news = { kind: 'test', channel, request: randomUUID() } as const;
    await putFacts(services, [{ playerId: player.id, news, at: clock() }]);
  }
}

/** Nobody is still waiting for one that is older than `patience`. */
function asked<Kind extends Asked['kind']>(
  patience: number,
  words: (
    voice: NoticeVoice,
    news: Extract<Asked, { kind: Kind }>,
    player: Player,
    channel: Channel,
  ) => Wording,
): Teller<Extract<Asked, { kind: Kind }>> {
  return teller('asked', async ({ clock }, { news, at, player }) =>
    clock() > at + patience
      ? null
      : {
          people: 'by' in news ? [String(news.by)] : [],
          words: (voice, channel) => words(voice, news, player, channel),
        },
  );
}

export const TELLERS = {
  test: asked<'test'>(HOUR, ({ say }, _, __, channel) => ({
    title: say('notice.test'),
    lines: [say('notice.test.line')],
    button: 'notice.test.button',
    path: `/notices/received/${channel}`,
  })),
  confirm: asked<'confirm'>(DAY, ({ say, nameOf }, { by }, { id, name }) => ({
    title: say('notice.confirm'),
    lines: [
      say(by === id ? 'notice.confirm.line' : 'notice.confirm.byHelper', {
        name,
        helper: nameOf(by),
      }),
    ],
    button: 'notice.confirm.button',
    path: '/notices/confirm',
  })),
  'sign-in': asked<'sign-in'>(HOUR, ({ say }, { path }, { name }) => ({
    title: say('notice.signIn', { name }),
    lines: [say('notice.signIn.line')],
    button: 'notice.open',
    path,
  })),
  'link-wanted': teller('plea', async (_, { player: { id, name } }) => ({
    words: ({ say }) => ({
      title: say('notice.linkWanted', { name }),
      lines: [say('notice.linkWanted.line', { name })],
      button: 'notice.linkWanted.button',
      path: `/relatives/${id}`,
    }),
  })),
  more: teller('summary', async () => ({
    words: ({ say }) => ({
      title: say('notice.more'),
      lines: [say('notice.more.line')],
      button: 'notice.open',
      path: '/',
    }),
  })),
};
