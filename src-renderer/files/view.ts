import { Columns2 } from 'lucide-react';
import type { ViewDefinition } from '../shell/views';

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
  load: async () => {
    const files = await import('./FilesView');
    await files.ready;
    return files;
  },
};
