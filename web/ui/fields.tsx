import { createEffect, createUniqueId, For, Show, type JSX } from 'solid-js';

export interface Option<Value> {
  value: Value;
  label: string;
  hint?: string;
  art?: () => JSX.Element;
}

export interface PickProps<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

/** Radio buttons as tiles, side by side. With `pictures`, only the art is seen. */
export function Choice<Value>(
  props: PickProps<Value> & { look?: 'compact' | 'pictures' },
): JSX.Element {
  const name = createUniqueId();
  // By index, so that a tile keeps the focus when its options are made anew.
  const indexes = (): number[] => [...props.options.keys()];
  return (
    <fieldset class={`choice ${props.look ?? ''}`}>
      <legend>{props.label}</legend>
      <div class="tiles">
        <For each={indexes()}>
          {(index) => (
            <Show when={props.options[index]}>
              {(option) => (
                <label class="tile" classList={{ chosen: option().value === props.value }}>
                  <input
                    type="radio"
                    name={name}
                    checked={option().value === props.value}
                    onChange={() => props.onChange(option().value)}
                  />
                  {option().art?.()}
                  <strong classList={{ unseen: props.look === 'pictures' }}>
                    {option().label}
                  </strong>
                  <Show when={option().hint}>
                    <small>{option().hint}</small>
                  </Show>
                </label>
              )}
            </Show>
          )}
        </For>
      </div>
    </fieldset>
  );
}

export function Select<Value>(props: PickProps<Value>): JSX.Element {
  const id = createUniqueId();
  function choose(index: number): void {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  }
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        <For each={props.options}>
          {(option) => <option selected={option.value === props.value}>{option.label}</option>}
        </For>
      </select>
    </div>
  );
}

export function Toggle(props: {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label}
        <Show when={props.hint}>
          <small>{props.hint}</small>
        </Show>
      </span>
    </label>
  );
}

export interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  hint?: string;
  /** What is wrong with the value. It is shown, and its form is not sent. */
  fault?: string;
  /** Further attributes of the input: `type`, `required`, `autocomplete`. For a limit, use `LineField`. */
  input?: Omit<JSX.InputHTMLAttributes<HTMLInputElement>, 'maxLength' | 'maxlength'>;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <Show when={props.fault}>
        <small class="fault" role="alert">
          {props.fault}
        </small>
      </Show>
      <input
        type="text"
        {...props.input}
        ref={(input) => createEffect(() => input.setCustomValidity(props.fault ?? ''))}
        id={id}
        aria-invalid={props.fault ? true : undefined}
        aria-describedby={props.hint ? `${id}-hint` : undefined}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
      <Show when={props.hint}>
        <small id={`${id}-hint`}>{props.hint}</small>
      </Show>
    </div>
  );
}

/** A form that is sent by script, after the browser has checked its fields. */
export function Form(props: {
  onSubmit: () => void;
  class?: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <form
      class={props.class ?? 'stack'}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}
