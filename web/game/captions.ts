import { placeName } from '../../shared/game/grid';
import type { GameView, Happening, ResultView } from '../../shared/game/schemas';
import type { Picture } from '../../shared/kernel/pictures';
import { asides, headline, tell } from '../../shared/messages/story';
import { nameOf } from '../lib/names';
import { faceName } from '../lib/phrases';
import { voiceIn } from '../lib/story';
import { t } from '../lib/words';
import { TABLE_MODES } from './modes';
import { openCard, type Step } from './steps';

/** What the panel under the table says. */
export interface Caption {
  title: string;
  text?: string;
}

/** Whether the viewer has a seat that takes no more turns in this round. */
export function isSidelined({ you, seats, round }: GameView): boolean {
  return you !== null && (seats[you]?.resigned || round?.contenders?.includes(you) === false);
}

export function seatName(view: GameView, seat: number | null): string {
  return nameOf(view.seats[seat ?? -1]);
}

/** "B3: sock and broom. C1: …", for those who listen. */
export function flipsAloud(
  flips: readonly { position: number; face: readonly Picture[] }[],
  size: number,
): string {
  return flips
    .map(({ position, face }) =>
      t('board.up', { place: placeName(size, position), face: faceName(face) }),
    )
    .join('. ');
}

export function stepCaption(view: GameView, { outcome }: Step): Caption {
  if (outcome.type === 'roundEnded') {
    const result = view.results.find(({ number }) => number === outcome.round);
    return result ? roundCaption(view, result) : { title: '' };
  }
  const name = seatName(view, outcome.seat);
  const who = outcome.seat === view.you ? 'you' : 'other';

  switch (outcome.type) {
    case 'paired':
      return { title: t(`step.paired.${who}`, { name }) };
    case 'mismatched':
      return { title: t(`step.mismatched.${who}`, { name }), text: t('step.remember') };
    case 'stolen':
    case 'askFailed': {
      const values = {
        name,
        from: seatName(view, outcome.from),
        picture: t(`picture.${outcome.picture}`),
      };
      const whom = outcome.from === view.you ? 'fromYou' : who;
      return { title: t(`step.${outcome.type}.${whom}`, values), text: t('step.askedFor', values) };
    }
    case 'turnedBack':
      return { title: t('step.turnedBack') };
    case 'resigned':
      return { title: told(view, { type: 'resigned', why: outcome.cause }, outcome.seat) };
    case 'deadlineMissed':
    case 'endDeclined':
      return {
        title: told(
          view,
          { type: outcome.type === 'endDeclined' ? 'stopDeclined' : 'timedOut' },
          outcome.seat,
        ),
      };
  }
}

function told(view: GameView, happening: Omit<Happening, 'who'>, seat: number | null): string {
  const idAt = (at: number | null): string | null => view.seats[at ?? -1]?.playerId ?? null;
  return tell(voiceIn(view, idAt(view.you)), { ...happening, who: [idAt(seat) ?? []].flat() });
}

function roundCaption(view: GameView, { number, winner, reason }: ResultView): Caption {
  if (reason === 'game-ended') return { title: t('round.stopped', { number }) };
  return {
    title: told(view, { type: 'roundEnded', round: number }, winner),
    text: reason === 'attempt-limit' ? t('round.tooLong') : undefined,
  };
}

/** What to do now, or whom we are waiting for. `asking` is the picture that the player has tapped. */
export function presentCaption(view: GameView, asking: Picture | undefined): Caption {
  if (view.status === 'finished')
    return {
      title: headline(voiceIn(view), view.news, []),
      text: asides(voiceIn(view), view.news).join(' · '),
    };
  const card = openCard(view);
  if (isSidelined(view))
    return { title: t(view.seats[view.you ?? -1]?.resigned ? 'turn.out' : 'turn.sittingOut') };
  if (view.turn !== view.you)
    return { title: t(card ? 'turn.choosing' : 'turn.other', { name: seatName(view, view.turn) }) };
  if (!card) return { title: t('turn.yours'), text: t('turn.flip') };
  if (!TABLE_MODES[view.options.game].asks)
    return { title: t('turn.findMatch'), text: t('turn.flipSecond') };
  if (asking) return { title: t('turn.whom', { picture: t(`picture.${asking}`) }) };
  const isLast = view.round?.table.filter((cell) => cell !== 'gone').length === 1;
  return isLast
    ? { title: t('turn.lastCard'), text: t('turn.ask') }
    : { title: t('turn.flipSecond'), text: t('turn.orAsk') };
}
