// Works out new names away from the window's thread, which a user's regular expression could hold for ever.
import { type Reply, failureOf } from '@shared/failure';
import { tagsIn } from '@shared/rename/pattern';
import { type Plan, type Survey, planBatch } from '@shared/rename/plan';
import { type Rule, compileRule } from '@shared/rename/rule';

/** Only the first task brings the survey. */
export interface Task {
  readonly survey?: Survey;
  readonly rule: Rule;
}

let survey: Survey | undefined;

function answer(task: Task): Reply<Plan> {
  survey ??= task.survey;
  try {
    return {
      ok: true,
      value: planBatch(survey as Survey, compileRule(task.rule), tagsIn(task.rule.pattern)),
    };
  } catch (error) {
    return { ok: false, error: failureOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Task>) => postMessage(answer(data)));
