import { ChevronLeft, ChevronRight, type LucideIcon, X } from 'lucide-react';
import { type ReactNode, createContext, use } from 'react';
import { printable } from '@shared/text/format';
import type { CommandId } from '../commands/ids';
import { hintFor } from '../commands/menus';
import { findCommand, runCommand } from '../commands/registry';
import { originOf } from '../places/copies';
import { Button, IconButton } from '../ui/Button';
import { FileIcon } from '../ui/FileIcon';
import { paths } from '../ui/paths';

export function Header(props: { path: string; isFolder?: boolean; badge?: ReactNode; children?: ReactNode }) {
  const path = originOf(props.path)?.path ?? props.path;
  const name = paths.name(path);
  return (
    <div className="toolbar viewer-header" title={printable(path)}>
      <FileIcon name={name} isFolder={props.isFolder} />
      <h2 className="truncate">{printable(name)}</h2>
      {props.badge}
      <span className="viewer-folder spacer truncate muted">{printable(paths.parent(path) ?? '')}</span>
      {props.children}
    </div>
  );
}

/** A click on it leaves the focus in the text. */
export function CommandButton({
  id,
  icon,
  isPressed,
}: {
  id: CommandId;
  icon: LucideIcon;
  isPressed?: boolean;
}) {
  return (
    <IconButton
      label={findCommand(id)?.title ?? id}
      title={hintFor(id)}
      icon={icon}
      aria-pressed={isPressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => runCommand(id)}
    />
  );
}

/** Whether the viewer has other files to step to. */
export const CanStep = createContext(false);

/** The end of the viewer's header. */
export function ViewerButtons() {
  return (
    <>
      {use(CanStep) && (
        <>
          <CommandButton id="viewer.previous-file" icon={ChevronLeft} />
          <CommandButton id="viewer.next-file" icon={ChevronRight} />
        </>
      )}
      <CommandButton id="viewer.close" icon={X} />
    </>
  );
}

/** One that cannot be chosen is left out. */
export type ModeChoice = readonly [label: string, choose: (() => unknown) | undefined, isChosen?: boolean];

export function Modes({ choices }: { choices: readonly ModeChoice[] }) {
  return (
    <div className="viewer-modes" role="group" aria-label="Show as">
      {choices.map(
        ([label, choose, isChosen = false]) =>
          choose && (
            <Button
              key={label}
              variant="quiet"
              aria-pressed={isChosen}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => void choose()}
            >
              {label}
            </Button>
          ),
      )}
    </div>
  );
}

export function focusContent(within: Element | null): void {
  within?.querySelector<HTMLElement>('[data-content]')?.focus({ preventScroll: true });
}
