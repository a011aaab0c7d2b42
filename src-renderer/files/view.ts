import { Columns2 } from 'lucide-react';
import type { ViewDefinition } from '../commands/view-definition';
import { FilesView } from './FilesView';
import { startFiles } from './start';

export const view: ViewDefinition = {
  id: 'files',
  title: 'Files',
  icon: Columns2,
  order: 1,
  keys: ['Ctrl+1'],
  keyBar: [
    'files.rename',
    'files.view',
    'files.edit',
    'files.copy',
    'files.move',
    'files.new-folder',
    'files.trash',
    'files.find',
  ],
  // The app opens on this view, so it is part of the first bundle instead of a second round of loading.
  load: () => startFiles().then(() => ({ default: FilesView })),
};
