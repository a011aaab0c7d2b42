import {
  Bookmark,
  CaseSensitive,
  ChevronDown,
  ChevronUp,
  FolderOpen,
  History,
  type LucideIcon,
  Regex,
  WholeWord,
} from 'lucide-react';
import { changedOptionCount } from '@shared/find/form';
import { maxTextLength } from '@shared/find/limits';
import { appInfo } from '../app/app-info';
import { useStored } from '../app/stored';
import type { CommandId } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { findCommand, runCommand } from '../commands/registry';
import { Button, IconButton } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { focusField } from './commands';
import { SearchOptions } from './SearchOptions';
import { editForm, findSettings, startSearch, useFind } from './state';

function CommandButton({
  command,
  ...rest
}: {
  command: CommandId;
  icon: LucideIcon;
  id?: string;
  'aria-pressed'?: boolean;
}) {
  return (
    <IconButton
      label={findCommand(command)?.title ?? ''}
      title={hintFor(command)}
      onClick={() => runCommand(command)}
      {...rest}
    />
  );
}

export function SearchForm() {
  const form = useFind((state) => state.form);
  const error = useFind((state) => state.error);
  const { showsOptions } = useStored(findSettings);
  const optionCount = changedOptionCount(form);

  return (
    <form
      className="find-form"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        void startSearch();
      }}
    >
      <div className="find-fields">
        <label htmlFor="find-text">Find</label>
        <div className="find-box find-text">
          <TextInput
            id="find-text"
            data-autofocus
            placeholder="Text, or nothing to search names only"
            maxLength={maxTextLength}
            value={form.text}
            onChange={(text) => editForm({ text })}
            onFocus={(event) => event.target.select()}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowDown') return;
              event.preventDefault();
              focusField('find-results');
            }}
          />
          <CommandButton command="find.case" icon={CaseSensitive} aria-pressed={form.caseSensitive} />
          <CommandButton command="find.word" icon={WholeWord} aria-pressed={form.wholeWord} />
          <CommandButton command="find.regex" icon={Regex} aria-pressed={form.regex} />
        </div>
        <label htmlFor="find-folders">In</label>
        <div className="find-box">
          <TextInput
            id="find-folders"
            title="Separate several folders with ;"
            placeholder={appInfo().homeFolder}
            value={form.folders}
            onChange={(folders) => editForm({ folders })}
          />
          <CommandButton command="find.browse" icon={FolderOpen} />
        </div>
        <label htmlFor="find-mask">Names</label>
        <TextInput
          id="find-mask"
          placeholder="*.txt *.md | old*"
          title="Masks to include, then | and masks to leave out"
          value={form.mask}
          onChange={(mask) => editForm({ mask })}
        />
        <div className="find-go">
          <Button type="submit" variant="primary">
            Search
          </Button>
          <CommandButton id="find-history" command="find.history" icon={History} />
          <CommandButton id="find-saved" command="find.saved" icon={Bookmark} />
        </div>
        <Button
          className="find-more"
          variant="quiet"
          icon={showsOptions ? ChevronUp : ChevronDown}
          aria-expanded={showsOptions}
          title={hintFor('find.options')}
          onClick={() => runCommand('find.options')}
        >
          More options
          {optionCount > 0 && <span className="find-count">{optionCount}</span>}
        </Button>
      </div>
      {showsOptions && <SearchOptions form={form} />}
      {error && (
        <p className="error-text selectable" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
