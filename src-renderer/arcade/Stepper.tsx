import { Select } from '../ui/fields';

interface StepperProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, label: string])[];
  /** In a sheet, so that Left and Right work at once. */
  takesFocus?: boolean;
  onChange: (value: Value) => void;
}

export function stepped<Value>(choices: StepperProps<Value>['choices'], value: Value, step: number): Value {
  const index = choices.findIndex(([choice]) => choice === value);
  return choices.at((index + step) % choices.length)?.[0] ?? value;
}

/** A list of choices that Left and Right, or a click on its arrows, step through. */
export function Stepper<Value extends string | number>({
  label,
  value,
  choices,
  takesFocus,
  onChange,
}: StepperProps<Value>) {
  const move = (step: number) => onChange(stepped(choices, value, step));
  return (
    <span className="pixel-stepper">
      <span aria-hidden onClick={() => move(-1)}>
        {'<'}
      </span>
      <Select
        aria-label={label}
        data-autofocus={takesFocus}
        value={value}
        options={choices}
        onChange={onChange}
        onKeyDown={(event) => {
          const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (!step) return;
          event.preventDefault();
          move(step);
        }}
      />
      <span aria-hidden onClick={() => move(1)}>
        {'>'}
      </span>
    </span>
  );
}
