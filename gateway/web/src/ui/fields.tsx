import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isEnter } from "../lib/browser";

interface Labelled {
  label: string;
  hint?: string;
}

type Linked = { id: string; "aria-describedby"?: string };

function Field({ label, hint, children }: Labelled & { children: (linked: Linked) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type Editable = Labelled & { value: string; onValue: (value: string) => void };

export function TextField({ label, hint, onValue, ...rest }: Editable & ComponentProps<"input">) {
  return (
    <Field label={label} hint={hint}>
      {(linked) => <input {...linked} onInput={(event) => onValue(event.currentTarget.value)} {...rest} />}
    </Field>
  );
}

/** Keeps what is being typed, such as "0.", which is not yet the number that it will be. */
export function NumberField({
  value,
  onValue,
  ...rest
}: Labelled & { value: number; onValue: (value: number) => void }) {
  const [typed, setTyped] = useState(String(value));
  const edit = (text: string) => {
    setTyped(text);
    onValue(Number(text));
  };
  const shown = Number(typed) === value ? typed : String(value);
  return <TextField type="number" min={0} step="any" required value={shown} onValue={edit} {...rest} />;
}

export function TextArea({ label, hint, onValue, ...rest }: Editable & ComponentProps<"textarea">) {
  return (
    <Field label={label} hint={hint}>
      {(linked) => <textarea {...linked} onInput={(event) => onValue(event.currentTarget.value)} {...rest} />}
    </Field>
  );
}

interface Choosable<T> extends Labelled {
  value: T;
  options: (readonly [value: T, text: string])[];
  onValue: (value: T) => void;
}

/** Like `Check`, it shows `value` and nothing else, so a choice that the server refuses never appears to hold. */
export function Select<T extends string | number>({ label, hint, value, options, onValue }: Choosable<T>) {
  const menu = useRef<HTMLSelectElement>(null);
  const showValue = () => {
    if (menu.current) menu.current.selectedIndex = options.findIndex(([option]) => option === value);
  };
  useLayoutEffect(showValue);
  const choose = (place: number) => {
    showValue();
    onValue(options[place]?.[0] ?? value);
  };
  return (
    <Field label={label} hint={hint}>
      {(linked) => (
        <select {...linked} ref={menu} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {options.map(([option, text]) => (
            <option key={option}>{text}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Segments<T extends string | number>({ label, value, options, onValue }: Choosable<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onValue(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check(props: Labelled & { checked: boolean; onValue: (checked: boolean) => void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => {
          event.currentTarget.checked = props.checked;
          props.onValue(!props.checked);
        }}
      />
      <span>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </span>
    </label>
  );
}

export function CheckList({ label, value, options, onValue }: Labelled & ListOfChoices) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="check-list">
        {options.map(([option, text]) => (
          <Check
            key={option}
            label={text}
            checked={value.includes(option)}
            onValue={(on) => onValue(on ? [...value, option] : value.filter((other) => other !== option))}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface ListOfChoices {
  value: string[];
  options: (readonly [value: string, text: string])[];
  onValue: (value: string[]) => void;
}

/** A form that an input method's Enter never submits. */
export function Form(props: { onSubmit: () => void; class?: string; children: ComponentChildren }) {
  return (
    <form
      class={props.class ?? "stack"}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !isEnter(event) && event.target instanceof HTMLInputElement) {
          event.preventDefault();
        }
      }}
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit();
      }}
    >
      {props.children}
    </form>
  );
}
