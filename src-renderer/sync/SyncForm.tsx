import type { RefObject } from 'react';
import { maxToleranceSeconds } from '@shared/sync/stored';
import type { SyncMode } from '@shared/sync/plan';
import { Button } from '../ui/Button';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import type { Question } from './use-comparison';

/** The fields as typed. */
export type Draft = Omit<Question, 'toleranceSeconds'> & { readonly tolerance: string };

const modes: readonly (readonly [SyncMode, string])[] = [
  ['both', 'Update both ways'],
  ['update-right', 'Update the right'],
  ['update-left', 'Update the left'],
  ['mirror-right', 'Mirror left to right'],
  ['mirror-left', 'Mirror right to left'],
  ['none', 'Only what I choose'],
];

const methods = [
  ['date', 'Size and date'],
  ['content', 'Content'],
] as const;

interface SyncFormProps {
  draft: Draft;
  /** `atOnce` for a choice that is complete as soon as it is made. */
  onChange: (changes: Partial<Draft>, atOnce?: boolean) => void;
  mode: SyncMode;
  onMode: (mode: SyncMode) => void;
  modeField: RefObject<HTMLSelectElement | null>;
  isStale: boolean;
}

export function SyncForm({ draft, onChange, mode, onMode, modeField, isStale }: SyncFormProps) {
  return (
    <>
      <div className="tool-fields">
        <Field label="Left folder" className="wide">
          <TextInput value={draft.left} required onChange={(left) => onChange({ left })} />
        </Field>
        <Field label="Right folder" className="wide">
          <TextInput value={draft.right} required onChange={(right) => onChange({ right })} />
        </Field>
      </div>
      <div className="tool-fields">
        <Field label="Mask" className="wide">
          <TextInput
            value={draft.mask}
            maxLength={4000}
            placeholder="All files, or *.txt | build/"
            onChange={(mask) => onChange({ mask })}
          />
        </Field>
        <Field label="Compare by">
          <Select value={draft.by} options={methods} onChange={(by) => onChange({ by }, true)} />
        </Field>
        <Field label="Tolerance (s)">
          <TextInput
            className="sync-tolerance"
            type="number"
            required
            min={0}
            max={maxToleranceSeconds}
            step="any"
            title="Dates this close count as the same. FAT disks keep them in steps of 2 s."
            value={draft.tolerance}
            onChange={(tolerance) => onChange({ tolerance })}
          />
        </Field>
        <Checkbox
          label="Ignore 1 h"
          title="Dates exactly one hour apart count as the same, as after a change of daylight saving time"
          value={draft.ignoresHour}
          onChange={(ignoresHour) => onChange({ ignoresHour }, true)}
        />
        <Button
          type="submit"
          variant={isStale ? 'primary' : undefined}
          title="Compare again (Enter in a field, Ctrl+R)"
        >
          Compare
        </Button>
        <Field label="Direction">
          <Select
            ref={modeField}
            data-autofocus
            title="Alt+D"
            value={mode}
            options={modes}
            onChange={onMode}
          />
        </Field>
      </div>
    </>
  );
}
