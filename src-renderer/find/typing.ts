// In an indexed folder, results follow the typing.
import { editForm, searchAsAsked, useFind, wasAsked } from './state';

const pauseMs = 120;
const shortestText = 3;

let timer: ReturnType<typeof setTimeout> | undefined;

async function follow(): Promise<void> {
  const { form, replacing } = useFind.getState();
  if (replacing.isOpen || form.ocr || form.text.trim().length < shortestText) return;
  if (!wasAsked(form)) await searchAsAsked('find:start-if-indexed');
}

export function typeText(text: string): void {
  editForm({ text });
  clearTimeout(timer);
  // What is half typed, such as an open bracket, is no mistake yet. Enter says what is wrong with it.
  timer = setTimeout(() => void follow().catch(() => {}), pauseMs);
}
