import { readerMemoryMb } from '@shared/documents/limits';
import { guardMemory } from '../../documents/memory-guard';
import { serveParent } from '../../serve-parent';
import { fetchText } from './fetch-text';
import type { ReaderRequest, Step } from './protocol';
import { searchContainer } from './search-container';
import { Steps } from './steps';

guardMemory(readerMemoryMb);

let steps = new Steps();

serveParent<ReaderRequest, Step>((request) => {
  if (request.kind === 'next') return steps.next();
  const current = (steps = new Steps());
  const first = current.next();
  const work = request.kind === 'search' ? searchContainer(request, current) : fetchText(request, current);
  void work.then(() => current.finish());
  return first;
});
