// The menus of saved rules and of placeholders.
import { type Rule, plainRule } from '@shared/rename/rule';
import { type MenuItem, anchorById, showMenu } from '../ui/menu';
import { askText, confirm } from '../ui/questions';
import { editRule, renameSettings, useRename } from './state';

export const ids = { pattern: 'rename-pattern', insert: 'rename-insert', presets: 'rename-presets' };

const gistOf = ({ pattern, find, replacement }: Rule) =>
  (find ? `${find} → ${replacement}` : pattern).slice(0, 40);

export async function savePreset(): Promise<void> {
  const { rule } = useRename.getState();
  const name = (await askText({ title: 'Save as a preset', label: 'Name', action: 'Save' }))?.trim();
  if (!name) return;
  const { presets } = renameSettings.get();
  const others = presets.filter((preset) => preset.name !== name);
  const isNew = others.length === presets.length;
  if (isNew || (await confirm(`Replace “${name}”?`, 'A preset already has this name.', 'Replace')))
    renameSettings.patch({
      presets: [...others, { name, rule }].toSorted((a, b) => a.name.localeCompare(b.name)),
    });
}

async function removePreset(name: string): Promise<void> {
  if (await confirm(`Remove “${name}”?`, 'The preset cannot be brought back.', 'Remove', 'danger'))
    renameSettings.patch({ presets: renameSettings.get().presets.filter((preset) => preset.name !== name) });
}

export function showPresets(): Promise<void> {
  const { presets, lastRule } = renameSettings.get();
  const recall = (label: string, rule: Rule) => ({ label, hint: gistOf(rule), run: () => editRule(rule) });
  const removals = presets.map(({ name }) => ({ label: name, run: () => removePreset(name) }));
  const items: MenuItem[] = [
    ...presets.map(({ name, rule }) => recall(name, rule)),
    ...(lastRule ? [recall('Last used', lastRule)] : []),
    recall('No change', plainRule),
    '-',
    { label: 'Save as a preset…', run: savePreset },
    ...(presets.length > 0 ? [{ label: 'Remove', items: removals }] : []),
  ];
  return showMenu('Presets', items, anchorById(ids.presets));
}

function insert(text: string): void {
  document.getElementById(ids.pattern)?.focus();
  // Unlike setting the value, this lands at the caret and can be taken back with Ctrl+Z.
  document.execCommand('insertText', false, text);
}

const entries = (labels: Record<string, string>): MenuItem[] =>
  Object.entries(labels).map(([hint, label]) => ({ label, hint, run: () => insert(hint) }));

export function showPlaceholders(): Promise<void> {
  const items: MenuItem[] = [
    ...entries({ '[N]': 'Name', '[E]': 'Extension' }),
    {
      label: 'Part of the name',
      items: entries({
        '[N2]': 'Character 2',
        '[N2-5]': 'Characters 2 to 5',
        '[N2-]': 'From character 2 on',
        '[N2,5]': 'Five characters from 2',
        '[N-5-]': 'The last five',
      }),
    },
    '-',
    ...entries({
      '[C]': 'Counter',
      '[C:3]': 'Counter of three digits',
      '[C10+5:3]': 'Counter from 10 in steps of 5',
    }),
    '-',
    ...entries({ '[P]': 'Parent folder', '[G]': 'Grandparent folder' }),
    {
      label: 'Date modified',
      items: entries({
        '[Y]-[M]-[D]': 'Date with dashes',
        '[YMD]': 'Date',
        '[hms]': 'Time',
        '[Y]': 'Year',
        '[y]': 'Year in two digits',
        '[M]': 'Month',
        '[D]': 'Day',
        '[h]': 'Hour',
        '[m]': 'Minute',
        '[s]': 'Second',
      }),
    },
    {
      label: 'Photo',
      items: entries({
        '[=taken]': 'Date and time taken',
        '[=taken.Y-M-D]': 'Date taken',
        '[=taken.YMD_hms]': 'Date and time, short',
        '[=width]x[=height]': 'Dimensions',
      }),
    },
    {
      label: 'Music',
      items: entries({
        '[=artist]': 'Artist',
        '[=album]': 'Album',
        '[=title]': 'Title',
        '[=track]': 'Track',
        '[=year]': 'Year',
        '[=genre]': 'Genre',
      }),
    },
    {
      label: 'Case from here on',
      items: entries({
        '[U]': 'UPPER CASE',
        '[L]': 'lower case',
        '[F]': 'Capitalised Words',
        '[n]': 'Unchanged',
      }),
    },
    { label: 'Bracket', items: entries({ '[[]': 'Opening', '[]]': 'Closing' }) },
  ];
  return showMenu('Placeholders', items, anchorById(ids.insert));
}
