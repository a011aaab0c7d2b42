import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { ViewId } from '../app/navigation';
import type { CommandId } from './ids';

/** src-renderer/FEATURE/view.ts exports one of these as `view`, and so gets a place in the rail. */
export interface ViewDefinition {
  readonly id: ViewId;
  readonly title: string;
  readonly icon: LucideIcon;
  /** Its place in the rail, from 1. */
  readonly order: number;
  readonly keys: readonly string[];
  /** Commands for the key bar under the view. */
  readonly keyBar?: readonly CommandId[];
  /** Loading registers the view's commands. Every view is loaded soon after start-up, so keep this light. */
  readonly load: () => Promise<{ default: ComponentType }>;
}
