import { type Form, changedOptionCount, defaultOptions } from '@shared/find/form';
import { Button } from '../ui/Button';
import { encodingOptions } from '../ui/encoding-choices';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import { ScanLanguages } from './ScanLanguages';
import { editForm } from './state';

const modes = [
  ['phrase', 'The text as typed'],
  ['all', 'All of the words'],
  ['any', 'Any of the words'],
  ['none', 'Files without the text'],
] as const;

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
      <Field label="Size from" className="narrow">
        <TextInput placeholder="0" {...bind('minSize')} />
      </Field>
      <Field label="Size up to" className="narrow">
        <TextInput placeholder="10 MB" {...bind('maxSize')} />
      </Field>
      <Field label="Modified from">
        <TextInput type="date" max="9999-12-31" {...bind('fromDate')} />
      </Field>
      <Field label="Modified up to">
        <TextInput type="date" max="9999-12-31" {...bind('toDate')} />
      </Field>
      <Field label="Subfolder levels" className="narrow">
        <TextInput inputMode="numeric" placeholder="All" {...bind('depth')} />
      </Field>
      <Field label="Encoding">
        <Select options={encodingChoices} {...bind('encoding')} />
      </Field>
      <div className="find-switches">
        <Checkbox label="Read documents" {...bind('documents')} />
        <Checkbox label="Read scans and pictures" disabled={!form.documents} {...bind('ocr')} />
        <Checkbox label="Look inside archives" {...bind('archives')} />
        <Checkbox label="List names inside archives" title="When the search is by name alone" disabled={!form.archives} {...bind('archiveNames')} />
        <Checkbox label="Include hidden files" {...bind('hidden')} />
        <Checkbox label="Skip what .gitignore excludes" {...bind('gitignore')} />
        <Checkbox label="Follow links" {...bind('followLinks')} />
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
