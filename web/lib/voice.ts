import { createSignal } from 'solid-js';
import { actingId } from './api';
import { me } from './session';
import { remember, remembered } from './storage';
import { language } from './words';

const [changes, setChanges] = createSignal(0);
let audio: AudioContext | undefined;
/** What was to be said before the first tap, when a browser may refuse to speak. */
let unsaid: string[] | null = [];
let spokenOn: string | undefined;
let hasSpokenInTap = false;
/** Safari before 27 can lose a sentence that follows a `cancel()` at once (WebKit bug 191745), so those wait here. */
let held: SpeechSynthesisUtterance[] | null = null;
const AFTER_CANCEL = 250;

/** Whether the player has everything read to them. Others have their own screen reader, or read. */
export function isSpokenTo(): boolean {
  return Boolean(me()?.child || me()?.comfort);
}

export function isSoundOn(): boolean {
  changes();
  return remembered(`sound.${actingId()}`) !== 'off';
}

export function toggleSound(): void {
  remember(`sound.${actingId()}`, isSoundOn() ? 'off' : 'on');
  setChanges((count) => count + 1);
  hush();
  unlockSound();
}

/** For every tap: a browser starts sound and speech only inside one. */
export function unlockSound(): void {
  const missed = unsaid;
  unsaid = null;
  // iOS speaks only once `speak()` has been called inside a tap. An empty text does, and a child may take the device over later.
  if (!hasSpokenInTap && 'speechSynthesis' in window)
    speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  hasSpokenInTap = true;
  if (!isSoundOn()) return;
  void (audio ??= new AudioContext()).resume();
  if (missed?.length) say(missed.join(' '));
}

/** Where tunes are played. There is none before the first tap, or while the sound is off. */
export function loudspeaker(): AudioContext | undefined {
  return isSoundOn() ? audio : undefined;
}

export function hush(): void {
  unsaid &&= [];
  if (!('speechSynthesis' in window)) return;
  if (held) held = [];
  else if (speechSynthesis.speaking || speechSynthesis.pending) {
    held = [];
    setTimeout(() => {
      for (const utterance of held ?? []) speechSynthesis.speak(utterance);
      held = null;
    }, AFTER_CANCEL);
  }
  speechSynthesis.cancel();
}

export function isSpeaking(): boolean {
  return (
    isSpokenTo() &&
    'speechSynthesis' in window &&
    (speechSynthesis.speaking || Boolean(held?.length))
  );
}

/** Reads a text, after whatever is being read. */
export function say(text: string): void {
  if (isSpokenTo()) sayToAnyone(text);
}

/** For what is part of the game, and not a reading of the screen. */
export function sayToAnyone(text: string): void {
  if (!isSoundOn() || !('speechSynthesis' in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language() === 'zh' ? 'zh-CN' : language();
  utterance.rate = 0.9;
  unsaid?.push(text);
  utterance.onstart = () => (unsaid &&= []);
  if (held) held.push(utterance);
  else speechSynthesis.speak(utterance);
}

/** Reads what a screen has to say, in place of whatever is being read. */
export function speak(text: string): void {
  if (!isSpokenTo()) return;
  spokenOn = location.pathname;
  hush();
  say(text);
}

/** Whether this screen has chosen its own words. */
export function speaksForItself(): boolean {
  return spokenOn === location.pathname;
}
