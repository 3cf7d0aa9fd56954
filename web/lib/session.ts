import { batch, createSignal } from 'solid-js';
import type { Profile, Session } from '../../shared/contract/players';
import { isHelpedBy } from '../../shared/kernel/helpers';
import { actingId, api, setActingId } from './api';
import { remember, remembered } from './storage';
import { useLanguage, visitorLanguage } from './words';

const [known, setSession] = createSignal<Session | null>(null);
const NOBODY: Session = {
  players: [],
  relatives: [],
  openSignUp: false,
  loopbackOnly: false,
  publicUrl: null,
  backupDays: 0,
  pushKey: '',
};

export function isSessionKnown(): boolean {
  return known() !== null;
}

export function session(): Session {
  return known() ?? NOBODY;
}

/** Everyone that this device may act for: its players, then their relatives. */
export function household(): Profile[] {
  const { players, relatives } = session();
  return [
    ...players,
    ...relatives.filter((relative) => !players.some(({ id }) => id === relative.id)),
  ];
}

/** The player at the screen. */
export function me(): Profile | undefined {
  return household().find(({ id }) => id === actingId());
}

/** Whether a player plays on this device: signed in here, or a child in the care of someone who is. */
export function playsHere(playerId: string | null): boolean {
  const { players, relatives } = session();
  return [...players, ...relatives.filter(({ child }) => child)].some(({ id }) => id === playerId);
}

/** Whichever of a relative's helpers is signed in on this device. */
export function helperHere(relative: Profile | undefined): Session['players'][number] | undefined {
  return session().players.find(({ id }) => isHelpedBy(relative, id));
}

/** Reads the session again: after signing in or out, or changing a profile. `playerId` then acts, if they may. */
export async function refreshSession(playerId?: string): Promise<void> {
  const next = await api('GET /api/session', { as: null });
  const everyone = [...next.players, ...next.relatives];
  const acting =
    [playerId, actingId(), remembered('player')].flatMap(
      (id) => everyone.find((it) => it.id === id) ?? [],
    )[0] ?? everyone[0];
  await useLanguage(acting?.language ?? visitorLanguage()).catch(() => {});
  batch(() => {
    setSession(next);
    setActingId(acting?.id ?? null);
  });
  if (acting) rememberActing(acting);

  // Quiet hours wait for a time zone, and a player who signed up by other means has given none.
  const [only, ...others] = next.players;
  if (only?.timeZone === null && others.length === 0) {
    void api('PATCH /api/me', { body: { timeZone: deviceTimeZone() }, as: only.id }).catch(
      () => {},
    );
  }
}

function rememberActing({ id, child }: Profile): void {
  remember('player', id);
  if (child) remember('childWasHere', 'yes');
}

export function actAs(playerId: string): void {
  const player = household().find(({ id }) => id === playerId);
  if (!player) return;
  setActingId(playerId);
  rememberActing(player);
  void useLanguage(player.language).catch(() => {});
}

export function deviceTimeZone(): string | undefined {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone === 'Etc/Unknown' ? undefined : timeZone;
}

/** The address of a page, as others should be given it. */
export function publicLink(path: string): string {
  return `${session().publicUrl ?? location.origin}${path}`;
}
