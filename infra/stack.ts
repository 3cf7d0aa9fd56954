import { CfnOutput, Stack, type App } from 'aws-cdk-lib';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asciiJson } from '../shared/kernel/json';
import { Alarms } from './alarms';
import { Api } from './api';
import type { Bundles } from './bundle';
import { Data } from './data';
import { Keys } from './keys';
import { gatherDeploymentLogs, monthOfLogs } from './logs';
import { Mail } from './mail';
import type { Settings } from './settings';
import { Site } from './site';
import { Worker } from './worker';

export interface Artifacts {
  bundles: Bundles;
  /** The folder of the built client. */
  site: string;
}

/** The ids of these constructs name what is deployed: changing `Data` or its table's would start an empty one. */
export class MagpieStack extends Stack {
  constructor(app: App, settings: Settings, { bundles, site: folder }: Artifacts) {
    super(app, settings.stackName, { description: 'Magpie: memory games for families' });

    const logs = monthOfLogs(this, 'Logs');
    const deploymentLogs = monthOfLogs(this, 'DeploymentLogs');
    const data = new Data(this, 'Data');
    const keys = new Keys(this, 'Keys', { code: bundles.keys, logs: deploymentLogs });
    const mail = new Mail(this, 'Mail', settings);

    // The site needs only the gateway's name, and the functions the site's, so nothing is circular.
    const api = new Api(this, 'Api');
    const site = new Site(this, 'Site', { settings, apiHost: api.host });

    const environment = {
      MAGPIE_TABLE: data.table.tableName,
      MAGPIE_KEYS_PARAMETER: keys.parameterName,
      MAGPIE_PUBLIC_URL: site.address,
      MAGPIE_RELEASE: releaseOf(folder),
      MAGPIE_OPEN_SIGN_UP: String(settings.openSignUp),
      ...(settings.pushOrigins && { MAGPIE_PUSH_ORIGINS: settings.pushOrigins }),
      ...mail.environment,
    };
    const apiFunction = api.serve({
      code: bundles.api,
      logs,
      environment,
      memorySize: settings.apiMemory,
    });
    const worker = new Worker(this, 'Worker', { code: bundles.worker, logs, environment, data });
    for (const handler of [apiFunction, worker.handler]) {
      data.grantItems(handler);
      keys.grantRead(handler);
      mail.grantSettings(handler);
    }
    mail.grantSend(worker.handler);
    site.publish(folder, { after: apiFunction, logs: deploymentLogs });
    new Alarms(this, 'Alarms', { settings, logs, api, worker });
    gatherDeploymentLogs(this, deploymentLogs);

    // The `magpie` command finds an installation by these. None is a secret.
    const outputs = {
      Address: site.address,
      CloudFrontDomain: site.distribution.distributionDomainName,
      TableName: data.table.tableName,
      KeysParameter: keys.parameterName,
      MailFrom: mail.environment.MAGPIE_MAIL_FROM,
      SmtpParameter: mail.environment.MAGPIE_SMTP_PARAMETER,
      // The next deploy starts from these. CloudFormation gives a template back in ASCII only.
      Settings: asciiJson(settings),
    };
    for (const [name, value] of Object.entries(outputs)) {
      if (value) new CfnOutput(this, name, { value });
    }
  }
}

/** A hash of the page, which names every other file by its hash. An open page checks it before it reloads. */
function releaseOf(folder: string): string {
  const page = readFileSync(join(folder, 'index.html'));
  return createHash('sha1').update(page).digest('hex').slice(0, 16);
}
