import type { Answer, Choice, Question } from '../jobs/questions';

/** The answers given "for all" in one job. A conflict with an obstacle is a kind of its own. */
export type StandingAnswers = Partial<Record<Question['kind'] | 'obstacle', Choice>>;

function topicOf(question: Question): keyof StandingAnswers {
  return question.kind === 'conflict' && question.obstacle ? 'obstacle' : question.kind;
}

export function standingChoice(standing: StandingAnswers, question: Question): Choice | undefined {
  const topic = topicOf(question);
  const sparesBoth = standing.conflict === 'skip' || standing.conflict === 'keep-both';
  return standing[topic] ?? (topic === 'obstacle' && sparesBoth ? standing.conflict : undefined);
}

export function rememberAnswer(standing: StandingAnswers, question: Question, answer: Answer): void {
  // Retrying for all would never end, and adding is no answer to the conflicts that it leads to.
  if (!answer.forAll || answer.choice === 'retry' || answer.choice === 'add') return;
  standing[topicOf(question)] = answer.choice;
  // That question has already said that it cannot be undone.
  if (question.kind === 'conflict' && question.whyNotKept) standing['no-backup'] = 'overwrite';
}
