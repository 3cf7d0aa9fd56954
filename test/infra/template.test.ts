import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { Bucket } from 'aws-cdk-lib/aws-s3';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CACHE_CONTROL, SECURITY_HEADERS } from '../../functions/platform/http/headers';
import { createApp } from '../../infra/app';
import { ADDRESS_MARKER, pageFor } from '../../shared/kernel/previews';
import { TABLE_SHAPE } from '../support/dynamodb';
import { scratchFolder } from '../support/magpie';
import { arn, readTemplate, SITE_HOST, type Template } from './support/template';

const EVERY_OPTION = {
  stackName: 'Family',
  domain: 'magpie.family.test',
  certificateArn: 'arn:aws:acm:us-east-1:111122223333:certificate/abc',
  mailFrom: 'magpie@family.test',
  mailBy: 'smtp',
  alarmEmail: 'ada@family.test',
  monthlyBudget: 5,
  apiMemory: 1769,
  openSignUp: true,
};
let folder: string, plain: Template, full: Template;

// The template does not depend on what the bundles hold, and bundles.test.ts runs the real ones.
function appWith(context, name: string) {
  const site = join(folder, 'files');
  const bundles = { api: site, worker: site, keys: site };
  return createApp(context, { bundles, site }, join(folder, name));
}

beforeAll(async () => {
  folder = await scratchFolder();
  mkdirSync(join(folder, 'files'));
  writeFileSync(join(folder, 'files', 'index.html'), '<!doctype html>');
  plain = readTemplate(appWith({}, 'plain').synth().directory);
  full = readTemplate(appWith(EVERY_OPTION, 'full').synth().directory, 'Family');
});
afterAll(() => rmSync(folder, { recursive: true }));

const siteOf = (template: Template) =>
  template.one('CloudFront::Distribution').Properties.DistributionConfig;
const variablesOf = (template: Template, name: string) =>
  template.one('Lambda::Function', name).Properties.Environment.Variables;

test("a finding of cdk-nag or of the CDK's own rules fails the synthesis", () => {
  const app = appWith({}, 'careless');
  const bucket = new Bucket(app.node.findChild('Magpie'), 'Careless');
  bucket.node.defaultChild.addPropertyOverride('NoSuchProperty', true);
  expect(() => app.synth()).toThrow(/(?=.*NoSuchProperty)(?=.*AwsSolutions-S10)/s);
});

test('no resource depends on itself, and each waits for what it needs', () => {
  for (const { raw, one } of [plain, full]) {
    const ids = Object.keys(raw.Resources);
    const needs = new Map<string, Set<string>>();
    function needsOf(id: string, path: string[] = []): Set<string> {
      expect(path).not.toContain(id);
      if (!needs.has(id)) {
        const text = JSON.stringify(raw.Resources[id]);
        const named = ids.filter((it) => it !== id && text.includes(`"${it}"`));
        needs.set(id, new Set(named.flatMap((it) => [it, ...needsOf(it, [...path, id])])));
      }
      return needs.get(id)!;
    }
    for (const id of ids) needsOf(id);

    const trigger = one('Trigger').id;
    const api = one('Lambda::Function', 'Api').id;
    expect(needsOf(trigger)).toContain(one('IAM::Policy', 'Keys').id);
    expect(needsOf(api)).toContain(trigger);
    expect(needsOf(one('Lambda::Function', 'Worker').id)).toContain(trigger);
    const page = needsOf(one('CDKBucketDeployment', 'SitePage').id);
    expect(page).toContain(one('CDKBucketDeployment', 'SiteAssets').id);
    expect(page).toContain(api);
  }
});

describe('the table', () => {
  test('is protected, outlives the stack, and keeps the id that names it in deployed stacks', () => {
    expect(plain.one('DynamoDB::Table')).toMatchObject({
      id: 'DataTableFDBAD0F2',
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        BillingMode: 'PAY_PER_REQUEST',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        StreamSpecification: { StreamViewType: 'NEW_IMAGE' },
        TimeToLiveSpecification: { AttributeName: 'expires', Enabled: true },
      },
    });
  });

  test('has the keys and index of the one that the tests use', () => {
    const { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes } =
      plain.one('DynamoDB::Table').Properties;
    expect(TABLE_SHAPE).toMatchObject({ KeySchema, AttributeDefinitions, GlobalSecondaryIndexes });
  });
});

describe('the functions', () => {
  test('may do only what they need', () => {
    const actionsOf = (name: string) =>
      plain
        .grantsOf(name)
        .map(({ action }) => action.split(':')[1])
        .sort()
        .join(' ');
    expect(actionsOf('Keys')).toBe('CreateLogStream PutLogEvents PutParameter');
    expect(actionsOf('Api')).toBe(
      'BatchGetItem CreateLogStream DeleteItem GetItem GetParameter PutItem PutLogEvents Query',
    );
    const wild = ['Keys', 'Api', 'Worker']
      .flatMap(plain.grantsOf)
      .filter(({ action, resource }) => `${action}${resource}`.includes('*'));
    expect(wild.map(({ action }) => action)).toEqual(['dynamodb:ListStreams']);
    for (const name of ['Keys', 'Api', 'Worker'])
      expect(plain.one('IAM::Role', name).Properties.ManagedPolicyArns).toBeUndefined();
  });

  test("run on Node 24 and arm64, and all logs, the CDK's too, are kept for a month", () => {
    for (const name of ['Keys', 'Api', 'Worker']) {
      const { Runtime, Architectures } = plain.one('Lambda::Function', name).Properties;
      expect([Runtime, Architectures]).toEqual(['nodejs24.x', ['arm64']]);
    }
    const groups = plain.all('Logs::LogGroup');
    expect(groups.map(({ Properties }) => Properties.RetentionInDays)).toEqual([30, 30, 30]);
    for (const { Properties } of plain.all('Lambda::Function'))
      expect(groups.map(({ id }) => id)).toContain(Properties.LoggingConfig.LogGroup);
  });

  test("ask for no more memory than a new account allows, the CDK's too, unless told to", () => {
    const above512 = (template: Template) =>
      template
        .all('Lambda::Function')
        .filter(({ Properties }) => Properties.MemorySize > 512)
        .map(({ id, Properties }) => [id, Properties.MemorySize]);
    expect(above512(plain)).toEqual([]);
    expect(above512(full)).toEqual([[full.one('Lambda::Function', 'Api').id, 1769]]);
  });

  test('the API is throttled, and its access log holds no path or address', () => {
    const { DefaultRouteSettings, AccessLogSettings } = plain.one('ApiGatewayV2::Stage').Properties;
    expect(DefaultRouteSettings).toEqual({ ThrottlingRateLimit: 50, ThrottlingBurstLimit: 100 });
    expect(AccessLogSettings.Format).not.toMatch(/path|identity/i);
    expect(plain.one('ApiGatewayV2::Route').Properties.RouteKey).toBe('ANY /api/{proxy+}');
    expect(plain.one('ApiGatewayV2::Integration').Properties.PayloadFormatVersion).toBe('2.0');
  });

  test('the worker is fed by the stream, with bounded retries, and by the clock', () => {
    expect(plain.one('Lambda::EventSourceMapping').Properties).toMatchObject({
      StartingPosition: 'TRIM_HORIZON',
      MaximumRetryAttempts: 2,
      FunctionResponseTypes: ['ReportBatchItemFailures'],
      DestinationConfig: { OnFailure: { Destination: `${plain.one('SQS::Queue').id}.Arn` } },
    });
    expect(plain.one('Events::Rule').Properties).toMatchObject({
      ScheduleExpression: 'rate(1 minute)',
      Targets: [{ Arn: `${plain.one('Lambda::Function', 'Worker').id}.Arn` }],
    });
  });
});

describe('the site', () => {
  test('passes /api/* through uncached, with no error page in the way', () => {
    const { CacheBehaviors, Origins, CustomErrorResponses } = siteOf(plain);
    const gateway = `${plain.one('ApiGatewayV2::Api').id}.execute-api.eu-west-1.amazonaws.com`;
    expect(CacheBehaviors).toEqual([
      {
        PathPattern: '/api/*',
        TargetOriginId: Origins.find(({ DomainName }) => DomainName === gateway).Id,
        AllowedMethods: ['GET', 'HEAD', 'OPTIONS', 'PUT', 'PATCH', 'POST', 'DELETE'],
        // AWS's own CachingDisabled and AllViewerExceptHostHeader.
        CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
        OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
        ResponseHeadersPolicyId: siteOf(plain).DefaultCacheBehavior.ResponseHeadersPolicyId,
        ViewerProtocolPolicy: 'https-only',
        Compress: true,
      },
    ]);
    expect(CustomErrorResponses).toBeUndefined();
  });

  test.each([
    ['/', '/index.html'],
    ['/settings', '/index.html'],
    ['/games/3f2a', '/previews/game.en.html'],
    ['/games/3f2a/replay?l=zh', '/previews/replay.zh.html'],
    ['/enter/games/3f2a/?l=xx', '/previews/sign-in.en.html'],
    ['/v1.0/apiary', '/index.html'],
    ['/sw.js', '/sw.js'],
    ['/assets/index-abc.js', '/assets/index-abc.js'],
    ['/assets/gone', '/assets/gone'],
    ['/api/games/3f2a', '/api/games/3f2a'],
  ])('serves %s from %s', (address, file) => {
    const [uri, value] = address.split('?l=');
    const { id, Properties } = plain.one('CloudFront::Function');
    expect(siteOf(plain).DefaultCacheBehavior.FunctionAssociations).toEqual([
      { EventType: 'viewer-request', FunctionARN: `${id}.FunctionARN` },
    ]);
    const event = { request: { uri, querystring: value ? { l: { value } } : {} } };
    if (file.endsWith('.html')) expect(pageFor(uri, value)).toBe(file);
    expect(runInNewContext(`${Properties.FunctionCode}; handler(event)`, { event }).uri).toBe(file);
  });

  test('writes its own address into the previews of links', () => {
    expect(
      plain
        .all('CDKBucketDeployment')
        .flatMap(({ Properties }) => Properties.SourceMarkers ?? [])
        .flatMap(Object.keys),
    ).toEqual([ADDRESS_MARKER]);
  });

  test('sends the same security headers as magpie serve', () => {
    const { SecurityHeadersConfig: known, CustomHeadersConfig: custom } = plain.one(
      'CloudFront::ResponseHeadersPolicy',
    ).Properties.ResponseHeadersPolicyConfig;
    expect({
      'Content-Security-Policy': known.ContentSecurityPolicy.ContentSecurityPolicy,
      'Referrer-Policy': known.ReferrerPolicy.ReferrerPolicy,
      'X-Frame-Options': known.FrameOptions.FrameOption,
      'X-Content-Type-Options': known.ContentTypeOptions && 'nosniff',
      ...Object.fromEntries(custom.Items.map(({ Header, Value }) => [Header, Value])),
    }).toEqual(SECURITY_HEADERS);
  });

  test('keeps old assets for ever, and has everything else checked on each use', () => {
    const uploads = plain
      .all('CDKBucketDeployment')
      .map(({ Properties: it }) => [
        it.Prune,
        it.Exclude,
        it.Include,
        it.SystemMetadata['cache-control'],
      ]);
    expect(uploads).toEqual([
      [false, ['*'], ['assets/*'], CACHE_CONTROL.hashed],
      [false, ['assets/*'], undefined, CACHE_CONTROL.other],
    ]);
  });

  test('has a private bucket, which CloudFront may list so that a missing file is a 404', () => {
    const blocks = plain.one('S3::Bucket').Properties.PublicAccessBlockConfiguration;
    expect(Object.values(blocks)).toEqual([true, true, true, true]);
    const { Statement } = plain.one('S3::BucketPolicy').Properties.PolicyDocument;
    const { Action, Condition } = Statement.find(({ Principal }) => Principal.Service);
    expect(Action).toEqual(['s3:GetObject', 's3:ListBucket']);
    expect(Condition.StringEquals['AWS:SourceArn']).toContain(plain.one('Distribution').id);
  });
});

describe('the options', () => {
  test('are all off by default', () => {
    expect([...plain.all('SNS::Topic'), ...plain.all('Budgets::Budget')]).toEqual([]);
    expect(plain.text).not.toMatch(/ses:|MAGPIE_MAIL|smtp/);
    expect(variablesOf(plain, 'Api')).toMatchObject({
      MAGPIE_PUBLIC_URL: `https://${SITE_HOST}`,
      MAGPIE_OPEN_SIGN_UP: 'false',
    });
  });

  test('a domain becomes the address, and the mail server is a secret parameter', () => {
    expect(siteOf(full).Aliases).toEqual(['magpie.family.test']);
    expect(full.outputs.Address).toBe('https://magpie.family.test');
    expect(variablesOf(full, 'Worker')).toMatchObject({
      MAGPIE_PUBLIC_URL: 'https://magpie.family.test',
      MAGPIE_SMTP_PARAMETER: '/magpie/Family/smtp-url',
      MAGPIE_OPEN_SIGN_UP: 'true',
    });
    const resource = arn('ssm', 'parameter/magpie/Family/smtp-url');
    for (const name of ['Api', 'Worker'])
      expect(full.allows(name, { action: 'ssm:GetParameter', resource })).toBe(true);
    expect(full.text).not.toContain('ses:');
  });

  test('the budget is made only in a region that has budgets', () => {
    const condition = JSON.stringify(full.raw.Conditions[full.one('Budgets::Budget').Condition]);
    expect(condition).toContain('{"Fn::Equals":[{"Ref":"AWS::Region"},"eu-west-1"]}');
    expect(condition).not.toContain('eu-north-1');
  });

  test('every alarm, and the budget, reaches the alarm address', () => {
    const topic = full.one('SNS::Topic').id;
    const alarms = full
      .all('CloudWatch::Alarm')
      .map(({ Properties: it }) => [it.MetricName, it.AlarmActions]);
    const watched = [
      'Errors',
      '5xx',
      'Errors',
      'ApproximateNumberOfMessagesVisible',
      'OverdueSeconds',
    ];
    expect(alarms).toEqual(watched.map((metric) => [metric, [topic]]));
    expect(full.one('SNS::Subscription').Properties.Endpoint).toBe('ada@family.test');
    expect(full.one('SNS::TopicPolicy').Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: 'Allow',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
      }),
    );
    const { Budget, NotificationsWithSubscribers } = full.one('Budgets::Budget').Properties;
    expect(Budget.BudgetLimit).toEqual({ Amount: 5, Unit: 'USD' });
    expect(NotificationsWithSubscribers[0].Subscribers[0].Address).toBe('ada@family.test');
  });
});
