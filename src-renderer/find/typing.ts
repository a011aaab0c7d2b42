// In an indexed folder, results follow the typing.
import { request } from '../app/ipc';
import { askedQuery, editForm, searchAsAsked, useFind } from './state';

const pauseMs = 120;
const shortestText = 3;

let timer: ReturnType<typeof setTimeout> | undefined;

async function follow(): Promise<void> {
  const { form, replacing } = useFind.getState();
  const isStillWanted = () => useFind.getState().form === form && useFind.getState().searchedForm !== form;
  if (replacing.isOpen || form.ocr || form.text.trim().length < shortestText) return;
  if ((await request('find:is-indexed', askedQuery())) && isStillWanted()) await searchAsAsked();
}

export function typeText(text: string): void {
  editForm({ text });
  clearTimeout(timer);
  // What is half typed, such as an open bracket, is no mistake yet. Enter says what is wrong with it.
  timer = setTimeout(() => void follow().catch(() => {}), pauseMs);
}
