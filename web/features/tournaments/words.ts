import type {
  EntrantView,
  Member,
  PairingView,
  TournamentGame,
  TournamentView,
} from '../../../shared/contract/tournaments';
import { itemAt } from '../../../shared/kernel/lists';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { language, wordsOf } from '../../lib/words';

const t = wordsOf('tournaments');

// prettier-ignore
const CUPS = [
  'teapot', 'umbrella', 'sock', 'spoon', 'balloon', 'crown', 'castle', 'violin', 'peacock', 'compass',
  'shell', 'banana', 'strawberry', 'carrot', 'sunflower', 'cactus', 'rainbow', 'rocket', 'pizza', 'kite',
] as const;

export function entrantIn(view: TournamentView, playerId: string | null): EntrantView | undefined {
  return view.entrants.find((entrant) => entrant.playerId === playerId);
}

export function nameIn(view: TournamentView, playerId: string | null): string {
  return nameOf(entrantIn(view, playerId));
}

/** A name to start from, such as "Teapot Cup". */
export function suggestName(): string {
  const picture = t(`picture.${itemAt(CUPS, Math.floor(Math.random() * CUPS.length))}`);
  return t('cup.suggestedName', { picture: picture.replace(/^./, (first) => first.toUpperCase()) });
}

export function titleOf({ name, organiser }: { name?: string; organiser: Member }): string {
  if (name) return name;
  return organiser.name === null ? t('cup.untitled') : t('cup.title', { name: organiser.name });
}

export function championsText(champions: readonly Member[]): string {
  const names = listOf(champions.map(nameOf));
  return champions.length === 1
    ? t('cup.champion', { name: names })
    : t('cup.champions', { names });
}

export function stageName(view: TournamentView, stage: number): string {
  if (view.format === 'round-robin') return t('cup.stage.number', { number: stage });
  const keys = ['cup.stage.final', 'cup.stage.semi', 'cup.stage.quarter'] as const;
  return t(keys[(view.pairings.at(-1)?.stage ?? 0) - stage] ?? 'cup.stage.first');
}

export function latestGame(view: TournamentView, pairing: PairingView): TournamentGame | undefined {
  return view.games.findLast((game) => game.pairing === pairing.number);
}

/** A running game leads to its table, and a finished one to its replay. */
export function gamePath({ id, kind, status }: TournamentGame): string {
  if (kind === 'duel') return `/duels/${id}`;
  return status === 'finished' ? `/games/${id}/replay` : `/games/${id}`;
}

export function signed(number: number): string {
  return new Intl.NumberFormat(language(), { signDisplay: 'exceptZero' }).format(number);
}

export function noChampionText(ending: TournamentView['ending']): string {
  if (ending === 'played') return t('cup.noChampion');
  return t(ending === 'cancelled' ? 'cup.cancelled' : 'cup.calledOff');
}

export function freeIn({
  size,
  entrants,
  invited = [],
}: {
  size: number;
  entrants: readonly unknown[];
  invited?: readonly unknown[];
}): number {
  return size - entrants.length - invited.length;
}
