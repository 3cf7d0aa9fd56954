import { FEATURES } from '../../app/features';
import { createSenders, type Senders } from '../../platform/senders/senders';
import { createServices, type Services } from '../../platform/services/services';
import { createClient, dynamoStore } from '../../platform/store/dynamodb';
import { isInUse } from '../../platform/store/restoring';
import { variable } from './environment';
import { logger } from './logger';
import { openParameters } from './parameters';

const store = dynamoStore(createClient(), variable('MAGPIE_TABLE'));
const parameters = openParameters();
let kept: Services | undefined;

/**
 * A restore brings its own keys, and can happen until there is an owner. So until then the keys are
 * read for each call, and from then on once in the life of the process.
 */
export async function currentServices(): Promise<Services> {
  if (kept) return kept;
  const [keys, senders, mayKeep] = await Promise.all([
    parameters.readKeys(variable('MAGPIE_KEYS_PARAMETER')),
    loadSenders(),
    isInUse(store),
  ]);
  const services = createServices({
    features: FEATURES,
    store,
    keys,
    senders,
    logger,
    clock: () => Date.now(),
    settings: {
      address: variable('MAGPIE_PUBLIC_URL'),
      loopbackOnly: false,
      openSignUp: process.env.MAGPIE_OPEN_SIGN_UP === 'true',
      pushOrigins: process.env.MAGPIE_PUSH_ORIGINS?.split(',') ?? [],
      release: variable('MAGPIE_RELEASE'),
    },
  });
  if (mayKeep) kept = services;
  return services;
}

async function loadSenders(): Promise<Senders> {
  const { MAGPIE_MAIL_FROM: mailFrom, MAGPIE_SMTP_PARAMETER: smtp } = process.env;
  if (smtp) return createSenders({ mailFrom, smtpUrl: await parameters.read(smtp) });
  return createSenders(mailFrom ? { ses: { from: mailFrom } } : {});
}
