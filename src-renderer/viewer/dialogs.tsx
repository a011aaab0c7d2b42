import './viewer.css';
import { showOverlay } from '../ui/overlays';
import { Editor } from './Editor';
import type { ViewRequest } from './open';
import { Viewer } from './Viewer';

export { QuickPane } from './Viewer';

type Showing = ViewRequest & { readonly tool: 'viewer' | 'editor' };

let isShowing = false;

/** Each tool can hand the file over to the other as it closes. */
export async function showFile(first: Showing): Promise<void> {
  // A key that repeats while the code is loading asks more than once.
  if (isShowing) return;
  isShowing = true;
  for (let next: Showing | undefined = first; next;) {
    const { tool, ...request }: Showing = next;
    const Tool = tool === 'viewer' ? Viewer : Editor;
    const handedOver = await showOverlay<ViewRequest>((close) => <Tool request={request} close={close} />);
    next = handedOver && { ...handedOver, tool: tool === 'viewer' ? 'editor' : 'viewer' };
  }
  isShowing = false;
}
