import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

function findBrowser(): string | undefined {
  const chosen = process.env.MAGPIE_BROWSER;
  if (chosen && !existsSync(chosen))
    throw new Error(`MAGPIE_BROWSER names ${chosen}, which does not exist.`);
  return (
    chosen ||
    [...COMMANDS.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

/** The path of a Chrome or Chromium, which is installed if none is found. */
export function ensureBrowser(): string {
  if (!findBrowser()) {
    const mayUseApt = process.getuid?.() === 0 && onPath('apt-get').some(existsSync);
    const install = mayUseApt
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
      : 'playwright install chromium';
    console.log(`No Chrome or Chromium was found. Running: ${install}`);
    execSync(install, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
  const found = findBrowser();
  if (!found) throw new Error('Install Chrome or Chromium, or give its path in MAGPIE_BROWSER.');
  return found;
}

/** This takes the place of Playwright's own list. The last three are pages that every new window would load. */
const DISABLED_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** Keeps the browser from calling home. */
export const BROWSER_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];
