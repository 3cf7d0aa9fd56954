import { useParams, useSearchParams } from '@solidjs/router';
import { For, Show, type JSX } from 'solid-js';
import { GAMES, type GameKind } from '../../../shared/game/modes/options';
import type { IconName } from '../../../shared/kernel/icons';
import type { Face } from '../../../shared/kernel/pictures';
import type { MessageKey } from '../../../shared/messages';
import { LooseCard } from '../../board/CardFace';
import { wordsOf } from '../../lib/words';
import { Fold } from '../../ui/Fold';
import { Icon } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { Page } from '../../ui/Page';
import '../../board/board.css';
import './rules.css';

const t = wordsOf('rules', 'lobby');

/** A drawing is a row of faces, card backs, signs and numbers. */
type Drawn = Face | 'red' | 'blue' | IconName | number;

const PAGES = ['duel', ...GAMES] as const;
type RulePage = (typeof PAGES)[number];

const DRAWINGS: Record<RulePage, [MessageKey<'rules'>, Drawn[]][]> = {
  duel: [
    ['rules.duel.tables', ['fox', 'red', 'owl', 'red']],
    ['rules.duel.usual', ['fox', 14, 'owl', 20]],
    ['rules.duel.fox', ['fox', 12, 'star', 'star']],
    ['rules.duel.owl', ['owl', 17, 'star', 'star', 'star']],
    ['rules.duel.win', ['winner', 'winner', 'crown']],
    ['rules.duel.steal', [['sock', 'broom'], 'grab', ['broom', 'bulb']]],
    ['rules.duel.levels', ['level2', 'level4', 'level6', 'level8']],
  ],
  steal: [
    ['rules.steal.flip', ['red', ['sock', 'broom'], 'red']],
    ['rules.steal.pair', [['sock', 'broom'], ['teapot', 'sock'], 'done']],
    ['rules.steal.ask', [['sock', 'broom'], 'fox', ['broom', 'bulb']]],
    ['rules.steal.pass', ['red', 'red', 'owl']],
    ['rules.steal.win', ['blue', 'star', 'crown']],
  ],
  match: [
    ['rules.match.flip', [['rocket'], 'red', ['cactus']]],
    ['rules.match.pair', [['strawberry'], ['strawberry'], 'done']],
    ['rules.match.miss', ['red', 'red', 'owl']],
    ['rules.match.win', ['star', 'winner']],
    ['rules.match.tip', [['rainbow'], 'brain']],
  ],
};

const RULINGS: Record<GameKind, MessageKey<'rules'>[]> = {
  steal: [
    'rules.steal.decks',
    'rules.steal.both',
    'rules.steal.lastCard',
    'rules.steal.which',
    'rules.steal.piles',
  ],
  match: ['rules.match.sizes', 'rules.match.tiebreak'],
};
const COMMON: MessageKey<'rules'>[] = [
  'rules.recap',
  'rules.recall',
  'rules.series',
  'rules.leaving',
  'rules.deadlines',
  'rules.fair',
];

export function Rules(): JSX.Element {
  const params = useParams<{ game?: string }>();
  const [query] = useSearchParams<{ from: string }>();
  const game = (): RulePage => PAGES.find((kind) => kind === params.game) ?? PAGES[0];
  const from = (): string => encodeURIComponent(query.from ?? '');

  return (
    <Page title={t('rules.title')} back={from() ? `/games/${from()}` : undefined}>
      <nav class="row rules-pages" aria-label={t('rules.title')}>
        <For each={PAGES}>
          {(kind) => (
            <a
              class="button"
              classList={{ primary: kind === game() }}
              aria-current={kind === game() ? 'page' : undefined}
              href={`/rules/${kind}${from() && `?from=${from()}`}`}
            >
              {kind === 'duel' ? t('play.duels') : t(`game.${kind}`)}
            </a>
          )}
        </For>
      </nav>
      <MagpieSays pose="teach">
        <p>{t(`rules.${game()}.lede`)}</p>
      </MagpieSays>
      <ol class="rule-steps plain stack tight">
        <For each={DRAWINGS[game()]}>
          {([key, drawing]) => (
            <li class="panel">
              <span class="drawing" aria-hidden="true">
                <For each={drawing}>{(part) => <Part part={part} />}</For>
              </span>
              <p>{t(key)}</p>
            </li>
          )}
        </For>
      </ol>
      <Show when={GAMES.find((kind) => kind === game())}>
        {(kind) => (
          <Fold title={t('rules.rulings')}>
            <p class="muted">{t('rules.rulings.lede')}</p>
            <ul class="rulings">
              <For each={[...RULINGS[kind()], ...COMMON]}>{(key) => <li>{t(key)}</li>}</For>
            </ul>
          </Fold>
        )}
      </Show>
      <small>{t('rules.credit')}</small>
    </Page>
  );
}

function Part(props: { part: Drawn }): JSX.Element {
  const drawn = (part: Drawn): JSX.Element => {
    if (typeof part === 'number') return <b>{part}</b>;
    if (typeof part !== 'string') return <LooseCard face={part} />;
    if (part !== 'red' && part !== 'blue') return <Icon name={part} />;
    return (
      <span class={`loose-card ${part}`}>
        <span class="back" />
      </span>
    );
  };
  return <>{drawn(props.part)}</>;
}
