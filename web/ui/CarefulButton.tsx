import { createSignal, Show, type JSX } from 'solid-js';
import { createAction } from '../lib/action';
import { t } from '../lib/words';
import { Dialog } from './Dialog';
import { GrownUp } from './GrownUp';
import { Problem } from './Problem';

export interface CarefulProps {
  label: string;
  /** By default the label. */
  question?: string;
  consequence: string;
  /** The label of the button that does it. */
  yes: string;
  /** Further classes of the first button. */
  look?: string;
  /** What the first button shows, if not the label, which is then only spoken. */
  children?: JSX.Element;
  /** A further choice, shown with the question. */
  choice?: JSX.Element;
  work: () => Promise<unknown>;
}

/** A button that asks before it does what cannot be undone. */
export function CarefulButton(props: CarefulProps): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  const action = createAction(async () => {
    await props.work();
    setAsking(false);
  });
  return (
    <>
      <button
        class={`button ${props.look ?? ''}`}
        aria-label={props.label}
        onClick={() => setAsking(true)}
      >
        {props.children ?? props.label}
      </button>
      <Show when={isAsking()}>
        <Dialog title={props.question ?? props.label} onClose={() => setAsking(false)}>
          <GrownUp strict>
            <p>{props.consequence}</p>
            {props.choice}
            <Problem error={action.error()} />
            <div class="row">
              <button class="button" onClick={() => setAsking(false)}>
                {t('app.goBack')}
              </button>
              <button class="button danger" aria-busy={action.busy()} onClick={action.run}>
                {props.yes}
              </button>
            </div>
          </GrownUp>
        </Dialog>
      </Show>
    </>
  );
}
