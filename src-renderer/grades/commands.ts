import { create } from 'zustand';
import { printable } from '@shared/text/format';
import { type CommandDefinition, registerCommands } from '../commands/registry';
import { showMenu } from '../ui/menu';
import { commitTyping, editor, preferences, redo, selectedArea, undo } from './editor';
import { closeGradebook, newGradebook, openPath, pickAndOpen, save, saveAs } from './files';
import * as grid from './grid-actions';
import { startTyping } from './grid-keys';

const wideWindow = matchMedia('(min-width: 1000px)');

/** Whether the side panel shows. It makes way when the window gets narrow, until it is asked for. */
export const useShowsDetails = create(() => wideWindow.matches);
wideWindow.addEventListener('change', ({ matches }) => useShowsDetails.setState(matches, true));

/** These need an open gradebook, and act on it with whatever is being typed included. */
function onGradebook(definitions: readonly CommandDefinition[]): CommandDefinition[] {
  return definitions.map(({ isEnabled, run, ...rest }) => ({
    ...rest,
    isEnabled: () => editor().isOpen && (isEnabled?.() ?? true),
    run: () => {
      if (editor().typing) grid.focusGrid();
      commitTyping();
      return run();
    },
  }));
}

function showRecent(): Promise<void> {
  const items = preferences
    .get()
    .recent.map((path) => ({ label: printable(path), run: () => openPath(path) }));
  return showMenu(
    'Recent gradebooks',
    items,
    document.querySelector('.grades-recent-button') ?? { x: 80, y: 40 },
  );
}

function switchFocus(): void {
  if (!document.activeElement?.closest('.grades-grid')) return grid.focusGrid();
  document.querySelector<HTMLElement>('.grades-heading-fields input')?.focus();
}

const hasStudents = () => editor().book.students.length > 0;
const showReport = async () => (await import('./ReportDialog')).showReportDialog();

export function registerGradesCommands(): void {
  registerCommands('grades', 'Gradebook', [
    { id: 'grades.new', title: 'New gradebook', keys: ['Ctrl+N'], run: newGradebook },
    { id: 'grades.open', title: 'Open or import…', keys: ['Ctrl+O'], run: pickAndOpen },
    {
      id: 'grades.recent',
      title: 'Recent gradebooks',
      keys: ['Ctrl+R'],
      isEnabled: () => preferences.get().recent.length > 0,
      run: showRecent,
    },
    ...onGradebook([
      { id: 'grades.save', title: 'Save', keys: ['Ctrl+S'], run: save },
      { id: 'grades.save-as', title: 'Save as…', keys: ['Ctrl+Shift+S'], run: saveAs },
      {
        id: 'grades.subjects',
        title: 'Subjects…',
        keys: ['F4'],
        run: async () => (await import('./SubjectsDialog')).editSubjects(),
      },
      {
        id: 'grades.scale',
        title: 'Scale and average…',
        run: async () => (await import('./ScaleDialog')).editScale(),
      },
      {
        id: 'grades.report',
        title: 'Preview and export…',
        keys: ['Ctrl+E', 'Ctrl+P'],
        isEnabled: hasStudents,
        run: showReport,
      },
      {
        id: 'grades.details',
        title: 'Show details',
        keys: ['Ctrl+I'],
        isChecked: useShowsDetails.getState,
        run: () => useShowsDetails.setState((shows) => !shows, true),
      },
      { id: 'grades.close', title: 'Close the gradebook', keys: ['Ctrl+W'], run: closeGradebook },
    ]),
  ]);
  registerCommands(
    'grades',
    'Edit',
    onGradebook([
      {
        id: 'grades.undo',
        title: 'Undo',
        keys: ['Ctrl+Z'],
        isEnabled: () => editor().past.length > 0,
        run: undo,
      },
      {
        id: 'grades.redo',
        title: 'Redo',
        keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
        isEnabled: () => editor().future.length > 0,
        run: redo,
      },
      { id: 'grades.cut', title: 'Cut', keys: ['Ctrl+X'], run: grid.cutSelection },
      { id: 'grades.copy', title: 'Copy', keys: ['Ctrl+C'], run: grid.copySelection },
      { id: 'grades.paste', title: 'Paste', keys: ['Ctrl+V'], run: grid.paste },
      { id: 'grades.clear', title: 'Clear', keys: ['Delete'], run: grid.clearSelection },
      { id: 'grades.fill-down', title: 'Fill down', keys: ['Ctrl+D'], run: grid.fillDown },
      { id: 'grades.select-all', title: 'Select all', keys: ['Ctrl+A'], run: grid.selectAll },
      { id: 'grades.edit-cell', title: 'Edit the cell', keys: ['F2'], run: () => startTyping(true) },
      { id: 'grades.insert-student', title: 'Insert a student', keys: ['Insert'], run: grid.insertStudent },
      {
        id: 'grades.delete-students',
        title: 'Delete the selected students',
        keys: ['Ctrl+Delete'],
        isEnabled: () => selectedArea(editor()).top < editor().book.students.length,
        run: grid.deleteStudents,
      },
      {
        id: 'grades.delete-subjects',
        title: 'Delete the selected subjects',
        isEnabled: () => selectedArea(editor()).right > 0,
        run: grid.deleteSubjects,
      },
      {
        id: 'grades.sort-up',
        title: 'Sort by this column, ascending',
        keys: ['Alt+ArrowUp'],
        run: () => grid.sort(editor().cursor.column, false),
      },
      {
        id: 'grades.sort-down',
        title: 'Sort by this column, descending',
        keys: ['Alt+ArrowDown'],
        run: () => grid.sort(editor().cursor.column, true),
      },
      {
        id: 'grades.sort-average',
        title: 'Sort by average, best first',
        run: () => grid.sort('average', true),
      },
      {
        id: 'grades.next-invalid',
        title: 'Go to the next invalid grade',
        keys: ['F8'],
        run: grid.goToNextInvalid,
      },
      {
        id: 'grades.switch-focus',
        title: 'Switch between the grid and the title',
        keys: ['F6'],
        inMenu: false,
        run: switchFocus,
      },
    ]),
  );
}
