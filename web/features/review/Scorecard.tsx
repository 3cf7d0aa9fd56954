import { Show, type JSX } from 'solid-js';
import type { Sitter } from '../../../shared/game/schemas';
import type { IconName } from '../../../shared/kernel/icons';
import type { Tally } from '../../../shared/review/tally';
import { nameOf } from '../../lib/names';
import { faceName } from '../../lib/phrases';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { spanText } from './words';

const t = wordsOf('review');

export interface ScorecardProps {
  player: Sitter;
  /** Held at the end of the rounds that the tally covers. */
  cards: number;
  tally: Tally;
  helped: boolean;
  /** Whether to link the name to the player's page. */
  linked: boolean;
  children?: JSX.Element;
}

/** The best thing that can truly be said. */
function praiseFor(tally: Tally): string {
  const { remembered, chances, attempts, lucky } = tally;
  if (chances > 1 && remembered === chances) return t('praise.perfect');
  if (remembered > 0) return t('praise.remembered', { count: remembered });
  if (lucky > 0) return t('praise.lucky', { count: lucky });
  return t(attempts > 0 ? 'praise.explored' : 'praise.noTurn');
}

/** One player's figures, with the praise first. */
export function Scorecard(props: ScorecardProps): JSX.Element {
  const name = (): JSX.Element => <bdi>{nameOf(props.player)}</bdi>;

  return (
    <article class="scorecard panel stack tight">
      <div class="scorecard-head">
        <Avatar of={props.player} />
        <div class="grow">
          <h3>
            <Show when={props.linked && props.player.name !== null} fallback={name()}>
              <a href={`/players/${props.player.playerId}`}>{name()}</a>
            </Show>
          </h3>
          <Show when={!props.player.bot}>
            <p>{praiseFor(props.tally)}</p>
          </Show>
        </div>
      </div>
      <ul class="plain stack tight">
        <Fact icon="star">{t('score.cards', { count: props.cards })}</Fact>
        <Show when={!props.player.bot && props.tally.longest}>
          {(longest) => (
            <Fact icon={longest().picture}>
              {t('score.longest', {
                picture: faceName([longest().picture]),
                span: spanText(longest().age),
              })}
            </Fact>
          )}
        </Show>
        <Show when={props.tally.lucky > 0}>
          <Fact icon="luck">{t('score.lucky', { count: props.tally.lucky })}</Fact>
        </Show>
        <Show when={props.tally.steals > 0}>
          <Fact icon="grab">{t('score.steals', { count: props.tally.steals })}</Fact>
        </Show>
        <Show when={props.helped}>
          <Fact icon="eyes">{t('score.helped')}</Fact>
        </Show>
      </ul>
      {props.children}
    </article>
  );
}

function Fact(props: { icon: IconName; children: JSX.Element }): JSX.Element {
  return (
    <li class="score-fact">
      <Icon name={props.icon} />
      <div class="grow">{props.children}</div>
    </li>
  );
}
