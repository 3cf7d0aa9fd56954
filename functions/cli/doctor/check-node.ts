import { note, ok, type Finding } from './finding';

/** From the Node.js release schedule. */
const END_OF_LIFE: Record<string, string> = {
  20: '2026-04-30',
  22: '2027-04-30',
  24: '2028-04-30',
};

export function checkNode(version: string, now: number): Finding {
  const end = END_OF_LIFE[parseInt(version)];
  return end && Date.parse(end) < now
    ? note(
        `Node.js ${version} is past its end of life (${end}), and gets no security fixes. Install the current LTS.`,
      )
    : ok(`This is Node.js ${version}.`);
}
