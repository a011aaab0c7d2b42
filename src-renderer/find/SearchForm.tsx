import {
  Bookmark,
  CaseSensitive,
  ChevronDown,
  ChevronUp,
  FolderOpen,
  History,
  Regex,
  Replace,
  WholeWord,
  createLucideIcon,
} from 'lucide-react';
import { changedOptionCount } from '@shared/find/form';
import { maxTextLength } from '@shared/find/limits';
import { appInfo } from '../app/app-info';
import { useStored } from '../app/stored';
import { hintFor } from '../commands/menus';
import { runCommand } from '../commands/registry';
import { Button } from '../ui/Button';
import { TextInput } from '../ui/fields';
import { CommandButton } from './CommandButton';
import { OptionChips } from './OptionChips';
import { ReplaceRow } from './ReplaceRow';
import { focusField } from './commands';
import { SearchOptions } from './SearchOptions';
import { editForm, findSettings, ignoresAccents, startSearch, useFind } from './state';
import { typeText } from './typing';

const Accents = createLucideIcon('accents', [
  ['path', { d: 'M7 15h10a5 5 0 1 0-1.3 3.4', key: 'letter' }],
  ['path', { d: 'm11 6.5 3.5-3', key: 'accent' }],
]);

export function SearchForm() {
  const form = useFind((state) => state.form);
  const error = useFind((state) => state.error);
  const isReplacing = useFind((state) => state.replacing.isOpen);
  const findsAccents = useFind(ignoresAccents);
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
      <div className={`find-fields${isReplacing ? ' replacing' : ''}`}>
        <label htmlFor="find-text">Find</label>
        <div className="find-box find-text">
          <TextInput
            id="find-text"
            data-autofocus
            placeholder={isReplacing ? 'Text to replace' : 'Text, or nothing to search names only'}
            maxLength={maxTextLength}
            value={form.text}
            onChange={typeText}
            onFocus={(event) => event.target.select()}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowDown') return;
              event.preventDefault();
              focusField('find-results');
            }}
          />
          <CommandButton command="find.case" icon={CaseSensitive} aria-pressed={form.caseSensitive} />
          <CommandButton command="find.accents" icon={Accents} aria-pressed={findsAccents} />
          <CommandButton command="find.word" icon={WholeWord} aria-pressed={form.wholeWord} />
          <CommandButton command="find.regex" icon={Regex} aria-pressed={form.regex} />
        </div>
        {isReplacing && <ReplaceRow />}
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
          <CommandButton command="find.replace" icon={Replace} aria-pressed={isReplacing} />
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
      {showsOptions ? <SearchOptions form={form} /> : <OptionChips form={form} />}
      {error && (
        <p className="error-text selectable" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}
