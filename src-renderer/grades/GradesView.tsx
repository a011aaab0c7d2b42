import './grades.css';
import './grid.css';
import { History } from 'lucide-react';
import { type DragEvent, useEffect } from 'react';
import { pathOfDroppedFile } from '../app/ipc';
import { receiveIntents } from '../app/navigation';
import { Button } from '../ui/Button';
import { Loading } from '../ui/states';
import { Details } from './Details';
import { Grid } from './Grid';
import { StartPage } from './StartPage';
import { StatusBar } from './StatusBar';
import { Toolbar } from './Toolbar';
import { registerGradesCommands, useShowsDetails } from './commands';
import { useEditor } from './editor';
import { closeGradebook, fileNameOf, openPath, save, startKeepingWork } from './files';
import { focusGrid } from './grid-actions';

/** Nothing may be opened before unsaved work has been recovered, or it would replace the draft. */
export const ready = startKeepingWork().then(() => {
  registerGradesCommands();
  receiveIntents('grades', ({ path, keepAs }) => void openPath(path, keepAs));
});

function openDropped(event: DragEvent): void {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  const path = file && pathOfDroppedFile(file);
  if (path) void openPath(path);
}

function Workbench() {
  const isRecovered = useEditor((state) => state.isRecovered);
  const showsDetails = useShowsDetails();
  useEffect(focusGrid, []);
  return (
    <>
      <Toolbar />
      {isRecovered && (
        <div className="toolbar grades-notice" role="status">
          <History size={15} aria-hidden />
          <span className="spacer">
            Twindeck stopped before these changes were saved. They have been recovered.
          </span>
          <Button onClick={() => void closeGradebook()}>Close…</Button>
          <Button onClick={() => void save()}>Save now</Button>
        </div>
      )}
      <div className="grades-main">
        <Grid />
        {showsDetails && <Details />}
      </div>
      <StatusBar />
    </>
  );
}

export default function GradesView() {
  const isOpen = useEditor((state) => state.isOpen);
  const opening = useEditor((state) => state.opening);
  const reading = useEditor((state) => state.reading);
  return (
    <div
      className="grades"
      role="presentation"
      onDragOver={(event) => event.preventDefault()}
      onDrop={openDropped}
    >
      {isOpen ? <Workbench key={opening} /> : <StartPage />}
      {reading !== undefined && <Loading>Reading {fileNameOf(reading)}…</Loading>}
    </div>
  );
}
