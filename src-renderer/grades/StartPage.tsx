import { FilePlus, FolderOpen, GraduationCap } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { printable } from '@shared/text/format';
import { useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/states';
import { editor, preferences } from './editor';
import { fileNameOf, newGradebook, openPath, pickAndOpen } from './files';

export function StartPage() {
  const { recent } = useStored(preferences);
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => void (editor().opening > 0 && first.current?.focus()), []);
  return (
    <EmptyState
      icon={GraduationCap}
      title="From grades to a printed report"
      actions={
        <>
          <Button
            ref={first}
            variant="primary"
            icon={FilePlus}
            data-autofocus
            onClick={() => void newGradebook()}
          >
            New gradebook
          </Button>
          <Button icon={FolderOpen} onClick={() => void pickAndOpen()}>
            Open or import…
          </Button>
          {recent.length > 0 && (
            <nav className="grades-recent" aria-label="Recent gradebooks">
              <h3>Recent</h3>
              {recent.map((path) => (
                <Button
                  key={path}
                  variant="quiet"
                  title={printable(path)}
                  onClick={() => void openPath(path)}
                >
                  <span className="truncate">{fileNameOf(path)}</span>
                  <span className="truncate muted">{printable(path.replace(/[^\\/]*$/, ''))}</span>
                </Button>
              ))}
            </nav>
          )}
        </>
      }
    >
      Type grades in, or drop your own CSV, Excel or OpenDocument sheet here. You get a summary and a
      transcript for each student, as an Excel workbook or a PDF.
    </EmptyState>
  );
}
