import type { ViewDefinition } from '../commands/view-definition';
import { view as settingsView } from './settings/view';

const featureViews = import.meta.glob<ViewDefinition>('../*/view.ts', { eager: true, import: 'view' });

export const views = [...Object.values(featureViews), settingsView].toSorted((a, b) => a.order - b.order);
