// Runs one task at a time for src-main/looks/reader.ts.
import { lookLimits } from '@shared/looks/look';
import { guardMemory } from '../documents/memory-guard';
import { serveParent } from '../serve-parent';
import { type LookRequest, lookTasks } from './tasks';

guardMemory(lookLimits.memoryMb);
serveParent(({ task, input }: LookRequest): unknown => lookTasks[task](input as never));
