import { For, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { daysFor } from '../../shared/game/duration';
import { GAMES, type GameKind, type Options } from '../../shared/game/modes/options';
import { LooseCard } from '../board/CardFace';
import { wordsOf } from '../lib/words';
import { Choice, Select, type Option } from '../ui/fields';
import { optionsOf, type RuleChoices } from './choices';
import { deadlineText, roundsText } from './OptionsSummary';
import { FORM_MODES } from './OwnFields';
import { PictureField } from './PictureField';
import '../board/board.css';
import './options.css';

const t = wordsOf('lobby');

export interface RuleFieldsProps {
  choices: RuleChoices;
  seats: number;
  hasNoAlbums?: boolean;

  onChange: (change: Partial<RuleChoices>) => void;
  /** How long it will take with these options, if it is not one game. */
  days?: (options: Options) => number;
}

export const DEADLINE_HOURS = [24, 48, 72, 168, 336];

export function GameField(props: {
  value: GameKind;
  onChange: (game: GameKind) => void;
}): JSX.Element {
  const games = (): Option<GameKind>[] =>
    GAMES.map((game) => ({
      value: game,
      label: t(`game.${game}`),
      hint: t(`new.${game}.hint`),
      art: () => (
        <span class="sample" aria-hidden="true">
          <For each={FORM_MODES[game].sample}>{(face) => <LooseCard face={face} />}</For>
        </span>
      ),
    }));

  return (
    <Choice label={t('new.game')} value={props.value} options={games()} onChange={props.onChange} />
  );
}

const WAYS = ['duels', 'turns'] as const;
export type Way = (typeof WAYS)[number];

export function PlayField(props: { value: Way; onChange: (way: Way) => void }): JSX.Element {
  const ways = () =>
    WAYS.map((value) => ({
      value,
      label: t(`play.${value}`),
      hint: t(`play.${value}.hint`),
    }));
  return (
    <Choice
      label={t('play.label')}
      value={props.value}
      options={ways()}
      onChange={props.onChange}
    />
  );
}

/** Which game, and "Quick" beside "Classic". */
export function MainRuleFields(props: RuleFieldsProps): JSX.Element {
  function hintFor(change: Partial<RuleChoices>, cards: number): string {
    const days = (props.days ?? daysFor)(optionsOf({ ...props.choices, ...change }, props.seats));
    return `${t('seat.cards', { count: cards })}\n${t('new.days', { count: days })}`;
  }

  return (
    <>
      <GameField value={props.choices.game} onChange={(game) => props.onChange({ game })} />
      <PictureField {...props} />
      <div class="stack tight lengths">
        <Dynamic component={FORM_MODES[props.choices.game].Length} {...props} hintFor={hintFor} />
        <small>{t('new.pace')}</small>
      </div>
    </>
  );
}

/** The options that most people leave alone. */
export function MoreRuleFields(
  props: RuleFieldsProps & { needsDeadline?: boolean; isDuel?: boolean },
): JSX.Element {
  const deadlines = () =>
    [...(props.needsDeadline ? [] : [null]), ...DEADLINE_HOURS].map((value) => ({
      value,
      label: deadlineText(value),
    }));
  return (
    <>
      <Select
        label={t('new.rounds')}
        value={optionsOf(props.choices, props.seats).roundsToWin}
        options={[1, 2, 3].map((value) => ({ value, label: roundsText(value) }))}
        onChange={(roundsToWin) => props.onChange({ roundsToWin })}
      />
      <Show when={!props.isDuel}>
        <Dynamic component={FORM_MODES[props.choices.game].More} {...props} />
      </Show>
      <Select
        label={t('new.deadline')}
        value={props.choices.turnHours}
        options={deadlines()}
        onChange={(turnHours) => props.onChange({ turnHours })}
      />
    </>
  );
}
