import { FolderOpen, Search } from 'lucide-react';
import { formatBytes } from '@shared/text/format';
import { hintFor } from '../commands/menus';
import { Button, IconButton } from '../ui/Button';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import { browse } from './actions';
import { editForm, useDuplicates } from './state';

const sizeOptions = [
  [1, 'Any but empty'] as const,
  ...[1e4, 1e5, 1e6, 1e7, 1e8].map((bytes) => [bytes, `From ${formatBytes(bytes)}`] as const),
];

export function SearchForm() {
  const form = useDuplicates((state) => state.form);
  return (
    <div className="tool-fields">
      <Field label="Folders" className="wide duplicates-folders">
        <TextInput
          title="Separate several folders with ;"
          value={form.folders}
          data-autofocus
          onChange={(folders) => editForm({ folders })}
        />
      </Field>
      <IconButton
        label="Choose folders"
        title={hintFor('duplicates.browse')}
        icon={FolderOpen}
        onClick={() => void browse()}
      />
      <Field label="Mask" className="wide">
        <TextInput
          placeholder="*.jpg *.png | cache/"
          value={form.mask}
          onChange={(mask) => editForm({ mask })}
        />
      </Field>
      <Field label="Size">
        <Select
          options={sizeOptions}
          value={form.minSizeBytes}
          onChange={(minSizeBytes) => editForm({ minSizeBytes })}
        />
      </Field>
      <Checkbox
        label="Hidden files"
        value={form.includesHidden}
        onChange={(includesHidden) => editForm({ includesHidden })}
      />
      <Button type="submit" variant="primary" icon={Search}>
        Find
      </Button>
    </div>
  );
}
