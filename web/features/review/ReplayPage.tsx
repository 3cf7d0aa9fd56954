import { createMemo, Show, untrack, type JSX } from 'solid-js';
import type { Note } from '../../../shared/contract/notes';
import { isPhoto, type Photo } from '../../../shared/kernel/pictures';
import type { GameRecord } from '../../../shared/record/schema';
import { reviewRecord, type Review } from '../../../shared/review/review';
import { WithDeck } from '../../board/WithDeck';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { createCursor, keepInAddress, type Cursor } from './cursor';
import { FaultNotice } from './FaultNotice';
import { Replay } from './Replay';
import { sha256 } from './sha256';

const t = wordsOf('review');

export interface ReplayPageProps {
  /** Undefined while it loads. */
  record: GameRecord | undefined;
  error?: unknown;
  notes?: readonly Note[];
  back?: string;
  /** A file has no address to come back to. */
  isFile?: boolean;
  /** Buttons for the top bar. */
  actions: (record: GameRecord, cursor: Cursor) => JSX.Element;
  /** Shown above the replay. */
  children?: JSX.Element;
}

/** Checks a record, wherever it came from, and replays it. */
export function ReplayPage(props: ReplayPageProps): JSX.Element {
  const checked = createMemo(() => props.record && reviewRecord(props.record, sha256));
  const fault = () => {
    const result = checked();
    return result?.ok === false && result.fault;
  };

  const shown = createMemo(() => {
    const [record, review] = [props.record, checked()];
    if (!record || !review?.ok || review.rounds.length === 0) return undefined;
    return untrack(() => ({ record, review, cursor: cursorFor(record, review, props.isFile) }));
  });
  const seatIn = ({ players }: GameRecord): number | null => {
    const seat = players.findIndex(({ playerId }) => playerId === me()?.id);
    return seat < 0 || props.isFile ? null : seat;
  };

  return (
    <Page
      title={t('replay.title')}
      class="wide"
      back={props.back}
      actions={
        <Show when={shown()} keyed>
          {({ record, cursor }) => props.actions(record, cursor)}
        </Show>
      }
    >
      <Problem error={props.error} />
      {props.children}
      <Show when={fault()}>{(found) => <FaultNotice fault={found()} />}</Show>
      <Show when={checked()?.ok && !shown()}>
        <p class="notice">{t('replay.nothingYet')}</p>
      </Show>
      <Show when={shown()} keyed>
        {({ record, review, cursor }) => (
          <WithDeck of={{ options: record.options, photos: photosIn(record) }}>
            <Replay
              record={record}
              review={review}
              cursor={cursor}
              notes={props.notes ?? []}
              you={seatIn(record)}
            />
          </WithDeck>
        )}
      </Show>
    </Page>
  );
}

/** In a game that goes on, the round just finished is the one that people come for. */
function cursorFor({ end }: GameRecord, { rounds }: Review, isFile = false): Cursor {
  const cursor = createCursor(rounds, end ? 1 : rounds.length);
  if (!isFile) keepInAddress(cursor);
  return cursor;
}

export function photosIn({ rounds }: GameRecord): Photo[] {
  return [...new Set(rounds.flatMap(({ layout }) => layout.flat()).filter(isPhoto))];
}
