import type { ComponentProps, ReactNode } from 'react';

/** A label above one control. */
export function Field({
  label,
  className = '',
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <label className={`field ${className}`}>
      <span className="field-label">{label}</span>
      {children}
    </label>
  );
}

type Controlled<Tag extends 'input' | 'select', Value> = Omit<ComponentProps<Tag>, 'value' | 'onChange'> & {
  value: Value;
  onChange: (value: Value) => void;
};

export function TextInput({ onChange, className = '', ...rest }: Controlled<'input', string>) {
  return (
    <input className={`input ${className}`} onChange={(event) => onChange(event.target.value)} {...rest} />
  );
}

export function Checkbox({
  label,
  value,
  onChange,
  ...rest
}: Controlled<'input', boolean> & { label: ReactNode }) {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} {...rest} />
      {label}
    </label>
  );
}

/** Neighbours with one `group` are listed under that heading. */
type Option<Value> = readonly [value: Value, label: string, group?: string];

function Options({ options }: { options: readonly Option<string | number>[] }) {
  return [...new Set(options.map(([, , group]) => group))].map((name) => {
    const members = options
      .filter(([, , group]) => group === name)
      .map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
    return name === undefined ? (
      members
    ) : (
      <optgroup key={name} label={name}>
        {members}
      </optgroup>
    );
  });
}

export function Select<Value extends string | number>({
  options,
  onChange,
  className = '',
  ...rest
}: Controlled<'select', Value> & { options: readonly Option<Value>[] }) {
  return (
    <select
      className={`input ${className}`}
      onChange={(event) => {
        const chosen = options[event.target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
      {...rest}
    >
      <Options options={options} />
    </select>
  );
}
