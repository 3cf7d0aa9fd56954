import { LIMITS } from '../../../shared/kernel/limits';
import type { RefusalCode } from '../../../shared/kernel/refusals';
import { DAY } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import { refund, spend, type Allowance } from '../../platform/store/counter';
import { together } from '../../platform/together';
import type { Asked } from './message';

// Mail that anyone can ask for is rationed. What never left is given back.

function allowancesFor(playerId: string, news: Asked): [Allowance, RefusalCode][] {
  const daily = (name: string, most: number): Allowance => ({ name, most, period: DAY });
  if (news.kind === 'sign-in')
    return [[daily(`sign-in#${playerId}`, LIMITS.signInMailsADay), 'too-many-sign-in-mails']];
  if (news.kind !== 'confirm') return [];
  // This is the only mail that a stranger can get, so it is rationed three ways.
  return [
    [daily(`confirm#by#${news.by}`, LIMITS.confirmationsPerSenderADay), 'too-many-addresses'],
    [
      daily(`confirm#to#${news.addressId}`, LIMITS.confirmationsPerAddressADay),
      'address-asked-too-often',
    ],
    [daily('confirm#all', LIMITS.confirmationsPerServerADay), 'too-many-confirmations'],
  ];
}

/** Answers why the mail may not be sent, if it may not. */
export async function spendOnMail(
  services: Services,
  playerId: string,
  news: Asked,
): Promise<RefusalCode | null> {
  for (const [allowance, refusal] of allowancesFor(playerId, news)) {
    if (await spend(services.store, allowance, services.clock(), news.request)) continue;
    await refundMail(services, playerId, news);
    return refusal;
  }
  return null;
}

export async function refundMail(
  { store }: Services,
  playerId: string,
  news: Asked,
): Promise<void> {
  await together(
    allowancesFor(playerId, news).map(([allowance]) => refund(store, allowance, news.request)),
  );
}
