import { GraduationCap } from 'lucide-react';
import type { ViewDefinition } from '../commands/view-definition';

export const view: ViewDefinition = {
  id: 'grades',
  title: 'Grades',
  icon: GraduationCap,
  order: 3,
  keys: ['Ctrl+3'],
  load: async () => {
    const loaded = await import('./GradesView');
    await loaded.ready;
    return loaded;
  },
};
