import { Bookmark, Brackets } from 'lucide-react';
import type { LetterCase } from '@shared/rename/letter-case';
import { hintFor } from '../commands/menus';
import { Button } from '../ui/Button';
import { Checkbox, Field, Select, TextInput } from '../ui/fields';
import { ids, showPlaceholders, showPresets } from './menus';
import { editRule, useRename } from './state';

const caseOptions: readonly (readonly [LetterCase, string])[] = [
  ['unchanged', 'Unchanged'],
  ['lower', 'lower case'],
  ['upper', 'UPPER CASE'],
  ['words', 'Capitalised Words'],
  ['sentence', 'First word only'],
];

const maxLength = 1000;

const selectAll = (input: HTMLInputElement | null) => input?.select();

export function RuleForm() {
  const rule = useRename((state) => state.rule);
  return (
    <>
      <div className="tool-fields">
        <Field label="Pattern" className="wide">
          <TextInput
            ref={selectAll}
            id={ids.pattern}
            className="rename-code"
            value={rule.pattern}
            maxLength={maxLength}
            data-autofocus
            onChange={(pattern) => editRule({ pattern })}
          />
        </Field>
        <Button
          id={ids.insert}
          icon={Brackets}
          title={hintFor('rename.insert')}
          aria-haspopup="menu"
          onClick={() => void showPlaceholders()}
        >
          Insert
        </Button>
        <Button
          id={ids.presets}
          icon={Bookmark}
          title={hintFor('rename.presets')}
          aria-haspopup="menu"
          onClick={() => void showPresets()}
        >
          Presets
        </Button>
      </div>
      <div className="tool-fields">
        <Field label="Find" className="wide">
          <TextInput
            className="rename-code"
            value={rule.find}
            maxLength={maxLength}
            onChange={(find) => editRule({ find })}
          />
        </Field>
        <Field label="Replace with" className="wide">
          <TextInput
            className="rename-code"
            value={rule.replacement}
            maxLength={maxLength}
            placeholder={rule.isRegex ? '$1 is the first group' : undefined}
            onChange={(replacement) => editRule({ replacement })}
          />
        </Field>
        <Checkbox label="Regex" value={rule.isRegex} onChange={(isRegex) => editRule({ isRegex })} />
        <Checkbox
          label="Match case"
          value={rule.matchesCase}
          onChange={(matchesCase) => editRule({ matchesCase })}
        />
        <Field label="Change case">
          <Select
            options={caseOptions}
            value={rule.letterCase}
            onChange={(letterCase) => editRule({ letterCase })}
          />
        </Field>
        <Checkbox
          label="Skip extension"
          title="Replace and change case only before the last dot"
          value={rule.sparesExtension}
          onChange={(sparesExtension) => editRule({ sparesExtension })}
        />
      </div>
    </>
  );
}
