// Runs one task at a time for src-main/helpers/pool.ts.
import { serveParent } from '../serve-parent';
import { type HelperRequest, helperTasks } from './helper-tasks';

serveParent(({ task, input }: HelperRequest): unknown => helperTasks[task](input as never));
