import { Settings } from 'lucide-react';
import type { ViewDefinition } from '../shell/views';

export const view: ViewDefinition = {
  id: 'settings',
  title: 'Settings',
  icon: Settings,
  order: 5,
  keys: ['Ctrl+,'],
  load: () => import('./SettingsView'),
};
