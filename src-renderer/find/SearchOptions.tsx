import { type Form, changedOptionCount, defaultOptions } from '@shared/find/form';
import { platform } from '../app/ipc';
import { Button } from '../ui/Button';
import { encodingOptions } from '../ui/encoding-choices';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import { ScanLanguages } from './ScanLanguages';
import { editForm } from './state';

export const modeLabels = {
  phrase: 'The text as typed',
  all: 'All of the words',
  any: 'Any of the words',
  none: 'Files without the text',
};

const modes = Object.entries(modeLabels) as [Form['mode'], string][];

const encodingChoices = [['detect', 'Detect for each file'] as const, ...encodingOptions];

export function SearchOptions({ form }: { form: Form }) {
  const bind = <Name extends keyof Form>(name: Name) => ({
    value: form[name],
    onChange: (value: Form[Name]) => editForm({ [name]: value }),
  });
  return (
    <div className="find-options">
      <Field label="Look for">
        <Select options={modes} {...bind('mode')} />
      </Field>
      <Field label="Also holds" className="wide">
        <TextInput title="Words that the file must hold too. Quotes keep a phrase whole" {...bind('and')} />
      </Field>
      <Field label="But not" className="wide">
        <TextInput title="Words that the file must not hold. Quotes keep a phrase whole" {...bind('not')} />
      </Field>
      <Field label="Context lines" className="tiny">
        <TextInput inputMode="numeric" placeholder="0" {...bind('context')} />
      </Field>
      <Field label="Size from" className="narrow">
        <TextInput placeholder="Any" title="Such as 500 or 20 KB" {...bind('minSize')} />
      </Field>
      <Field label="Size up to" className="narrow">
        <TextInput placeholder="Any" title="Such as 20 KB or 1.5 GB" {...bind('maxSize')} />
      </Field>
      <Field label="Modified from" className="date">
        <TextInput placeholder="YYYY-MM-DD" {...bind('fromDate')} />
      </Field>
      <Field label="Modified up to" className="date">
        <TextInput placeholder="YYYY-MM-DD" {...bind('toDate')} />
      </Field>
      <Field label="Subfolder levels" className="tiny">
        <TextInput inputMode="numeric" placeholder="All" {...bind('depth')} />
      </Field>
      <Field label="Encoding">
        <Select options={encodingChoices} {...bind('encoding')} />
      </Field>
      <div className="find-switches">
        <Checkbox label="Across lines" title="A space also matches a line break" {...bind('spansLines')} />
        <Checkbox label="Read documents" {...bind('documents')} />
        <Checkbox label="Read scans and pictures" disabled={!form.documents} {...bind('ocr')} />
        <Checkbox label="Look inside archives" {...bind('archives')} />
        <Checkbox
          label="List names inside archives"
          title="When the search is by name alone"
          disabled={!form.archives}
          {...bind('archiveNames')}
        />
        <Checkbox label="Include hidden files" {...bind('hidden')} />
        <Checkbox label="Skip what .gitignore excludes" {...bind('gitignore')} />
        <Checkbox label="Follow links" {...bind('followLinks')} />
        {platform !== 'linux' && (
          <Checkbox
            label="Download cloud files"
            title="Files that are only in OneDrive, iCloud or the like are otherwise skipped"
            {...bind('fetchesCloud')}
          />
        )}
        <Button
          variant="quiet"
          disabled={changedOptionCount(form) === 0}
          onClick={() => editForm(defaultOptions)}
        >
          Reset options
        </Button>
      </div>
      {form.ocr && form.documents && <ScanLanguages {...bind('ocrLanguages')} />}
    </div>
  );
}
