import type { Handlers } from '@shared/ipc/contract';
import type { JobQueue } from './queue';

export function createHandlers(jobs: JobQueue): Handlers<'jobs'> {
  return {
    'jobs:list': () => jobs.list(),
    'jobs:pause': (id) => jobs.get(id).pause(),
    'jobs:resume': (id) => jobs.get(id).resume(),
    'jobs:cancel': (id) => jobs.get(id).cancel(),
    'jobs:dismiss': (id) => jobs.dismiss(id),
    'jobs:answer': ({ id, answer }) => jobs.get(id).answer(answer),
    'jobs:problems': (id) => jobs.get(id).problems,
  };
}
