import { once } from 'node:events';
import { createServer, request as forward, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import pLimit from 'p-limit';
import { dynamoStore } from '../../../functions/platform/store/dynamodb';
import { clientAt, createTable, startDynalite } from '../../support/dynamodb';
import { parseMail, type Received } from '../../support/smtp';
import { IS_ON_MOTO, startMoto } from './moto';
import { ACCOUNT, arn, REGION } from './template';

export interface Call {
  /** The access key that signed it. */
  by: string;
  action: string;
  resource: string;
  input?: Record<string, unknown>;
  /** A mail's sender. */
  from?: string;
}

export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function close(server: Server) {
  const closed = new Promise((done) => server.close(done));
  server.closeAllConnections();
  await closed;
}

const failure = (__type: string, message = __type, status = 400) => [status, { __type, message }];
const xml = (action: string, body: string) => [
  200,
  `<${action}Response><${action}Result>${body}</${action}Result></${action}Response>`,
];
const xmlFailure = (status: number, code: string, message: string) => [
  status,
  `<ErrorResponse><Error><Code>${code}</Code><Message>${message}</Message></Error></ErrorResponse>`,
];
const mailIn = ({ Content, Destination }) =>
  parseMail(Buffer.from(Content.Raw.Data, 'base64'), Destination.ToAddresses);

/**
 * One loopback address that speaks the wire protocols of DynamoDB (dynalite with a stream added, or moto),
 * SSM, SES, STS, CloudFormation and Free Tier, for the real SDK to talk to. It records each call.
 */
export async function startAws() {
  const moto = IS_ON_MOTO ? await startMoto() : null;
  const database = moto ?? (await startDynalite());
  const client = clientAt(database);
  const existing = new Set<string>();
  let sequence = 0;
  // moto's conditional writes are not atomic between its threads.
  const inTurn = pLimit(moto ? 1 : Infinity);

  function record(NewImage, Keys = { pk: NewImage.pk, sk: NewImage.sk }) {
    const id = `${Keys.pk.S} ${Keys.sk.S}`;
    const eventName = !NewImage ? 'REMOVE' : existing.has(id) ? 'MODIFY' : 'INSERT';
    existing[NewImage ? 'add' : 'delete'](id);
    const dynamodb = { Keys, NewImage, SequenceNumber: String(++sequence) };
    aws.stream.push({ eventName, eventSource: 'aws:dynamodb', dynamodb });
  }

  async function dynamo(operation: string, input, headers) {
    const { 'content-length': length, ...rest } = headers;
    const sent = forward(database.endpoint, { method: 'POST', headers: rest }).end(
      JSON.stringify(input),
    );
    const [response] = await once(sent, 'response');
    const output = JSON.parse(await text(response));
    if (response.statusCode !== 200) return [response.statusCode, output];

    if (moto) aws.stream.push(...(await moto.newRecords()));
    else if (operation === 'PutItem') record(input.Item);
    else if (operation === 'DeleteItem') record(undefined, input.Key);
    return [200, output];
  }

  function ssm(operation: string, { Name, Value, Type, Overwrite, WithDecryption }) {
    const known = aws.parameters.get(Name);
    if (operation === 'PutParameter') {
      if (known && !Overwrite) return failure('ParameterAlreadyExists');
      aws.parameters.set(Name, { Value, Type });
      return [200, { Version: 1 }];
    }
    if (!known) return failure('ParameterNotFound');
    const isSealed = known.Type === 'SecureString' && !WithDecryption;
    return [200, { Parameter: { Name, ...known, ...(isSealed && { Value: 'AQICAH' }) } }];
  }

  async function ses(path: string, input) {
    if (path.endsWith('/account'))
      return [200, { SendingEnabled: true, ProductionAccessEnabled: !aws.ses.sandboxed }];
    if (path.includes('/identities/')) {
      return aws.ses.verified.includes(decodeURIComponent(path.split('/').at(-1)!))
        ? [200, { VerifiedForSendingStatus: true }]
        : failure('NotFoundException', 'No such identity', 404);
    }
    aws.ses.mails.push(await mailIn(input));
    return [200, { MessageId: 'sent' }];
  }

  /** Newest first, two to a page. */
  function eventsFrom(start: number) {
    const members = aws.events
      .toReversed()
      .slice(start, start + 2)
      .map(
        ([id, status, reason]) =>
          `<member><LogicalResourceId>${id}</LogicalResourceId><ResourceStatus>${status}</ResourceStatus><ResourceStatusReason>${reason}</ResourceStatusReason></member>`,
      );
    const next = start + 2 < aws.events.length ? `<NextToken>${start + 2}</NextToken>` : '';
    return xml('DescribeStackEvents', `<StackEvents>${members.join('')}</StackEvents>${next}`);
  }

  function templateOf(stack: string) {
    if (!aws.mayReadTemplates) return xmlFailure(403, 'AccessDenied', 'Not allowed');
    const template = aws.templates.get(stack);
    if (template === undefined)
      return xmlFailure(400, 'ValidationError', `Stack with id ${stack} does not exist`);
    const body = template
      .replace(/[\u0080-\uffff]/g, '?')
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;');
    return xml('GetTemplate', `<TemplateBody>${body}</TemplateBody>`);
  }

  function query(by: string, form: URLSearchParams) {
    if (by === 'expired') return xmlFailure(403, 'ExpiredToken', 'The security token is expired');
    if (form.get('Action') === 'GetCallerIdentity')
      return xml('GetCallerIdentity', `<Account>${ACCOUNT}</Account>`);
    if (form.get('Action') === 'DescribeType')
      return aws.hasHttpApi
        ? xml('DescribeType', '')
        : xmlFailure(404, 'TypeNotFoundException', 'No');
    if (form.get('Action') === 'DescribeStackEvents')
      return eventsFrom(Number(form.get('NextToken')));
    if (form.get('Action') === 'GetTemplate') return templateOf(form.get('StackName')!);
    const outputs = aws.stacks.get(form.get('StackName')!);
    if (!outputs) return xmlFailure(400, 'ValidationError', 'Stack does not exist');
    const members = Object.entries(outputs).map(
      ([key, value]) =>
        `<member><OutputKey>${key}</OutputKey><OutputValue>${value}</OutputValue></member>`,
    );
    return xml(
      'DescribeStacks',
      `<Stacks><member><Outputs>${members.join('')}</Outputs></member></Stacks>`,
    );
  }

  async function answer({ headers, url }, body: string) {
    const [, by, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)/.exec(headers.authorization)!;
    if (['sts', 'cloudformation'].includes(service)) return query(by, new URLSearchParams(body));

    const input = JSON.parse(body || '{}');
    const operation = headers['x-amz-target']?.split('.')[1] ?? (input.Content ? 'SendEmail' : url);
    const table = input.TableName ?? Object.keys(input.RequestItems ?? {})[0];
    const from = input.Content && (await mailIn(input)).from;
    const resource = {
      dynamodb: `table/${table}${input.IndexName ? `/index/${input.IndexName}` : ''}`,
      ssm: `parameter${input.Name}`,
      ses: `identity/${from}`,
    }[service];
    const call = {
      by,
      action: `${service}:${operation}`,
      resource: arn(service, resource),
      input,
      from,
    };
    aws.calls.push(call);
    if (await aws.refuses(call)) return failure('AccessDeniedException', 'Not allowed');
    if (service === 'dynamodb') return inTurn(() => dynamo(operation, input, headers));
    if (service === 'freetier')
      return aws.plan ? [200, aws.plan] : failure('ResourceNotFoundException');
    return service === 'ssm' ? ssm(operation, input) : ses(url, input);
  }

  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const [status, body] = await answer(request, await text(request));
    const isXml = typeof body === 'string';
    response.writeHead(status, { 'Content-Type': isXml ? 'text/xml' : 'application/json' });
    response.end(isXml ? body : JSON.stringify(body));
  });
  const url = await listen(server);

  const aws = {
    calls: [] as Call[],
    /** Every change to a table, unfiltered. */
    stream: [] as { eventName: string; eventSource: string; dynamodb }[],
    parameters: new Map<string, { Value: string; Type: string }>(),
    /** The outputs of each stack. */
    stacks: new Map<string, Record<string, string>>(),
    templates: new Map<string, string>(),
    mayReadTemplates: true,
    /** Of any stack, oldest first. */
    events: [] as [id: string, status: string, reason: string][],
    hasHttpApi: true,
    plan: undefined as object | undefined,
    ses: { sandboxed: true, verified: [] as string[], mails: [] as Received[] },
    refuses: (() => false) as (call: Call) => boolean | Promise<boolean>,

    /** Variables under which the SDK reaches this and nothing else, and reads no profile. */
    environment: (accessKeyId = 'operator') => ({
      AWS_ENDPOINT_URL: url,
      AWS_REGION: REGION,
      AWS_ACCESS_KEY_ID: accessKeyId,
      AWS_SECRET_ACCESS_KEY: 'test',
      AWS_PROFILE: '',
      AWS_DEFAULT_REGION: '',
      AWS_CONFIG_FILE: 'no-such-file',
      AWS_SHARED_CREDENTIALS_FILE: 'no-such-file',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    }),

    /** Answers a store on the new table, whose calls are not recorded. */
    async createTable(TableName: string, definition) {
      const { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode } = definition;
      const shape = { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode };
      const stream = moto && {
        StreamSpecification: { StreamEnabled: true, ...definition.StreamSpecification },
      };
      await createTable(client, TableName, { ...shape, ...stream });
      await moto?.follow(TableName);
      return dynamoStore(client, TableName);
    },

    async stop() {
      client.destroy();
      await close(server);
      await database.stop();
    },
  };
  return aws;
}

export type Aws = Awaited<ReturnType<typeof startAws>>;
