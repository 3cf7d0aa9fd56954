import { writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

interface Service {
  command: string[];
  user: string;
  data: string;
}

interface Manager {
  file: string;
  text: (service: Service) => string;
  /** What the owner runs, since only an administrator may. */
  install: (file: string) => string[];
}

const PLIST = '/Library/LaunchDaemons/family.magpie.plist';

const MANAGERS = {
  systemd: {
    file: 'magpie.service',
    text: ({ command, user }) => `[Unit]
Description=Magpie
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
User=${user}
ExecStart=${command.map(forSystemd).join(' ')}
Restart=always
RestartSec=30
NoNewPrivileges=true

[Install]
WantedBy=multi-user.target
`,
    install: (file) => [
      `sudo install -m 644 ${file} /etc/systemd/system/`,
      'sudo systemctl enable --now magpie',
    ],
  },
  launchd: {
    file: 'family.magpie.plist',
    text: ({ command, user, data }) => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${forLaunchd('family.magpie')}
  <key>UserName</key>${forLaunchd(user)}
  <key>ProgramArguments</key><array>${command.map(forLaunchd).join('')}</array>
  <key>KeepAlive</key><true/>
  <key>ThrottleInterval</key><integer>30</integer>
  <key>StandardErrorPath</key>${forLaunchd(join(data, 'errors.txt'))}
</dict>
</plist>
`,
    install: (file) => [
      `sudo install -m 644 ${file} ${PLIST}`,
      `sudo launchctl bootstrap system ${PLIST}`,
    ],
  },
} satisfies Record<string, Manager>;

export type ServiceKind = keyof typeof MANAGERS;

export const USUAL_SERVICE: Partial<Record<NodeJS.Platform, ServiceKind>> = {
  linux: 'systemd',
  darwin: 'launchd',
};

/** Writes a service file into the data folder, and answers the commands that install it. */
export async function writeService(kind: ServiceKind, folder: string): Promise<string[]> {
  const { file, text, install } = MANAGERS[kind];
  const data = resolve(folder);
  const magpie = fileURLToPath(new URL('magpie.js', import.meta.url));
  const command = [lastingPath(process.execPath), magpie, 'serve', '--data', data];
  await writeFile(join(data, file), text({ command, user: userInfo().username, data }));
  return install(`'${join(data, file).replaceAll("'", "'\\''")}'`);
}

/** Homebrew removes a version's folder at the next upgrade, and keeps a link to the latest under `opt`. */
export function lastingPath(node: string): string {
  return node.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
}

function forSystemd(word: string): string {
  return JSON.stringify(word).replace(/[%$]/g, '$&$&');
}

function forLaunchd(word: string): string {
  return `<string>${word.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</string>`;
}
