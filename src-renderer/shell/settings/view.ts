import { Settings } from 'lucide-react';
import type { ViewDefinition } from '../../commands/view-definition';

export const view: ViewDefinition = {
  id: 'settings',
  title: 'Settings',
  icon: Settings,
  order: 6,
  keys: ['Ctrl+,'],
  load: () => import('./SettingsView'),
};
