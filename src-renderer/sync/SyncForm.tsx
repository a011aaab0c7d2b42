import type { RefObject } from 'react';
import { type SyncPair, maxToleranceSeconds } from '@shared/sync/stored';
import type { SyncMode } from '@shared/sync/plan';
import { modeLabels } from '@shared/sync/words';
import { hintFor, keyLabelOf } from '../commands/menus';
import { Button } from '../ui/Button';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';

/** The fields as typed. */
export type Draft = Omit<SyncPair, 'toleranceSeconds'> & { readonly tolerance: string };

const modes = Object.entries(modeLabels) as [SyncMode, string][];

export const jobsButtonId = 'sync-jobs';

const methods = [
  ['date', 'Size and date'],
  ['content', 'Content'],
] as const;

interface SyncFormProps {
  draft: Draft;
  /** `atOnce` for a choice that is complete as soon as it is made. */
  onChange: (changes: Partial<Draft>, atOnce?: boolean) => void;
  onJobs: () => void;
  modeField: RefObject<HTMLSelectElement | null>;
  isStale: boolean;
}

export function SyncForm({ draft, onChange, onJobs, modeField, isStale }: SyncFormProps) {
  return (
    <>
      <div className="tool-fields">
        <Field label="Left folder" className="wide">
          <TextInput value={draft.left} required onChange={(left) => onChange({ left })} />
        </Field>
        <Field label="Right folder" className="wide">
          <TextInput value={draft.right} required onChange={(right) => onChange({ right })} />
        </Field>
        <Button
          id={jobsButtonId}
          title={hintFor('sync.jobs', 'Save, open and remove named jobs')}
          aria-haspopup="menu"
          onClick={onJobs}
        >
          Jobs
        </Button>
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
        <Checkbox
          label=".gitignore"
          title="Leave out what the .gitignore files of either side exclude"
          value={draft.gitignore}
          onChange={(gitignore) => onChange({ gitignore }, true)}
        />
        <Button
          type="submit"
          variant={isStale ? 'primary' : undefined}
          title={hintFor('sync.compare', 'Compare again, as Enter does in a field')}
        >
          Compare
        </Button>
        <Field label="Direction">
          <Select
            ref={modeField}
            data-autofocus
            title={keyLabelOf('sync.direction')}
            value={draft.mode}
            options={modes}
            onChange={(mode) => onChange({ mode })}
          />
        </Field>
      </div>
    </>
  );
}
