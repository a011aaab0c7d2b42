import { Search } from 'lucide-react';
import type { ViewDefinition } from '../commands/view-definition';

export const view: ViewDefinition = {
  id: 'find',
  title: 'Find',
  icon: Search,
  order: 2,
  keys: ['Ctrl+2'],
  keyBar: [
    'find.view',
    'find.edit',
    'find.open',
    'find.reveal',
    'find.feed',
    'find.copy-path',
    'find.export',
  ],
  load: () => import('./FindView'),
};
