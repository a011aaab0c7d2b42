import { History } from 'lucide-react';
import type { ViewDefinition } from '../commands/view-definition';

export const view: ViewDefinition = {
  id: 'history',
  title: 'History',
  icon: History,
  order: 5,
  keys: ['Ctrl+5'],
  keyBar: ['history.undo-chosen', 'history.redo-chosen', 'history.finish', 'history.reveal'],
  load: () => import('./HistoryView'),
};
