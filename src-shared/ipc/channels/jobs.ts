import { z } from 'zod';
import type { JobProblem, JobSnapshot } from '../../jobs/job';
import { answerSchema } from '../../jobs/questions';
import { channel, nothing } from '../channel';

export const jobId = z.int().positive();

export const jobsChannels = {
  'jobs:list': channel(nothing).returns<JobSnapshot[]>(),
  'jobs:pause': channel(jobId).returns(),
  'jobs:resume': channel(jobId).returns(),
  'jobs:cancel': channel(jobId).returns(),
  /** Forgets a job that has ended. */
  'jobs:dismiss': channel(jobId).returns(),
  'jobs:answer': channel(z.object({ id: jobId, answer: answerSchema })).returns(),
  'jobs:problems': channel(jobId).returns<readonly JobProblem[]>(),
};

export interface JobsEvents {
  'jobs:changed': JobSnapshot[];
}
