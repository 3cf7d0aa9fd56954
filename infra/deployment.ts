import { keepSmtpUrl, readyAccount } from './account';
import { deployedSettings } from './deployed';
import { parametersOf } from './parameters';
import { BUDGET_REGIONS } from './regions';
import {
  contextOfArguments,
  mergeContexts,
  readContext,
  saveContext,
  settingsOf,
  SetupFault,
  type Context,
} from './settings';

export interface Tools {
  contextFile: string;
  synthesize: (context: Context) => Promise<void>;
  /** Runs a script of Node's on this terminal, and answers whether it succeeded. */
  run: (script: string, args: string[], env: Record<string, string>) => boolean;
  say: (text: string) => void;
}

/** Checks all that it can before it changes anything, deploys, and shows the owner's link. */
export async function deploy(args: string[], tools: Tools): Promise<void> {
  const { contextFile, run, say } = tools;
  const [saved, given] = [readContext(contextFile), contextOfArguments(args)];
  const { stackName } = settingsOf((name) =>
    name === 'stackName' ? (given[name] ?? saved[name]) : undefined,
  );
  const { id, region } = await readyAccount();
  const { context, overruled } = mergeContexts(saved, await deployedSettings(stackName), given);
  const { mailBy, domain, alarmEmail, monthlyBudget } = settingsOf((name) => context[name]);
  // CloudFormation gives back a ? for each letter of an older template that is beyond ASCII.
  const [garbled] = ['mailFrom', 'alarmEmail'].filter((name) =>
    String(context[name]).includes('?'),
  );
  if (garbled)
    throw new SetupFault(
      `The stack's ${garbled} cannot be read back whole. Give it again, with -c ${garbled}=ADDRESS.`,
    );
  for (const name of overruled) {
    say(
      `The stack keeps its own ${name}, not the one in ${contextFile}. To change it, deploy with -c ${name}=${String(saved[name])}`,
    );
  }
  if (mailBy === 'smtp')
    await keepSmtpUrl(parametersOf(stackName).smtpUrl, process.env.MAGPIE_SMTP_URL?.trim());
  // For the stack's name, for a first deploy that fails, and for `npm run synth`, which asks no account.
  saveContext(contextFile, context);

  say(`Deploying the stack ${stackName} to account ${id} in ${region}.`);
  await tools.synthesize(context);
  const env = { AWS_REGION: region, MAGPIE_DATA: '' };
  const cdk = ['deploy', stackName, '--app', 'cdk.out', '--require-approval', 'never'];
  const isDeployed = run('node_modules/aws-cdk/bin/cdk', cdk, env);
  // It knows why a new account's deploy fails, and what will go wrong later with one that did not.
  say('Running magpie doctor.');
  run('dist/magpie.js', ['doctor', '--stack', stackName], env);
  if (!isDeployed)
    throw new SetupFault('The deploy failed. The lines above say why. Mend it, and deploy again.');

  if (monthlyBudget && !BUDGET_REGIONS.includes(region)) {
    say(
      `No budget was made, since CloudFormation has none in ${region}. Make one of $${monthlyBudget} a month under Budgets in the Billing console.`,
    );
  }
  if (domain) say(`Point ${domain} at the CloudFrontDomain above, with a CNAME or alias record.`);
  if (alarmEmail) say(`Alarms reach ${alarmEmail} once the mail from AWS there is confirmed.`);
  say("Magpie is ready. The owner's link signs you in. Keep it to yourself:");
  if (!run('dist/magpie.js', ['owner-link', '--stack', stackName], env))
    throw new SetupFault(
      `Ask for it again with: node dist/magpie.js owner-link --stack ${stackName}`,
    );
}
