import { CloudFormationClient, GetTemplateCommand } from '@aws-sdk/client-cloudformation';
import { SetupFault, type Context } from './settings';

/** The parts of a template in which settings show. */
interface Template {
  Outputs?: { Settings?: { Value: string } };
  Resources?: Record<string, { Type: string; Properties?: Properties }>;
}

interface Properties {
  DistributionConfig?: { Aliases?: string[]; ViewerCertificate?: { AcmCertificateArn?: string } };
  Environment?: { Variables: Record<string, string | undefined> };
  MemorySize?: number;
  Endpoint?: string;
  Budget?: { BudgetLimit: { Amount: number } };
}

/** The settings that a stack was last deployed with. Null if there is no such stack yet. */
export async function deployedSettings(StackName: string): Promise<Context | null> {
  try {
    const { TemplateBody } = await new CloudFormationClient().send(
      new GetTemplateCommand({ StackName }),
    );
    // A stack whose first change set was never carried out has no template.
    return TemplateBody ? settingsIn(JSON.parse(TemplateBody) as Template) : null;
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'ValidationError' && message.includes('does not exist')) return null;
    throw new SetupFault(
      `Could not read the settings of the stack ${StackName}: ${message}\nNothing was changed, since a deploy without them could drop its domain and mail.`,
    );
  }
}

function settingsIn({ Outputs, Resources = {} }: Template): Context {
  if (Outputs?.Settings) return JSON.parse(Outputs.Settings.Value) as Context;

  // Version 1.0.0 wrote no such output, but each of its settings shows in a resource.
  const resource = (type: string, prefix: string): Properties | undefined =>
    Object.entries(Resources).find(
      ([id, { Type }]) => Type === `AWS::${type}` && id.startsWith(prefix),
    )?.[1].Properties;
  const site = resource('CloudFront::Distribution', 'Site')?.DistributionConfig;
  const api = resource('Lambda::Function', 'Api');
  const variables = api?.Environment?.Variables;
  if (!site || !variables?.MAGPIE_TABLE)
    throw new Error("It is not Magpie's. Choose another name with -c stackName=NAME.");
  return {
    domain: site.Aliases?.[0],
    certificateArn: site.ViewerCertificate?.AcmCertificateArn,
    mailFrom: variables.MAGPIE_MAIL_FROM,
    mailBy: variables.MAGPIE_SMTP_PARAMETER && 'smtp',
    alarmEmail: resource('SNS::Subscription', 'Alarms')?.Endpoint,
    monthlyBudget: resource('Budgets::Budget', 'Alarms')?.Budget?.BudgetLimit.Amount,
    apiMemory: api?.MemorySize,
    openSignUp: variables.MAGPIE_OPEN_SIGN_UP,
    pushOrigins: variables.MAGPIE_PUSH_ORIGINS,
  };
}
