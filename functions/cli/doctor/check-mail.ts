import { GetEmailIdentityCommand, SESv2Client } from '@aws-sdk/client-sesv2';
import { errorCode } from '../../hosts/local/user-error';
import { sesMailer } from '../../platform/senders/ses';
import { smtpMailer } from '../../platform/senders/smtp';
import type { Installation } from '../installation/installation';
import { fault, note, ok, type Finding } from './finding';

export async function checkMail(
  installation: Pick<Installation, 'region' | 'mailSettings'>,
): Promise<Finding[]> {
  const { region } = installation;
  const { smtpUrl, mailFrom } = await installation.mailSettings();
  if (smtpUrl) return [await checkSmtp(smtpUrl)];
  if (region && mailFrom) return checkSes(region, mailFrom);
  const how = region ? 'deploy with -c mailFrom=ADDRESS' : 'run magpie setup';
  return [note(`E-mail is off, so notices go by push only. To turn it on, ${how}.`)];
}

/** Signs in to the mail server, and sends nothing. */
async function checkSmtp(url: string): Promise<Finding> {
  const { host } = new URL(url);
  try {
    await smtpMailer(url, undefined).verify();
    return ok(`The mail server ${host} lets Magpie in.`);
  } catch (error) {
    return fault(`The mail server ${host} ${troubleOf(error as Error)}`);
  }
}

function troubleOf(error: Error): string {
  if (errorCode(error) === 'EAUTH')
    return 'refuses the user or password. Many need an app password, and any @ : / # in it must be percent-encoded.';
  const said = error.message.split('\n')[0];
  return errorCode(error) === 'ETLS'
    ? `did not start TLS (${said}), so no password was sent. Try smtps:// on port 465. On a network that you trust, ?requireTLS=false sends it in clear.`
    : `cannot be reached (${said}). Port 465 needs smtps://, and 587 smtp://.`;
}

async function checkSes(region: string, from: string): Promise<Finding[]> {
  const ses = new SESv2Client({ region });
  const isVerified = (EmailIdentity: string): Promise<boolean> =>
    ses.send(new GetEmailIdentityCommand({ EmailIdentity })).then(
      (identity) => identity.VerifiedForSendingStatus === true,
      (error: Error) => (error.name === 'NotFoundException' ? false : Promise.reject(error)),
    );
  // SES takes a verified domain for all its addresses and subdomains.
  const labels = from.slice(from.indexOf('@') + 1).split('.');
  const domains = labels.slice(1).map((_, index) => labels.slice(index).join('.'));
  let hasDomain = false;
  for (const domain of domains) hasDomain ||= await isVerified(domain);
  const verified = hasDomain || (await isVerified(from));
  const { sandboxed } = await sesMailer(from, { region }).verify();

  const findings = [
    verified
      ? ok(`SES may send from ${from}.`)
      : fault(
          `SES has not verified ${from}. Add it, or its domain, under Identities in the SES console of ${region}.`,
        ),
  ];
  if (!hasDomain) {
    findings.push(
      note(
        `SES cannot sign for ${labels.join('.')}, so its mail fails DMARC, and may be refused or taken for spam. ` +
          `If that domain is yours, verify it in SES. For an address at Gmail, Yahoo or the like, deploy with -c mailBy=smtp.`,
      ),
    );
  }
  if (sandboxed) {
    findings.push(
      note(
        "The account is in the SES sandbox, so mail reaches only verified addresses. Verify each relative's address, or request production access in the SES console.",
      ),
    );
  }
  return findings;
}
