import { CloudFormationClient, DescribeStacksCommand } from '@aws-sdk/client-cloudformation';
import { openParameters } from '../../hosts/lambda/parameters';
import { UserError } from '../../hosts/local/user-error';
import { createClient, dynamoStore } from '../../platform/store/dynamodb';
import { failedDeploy } from './failed-deploy';
import type { Installation } from './installation';

export interface StackChoice {
  stack: string;
  region?: string;
  /** Another table than the stack's: one that it left behind, or one recovered to a point in time. */
  table?: string;
}

type Outputs = Partial<
  Record<'Address' | 'TableName' | 'KeysParameter' | 'MailFrom' | 'SmtpParameter', string>
>;

/** Reaches a deployed stack with the caller's own AWS credentials. */
export async function openStack({ stack, table, ...choice }: StackChoice): Promise<Installation> {
  const cloudFormation = new CloudFormationClient({ region: choice.region });
  const region = await cloudFormation.config.region().catch(() => {
    throw new UserError('No AWS region is chosen. Add --region, or set AWS_REGION.');
  });
  const outputs = await outputsOf(cloudFormation, stack);
  const tableName = table ?? outputs?.TableName;
  if (!tableName) {
    throw new UserError(
      outputs
        ? ((await failedDeploy(stack, region)) ??
            `The stack ${stack} is not Magpie's, or has not finished its first deploy.`)
        : `There is no stack ${stack} in ${region}. Check --stack, --region and AWS_PROFILE.`,
    );
  }
  // A stack that has been removed leaves its keys behind, under this name.
  const { KeysParameter = `/magpie/${stack}/keys`, SmtpParameter, MailFrom } = outputs ?? {};
  const parameters = openParameters(region);
  // A page of a scan is a megabyte, which takes its time on a home connection.
  const client = createClient({
    region,
    maxAttempts: 8,
    requestHandler: {
      connectionTimeout: 10_000,
      requestTimeout: 60_000,
      throwOnRequestTimeout: true,
    },
  });

  return {
    name: table ? `the table ${table}` : `the stack ${stack}`,
    region,
    live: tableName === outputs?.TableName,
    address: outputs?.Address ?? '',
    store: dynamoStore(client, tableName),
    readKeys: () =>
      parameters
        .readKeys(KeysParameter)
        .catch((error: Error) =>
          error.name === 'ParameterNotFound' ? null : Promise.reject(error),
        ),
    writeKeys: (keys) => parameters.writeKeys(KeysParameter, keys, { overwrite: true }),
    mailSettings: async () => ({
      mailFrom: MailFrom,
      smtpUrl: SmtpParameter && (await parameters.read(SmtpParameter)),
    }),
    failedDeploy: () => failedDeploy(stack, region),
    close: () => client.destroy(),
  };
}

/** Null if there is no such stack. */
async function outputsOf(client: CloudFormationClient, StackName: string): Promise<Outputs | null> {
  try {
    const { Stacks } = await client.send(new DescribeStacksCommand({ StackName }));
    const outputs = Stacks?.[0]?.Outputs ?? [];
    return Object.fromEntries(outputs.map((it) => [it.OutputKey ?? '', it.OutputValue] as const));
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'ValidationError') return null;
    throw new UserError(
      `Could not ask AWS about the stack ${StackName}: ${message}\nRun "aws login", "aws sso login" or "aws configure". AWS_PROFILE chooses a profile.`,
    );
  } finally {
    client.destroy();
  }
}
