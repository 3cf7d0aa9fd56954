import { confirm, isCancel, password, select, text } from '@clack/prompts';
import { UserError } from '../../hosts/local/user-error';
import { originOf } from '../installation/server-options';
import type { Saved } from '../installation/settings';
import { USUAL_SERVICE, type ServiceKind } from './service';

async function answer<Value>(asked: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await asked;
  if (isCancel(value)) throw new UserError('Setup was stopped.');
  return value as Exclude<Value, symbol>;
}

export function yesOrNo(message: string, initialValue: boolean): Promise<boolean> {
  return answer(confirm({ message, initialValue }));
}

async function line(message: string, initialValue?: string, fault = faultOfBlank): Promise<string> {
  return (
    await answer(text({ message, initialValue, validate: (it = '') => fault(it.trim()) }))
  ).trim();
}

function faultOfBlank(typed: string): string | undefined {
  return typed ? undefined : 'This needs an answer.';
}

function faultOfAddress(typed: string): string | undefined {
  try {
    return void originOf('public-url', typed);
  } catch {
    return 'Give an address with no path, such as https://magpie.example.org';
  }
}

export async function askAddress({ publicUrl, host }: Saved): Promise<Saved> {
  const reach = await answer(
    select({
      message: 'Who should be able to open Magpie?',
      initialValue: publicUrl ? 'anywhere' : host ? 'network' : 'computer',
      options: [
        { value: 'computer', label: 'Only this computer' },
        { value: 'network', label: 'Everyone on my Wi-Fi' },
        { value: 'anywhere', label: 'Family anywhere', hint: 'start your tunnel or proxy first' },
      ],
    }),
  );
  if (reach !== 'anywhere')
    return { publicUrl: '', host: reach === 'network' ? host || '0.0.0.0' : '' };
  return { publicUrl: await line('Which https address leads here?', publicUrl, faultOfAddress) };
}

export async function askMail({ smtpUrl, mailFrom }: Saved): Promise<Saved> {
  if (smtpUrl && (await yesOrNo(`Keep sending e-mail through ${new URL(smtpUrl).host}?`, true)))
    return {};
  if (!(await yesOrNo('Should Magpie send e-mail? It needs a mail account.', Boolean(smtpUrl))))
    return { smtpUrl: '', mailFrom: '' };

  const server = await line('Its mail server, such as smtp.example.org:465', '', (typed) =>
    /^[^\s/@]+$/.test(typed) && URL.canParse(`smtp://${typed}`)
      ? undefined
      : 'Give a name, and perhaps a port.',
  );
  const user = await line('Its user name');
  const secret = await answer(
    password({ message: 'Its password. Many accounts need an app password' }),
  );
  const from = await line('The address to send from', mailFrom || (user.includes('@') ? user : ''));
  // Port 465 speaks TLS from the start, and the others turn to it.
  const scheme = ['', '465'].includes(new URL(`smtp://${server}`).port) ? 'smtps' : 'smtp';
  return {
    smtpUrl: `${scheme}://${encodeURIComponent(user)}:${encodeURIComponent(secret)}@${server}`,
    mailFrom: from,
  };
}

export async function askBackups(folder: string): Promise<Saved> {
  const backups = await line('Where should the daily backups go? Another disk is safest', folder);
  return backups === folder ? {} : { backups };
}

export async function askService(): Promise<ServiceKind | 'none'> {
  const kind = USUAL_SERVICE[process.platform];
  return kind && (await yesOrNo('Write a service file that starts Magpie at boot?', true))
    ? kind
    : 'none';
}
