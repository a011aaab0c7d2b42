import { ALargeSmall } from 'lucide-react';
import { maxTextLength } from '@shared/find/limits';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { Button } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { CommandButton } from './CommandButton';
import { focusField } from './commands';
import { editReplacing, useFind } from './state';

export function ReplaceRow() {
  const { replacement, keepsCase } = useFind((state) => state.replacing);
  const isRegex = useFind((state) => state.form.regex);
  return (
    <>
      <label htmlFor="find-replacement">With</label>
      <div className="find-box find-text">
        <TextInput
          id="find-replacement"
          placeholder={isRegex ? 'New text; $1 is the first group' : 'New text, or nothing to remove the old'}
          maxLength={maxTextLength}
          value={replacement}
          onChange={(text) => editReplacing({ replacement: text })}
          onKeyDown={(event) => {
            if (event.key !== 'ArrowDown') return;
            event.preventDefault();
            focusField('find-results');
          }}
        />
        <CommandButton command="find.keep-case" icon={ALargeSmall} aria-pressed={keepsCase} />
      </div>
      <Button
        className="find-replace"
        title={hintFor('find.replace-all')}
        onClick={() => runCommand('find.replace-all')}
      >
        Replace…
      </Button>
    </>
  );
}
