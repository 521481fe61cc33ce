import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "./Button";

interface Field<T> {
  label: string;
  value: T;
  /** A line that says what it does. */
  about?: string;
  /** Without it the value is only shown. */
  onChange?: (value: T) => void;
}

const About = ({ text, id }: { text?: string; id?: string }) =>
  text ? (
    <small id={id} class="about quiet">
      {text}
    </small>
  ) : null;

function Shown({ label, text, about }: { label: string; text: ComponentChildren; about?: string }) {
  return (
    <p class="field shown">
      <span>{label}</span>
      <b>{text}</b>
      <About text={about} />
    </p>
  );
}

export function Choice<T>({
  label,
  value,
  about,
  onChange,
  choices,
}: Field<T> & { choices: [T, ComponentChildren][] }) {
  const name = useId();
  if (!onChange) {
    return (
      <Shown
        label={label}
        about={about}
        text={choices.find(([choice]) => choice === value)?.[1] ?? t`Custom`}
      />
    );
  }
  return (
    <div class="field" role="radiogroup" aria-label={label} aria-describedby={about && name}>
      <span>{label}</span>
      <span class="choices">
        {choices.map(([choice, text], index) => (
          <label key={index}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{text}</span>
          </label>
        ))}
      </span>
      <About text={about} id={name} />
    </div>
  );
}

const offOn = (): [boolean, string][] => [
  [false, t`Off`],
  [true, t`On`],
];

export const Toggle = (props: Field<boolean>) => <Choice {...props} choices={offOn()} />;

interface StepperProps extends Field<number> {
  least?: number;
  most: number;
  /** What the two buttons are called. */
  fewer: string;
  more: string;
}

export function Stepper({ label, value, about, onChange, least = 1, most, fewer, more }: StepperProps) {
  if (!onChange) return <Shown label={label} text={String(value)} about={about} />;
  return (
    <div class="field">
      <span>{label}</span>
      <span class="stepper">
        <IconButton icon="minus" label={fewer} off={value <= least} onClick={() => onChange(value - 1)} />
        <output aria-label={label}>{value}</output>
        <IconButton icon="plus" label={more} off={value >= most} onClick={() => onChange(value + 1)} />
      </span>
      <About text={about} />
    </div>
  );
}

/** For `onFocus`: brings a text box clear of the on-screen keyboard once that has slid up. */
export function keepInSight(event: FocusEvent): void {
  const input = event.currentTarget as HTMLElement;
  const show = () => input.scrollIntoView({ block: "center" });
  visualViewport?.addEventListener("resize", show);
  input.addEventListener("blur", () => visualViewport?.removeEventListener("resize", show), { once: true });
}
