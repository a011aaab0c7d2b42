// Two files side by side: their editors, the difference that the cursor is at, and taking that across.
import { isolateHistory } from '@codemirror/commands';
import type { MergeView } from '@codemirror/merge';
import type { EditorView, ViewUpdate } from '@codemirror/view';
import { create } from 'zustand';
import { type Side, otherSide } from '@shared/sync/comparison';
import { EditSession } from '../viewer/edit-session';
import { changesFor, chunkAt, spanOf } from './chunks';
import { type ComparedFile, isEditable } from './compared-file';
import { createMergeView, goToChunk } from './merge-view';

export const bothSides = ['left', 'right'] as const;

export class Merging {
  readonly view: MergeView;
  /** Only for a side that can be edited. */
  readonly sessions: Partial<Record<Side, EditSession>> = {};
  readonly useStatus = create(() => ({ count: 0, current: 0, isFolded: false, isEdited: false }));
  private side: Side = 'left';

  constructor(readonly files: Readonly<Record<Side, ComparedFile>>) {
    this.view = createMergeView(files, {
      onUpdate: (side, update) => this.follow(side, update),
      onTake: (target, index) => this.take(target, index),
    });
    for (const side of bothSides.filter((each) => isEditable(files[each])))
      this.sessions[side] = new EditSession(files[side].path, files[side], undefined, this.editor(side));
    this.useStatus.setState({ count: this.view.chunks.length });
  }

  get wasSaved(): boolean {
    return Object.values(this.sessions).some(({ status }) => status.wasSaved);
  }

  show(parent: Element): void {
    parent.append(this.view.dom);
    this.view.a.focus();
    goToChunk(this.view, 0);
  }

  step(by: 1 | -1): void {
    const { chunks } = this.view;
    const { head } = this.editor(this.side).state.selection.main;
    const at = chunkAt(chunks, this.side, head);
    const chunk = chunks[at];
    const isPast =
      chunk !== undefined && head > spanOf(chunk, this.side).from && head >= spanOf(chunk, this.side).to;
    const next = by > 0 ? at + 1 : isPast ? at : Math.max(0, at) - 1;
    goToChunk(this.view, (next + chunks.length) % chunks.length);
  }

  /** The focus goes to `target`, where Ctrl+Z takes the change back. */
  take(target: Side, clicked?: number): void {
    const index = clicked ?? this.useStatus.getState().current;
    const chunk = this.view.chunks[index];
    if (!chunk || !this.sessions[target]) return;
    const editor = this.editor(target);
    const changes = changesFor(chunk, target, this.editor(otherSide(target)).state.doc);
    editor.focus();
    editor.dispatch({ selection: { anchor: Math.min(spanOf(chunk, target).from, editor.state.doc.length) } });
    editor.dispatch({ changes, annotations: isolateHistory.of('full') });
    // Under the mouse, the text stays where it is.
    if (clicked === undefined) goToChunk(this.view, Math.min(index, this.view.chunks.length - 1));
  }

  switchSide(): void {
    this.editor(otherSide(this.side)).focus();
  }

  toggleFolding(): void {
    const { isFolded, current } = this.useStatus.getState();
    this.view.reconfigure({ collapseUnchanged: isFolded ? undefined : {} });
    this.useStatus.setState({ isFolded: !isFolded });
    goToChunk(this.view, current);
  }

  async save(): Promise<void> {
    for (const session of Object.values(this.sessions)) if (session.status.isDirty) await session.save();
  }

  /** Resolves to whether closing now loses nothing that the user wants. */
  async settle(): Promise<boolean> {
    for (const side of bothSides)
      if ((await this.sessions[side]?.settle(`the ${side} file, `)) === false) return false;
    return true;
  }

  private editor(side: Side): EditorView {
    return side === 'left' ? this.view.a : this.view.b;
  }

  private follow(side: Side, { view, docChanged }: ViewUpdate): void {
    if (view.hasFocus) this.side = side;
    const { chunks } = this.view;
    const current = Math.max(0, chunkAt(chunks, this.side, this.editor(this.side).state.selection.main.head));
    this.useStatus.setState(({ isEdited }) => ({
      count: chunks.length,
      current,
      isEdited: isEdited || docChanged,
    }));
  }
}
