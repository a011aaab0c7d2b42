import {
  BookOpen,
  FilePlus,
  FolderOpen,
  History,
  type LucideIcon,
  PanelRight,
  Printer,
  Redo2,
  Ruler,
  Save,
  Undo2,
} from 'lucide-react';
import type { ComponentProps } from 'react';
import { limits } from '@shared/grades/gradebook';
import { factsOf } from '@shared/grades/scales';
import { useStored } from '../app/stored';
import type { CommandId } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { findCommand, isEnabled, runCommand } from '../commands/registry';
import { Button, IconButton } from '../ui/Button';
import { Field, TextInput } from '../ui/fields';
import { useShowsDetails } from './commands';
import { change, preferences, useEditor } from './editor';
import { focusGrid } from './grid-actions';

function CommandButton({
  id,
  children,
  ...rest
}: ComponentProps<typeof Button> & { id: CommandId; icon: LucideIcon }) {
  const command = findCommand(id);
  if (!command) return null;
  const props = {
    ...rest,
    title: hintFor(id),
    disabled: !isEnabled(command),
    // The grid keeps the focus, so that typing can go on.
    onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
    onClick: () => runCommand(id),
  };
  return children ? <Button {...props}>{children}</Button> : <IconButton label={command.title} {...props} />;
}

const fields = [
  ['title', 'Title'],
  ['group', 'Group'],
  ['term', 'Term'],
] as const;

export function Toolbar() {
  const book = useEditor((state) => state.book);
  const showsDetails = useShowsDetails();
  useStored(preferences);
  return (
    <>
      <div className="toolbar grades-toolbar">
        <CommandButton id="grades.new" icon={FilePlus} />
        <CommandButton id="grades.open" icon={FolderOpen} />
        <CommandButton id="grades.recent" icon={History} className="grades-recent-button" />
        <CommandButton id="grades.save" icon={Save} />
        <hr />
        <CommandButton id="grades.undo" icon={Undo2} />
        <CommandButton id="grades.redo" icon={Redo2} />
        <hr />
        <CommandButton
          id="grades.subjects"
          icon={BookOpen}
          variant={book.subjects.length > 0 ? 'quiet' : undefined}
        >
          {book.subjects.length > 0 ? 'Subjects' : 'Add subjects'}
        </CommandButton>
        <CommandButton id="grades.scale" icon={Ruler} variant="quiet">
          Scale: {factsOf(book.scale).label}
        </CommandButton>
        <span className="spacer" />
        <CommandButton id="grades.report" icon={Printer} variant="primary">
          Preview and export
        </CommandButton>
        <CommandButton id="grades.details" icon={PanelRight} aria-pressed={showsDetails} />
      </div>
      <div className="toolbar grades-heading-fields">
        {fields.map(([name, label]) => (
          <Field key={name} label={label} className="grades-inline-field">
            <TextInput
              value={book[name]}
              maxLength={limits.characters}
              onChange={(text) => change((old) => ({ ...old, [name]: text }), name)}
              onKeyDown={(event) => event.key === 'Enter' && focusGrid()}
            />
          </Field>
        ))}
      </div>
    </>
  );
}
