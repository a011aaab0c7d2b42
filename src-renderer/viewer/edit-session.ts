// One file open in the editor: its text, how that is to be written, and what is known about the disk.
import { type EditorState, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type StoreApi, type UseBoundStore, create } from 'zustand';
import { failureOf } from '@shared/failure';
import { likeliestMatch } from '@shared/looks/surroundings';
import { type Encoding, encodingLabels } from '@shared/text/encodings';
import { formatCount, printable } from '@shared/text/format';
import type { DiskVersion, EditableFile, OutsideChange, TextFormat } from '@shared/viewer/editing';
import { emptyQuery, matcherFor } from '@shared/viewer/matcher';
import { paths } from '../ui/paths';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { originOf, putBack } from '../places/copies';
import { choose, confirm } from '../ui/questions';
import { languageOf, rawByteLabel } from './code-view';
import { editorState, language, wrapping } from './editor-state';
import { lineEnds, lineEndsOf, textWithLineEnds } from './line-ends';
import type { FoundHit } from './open';
import { viewerSettings } from './viewer-settings';

interface EditStatus {
  readonly path: string;
  /** As it was read. */
  readonly file: Omit<EditableFile, 'text'>;
  readonly state: EditorState;
  readonly format: TextFormat;
  readonly saved: { readonly state: EditorState; readonly format: TextFormat };
  readonly isDirty: boolean;
  readonly wasSaved?: boolean;
  readonly outsideChange?: OutsideChange;
  /** Why the last save failed. */
  readonly failure?: string;
}

function isSameText(a: EditorState, b: EditorState): boolean {
  if (!a.doc.eq(b.doc)) return false;
  return a.field(lineEnds) === b.field(lineEnds) || textWithLineEnds(a) === textWithLineEnds(b);
}

export class EditSession {
  readonly view: EditorView;
  readonly useStatus: UseBoundStore<StoreApi<EditStatus>>;
  private version: DiskVersion;
  private saving = Promise.resolve(true);
  private savesUnderWay = 0;
  private readonly listener = EditorView.updateListener.of(
    (update) => update.transactions.length > 0 && this.update({ state: update.state }),
  );

  /** `lentView` is another's, made with `editorExtensions` and the `language` compartment. It keeps its state. */
  constructor(
    path: string,
    file: EditableFile,
    private chosenEncoding: Encoding | undefined,
    private readonly lentView?: EditorView,
  ) {
    this.view = lentView ?? new EditorView();
    this.version = file.version;
    const status = this.take(path, file);
    this.useStatus = create<EditStatus>(() => status);
    lentView?.dispatch({ effects: StateEffect.appendConfig.of(this.listener) });
  }

  get status(): EditStatus {
    return this.useStatus.getState();
  }

  private get name(): string {
    return printable(paths.name(this.status.path));
  }

  /** Selects the hit, if the line holds it. */
  goToLine(line: number, hit?: FoundHit): void {
    const { doc } = this.view.state;
    const { from: start, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const matches = hit ? [...matcherFor({ ...emptyQuery, text: hit.text, matchesCase: true })(text)] : [];
    const { from = 0, to = 0 } = matches[likeliestMatch(text, matches, hit)] ?? {};
    const anchor = start + from;
    this.view.dispatch({
      selection: { anchor, head: start + to },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  setWrapping(wraps: boolean): void {
    viewerSettings().patch({ wrapsInEditor: wraps });
    this.view.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) });
  }

  /** The encoding for the next save. */
  convertTo(encoding: Encoding, hasMark: boolean): void {
    const saved = this.status.saved.format;
    this.update({
      format:
        encoding === saved.encoding ? { ...saved, hasMark } : { encoding, hasMark, keepsRawBytes: false },
    });
  }

  async reload(encoding = this.chosenEncoding): Promise<void> {
    const warning = `Your unsaved changes to ${this.name} will be lost.`;
    if (this.status.isDirty && !(await confirm('Reload from disk?', warning, 'Reload', 'danger'))) return;
    const { path, state } = this.status;
    const file = await request('viewer:load', { path, encoding });
    // Whatever was typed while the file was being read has not been given up yet.
    if (this.view.state.doc !== state.doc) return this.reload(encoding);
    this.chosenEncoding = encoding;
    this.lentView?.dispatch({
      changes: { from: 0, to: state.doc.length, insert: file.text },
      effects: lineEndsOf(file.text, state.field(lineEnds).usual),
    });
    this.useStatus.setState(this.take(path, file), true);
    this.goToLine(state.doc.lineAt(state.selection.main.head).number);
  }

  /** A file that cannot be read at the moment is left for the next save to report. */
  async lookForOutsideChange(): Promise<void> {
    const { version } = this;
    const { path } = this.status;
    const stamp = await request('viewer:stamp', path).catch(() => version.stamp);
    if (stamp === version.stamp) return;
    const found = await request('viewer:compare', { path, version }).catch(() => undefined);
    if (!found || version !== this.version || this.savesUnderWay > 0) return;
    this.version = { ...version, stamp: stamp ?? '' };
    this.update({ outsideChange: typeof found === 'string' ? found : undefined });
  }

  /** Resolves to whether the text is now on disk. */
  save(): Promise<boolean> {
    return this.inTurn(async () => {
      const { path, isDirty, outsideChange } = this.status;
      return isDirty || outsideChange ? this.write(path, this.version) : true;
    });
  }

  saveAs(): Promise<boolean> {
    return this.inTurn(() => this.writeElsewhere());
  }

  /** Resolves to whether closing now loses nothing that the user wants. `role` goes before the name in the question. */
  async settle(role = ''): Promise<boolean> {
    await this.saving;
    const { isDirty, outsideChange } = this.status;
    if (!isDirty && outsideChange !== 'deleted') return true;
    const answer = await choose(
      `Save ${role}${this.name}?`,
      isDirty
        ? 'It has changes that are not saved.'
        : 'It was deleted or moved, and this may be the last copy.',
      [
        { value: 'discard', label: 'Don’t save' },
        { value: 'save', label: 'Save', variant: 'primary' },
      ],
    );
    // Typing can go on during a slow save.
    return answer === 'save' ? (await this.save()) && this.settle(role) : answer === 'discard';
  }

  private take(path: string, { text, ...file }: EditableFile): EditStatus {
    if (!this.lentView) {
      const wraps = wrapping.of(viewerSettings().get().wrapsInEditor ? EditorView.lineWrapping : []);
      this.view.setState(editorState(text, [wraps, language.of([]), this.listener]));
    }
    const { state } = this.view;
    this.version = file.version;
    void this.colourAs(path);
    return { path, file, state, format: file.format, saved: { state, format: file.format }, isDirty: false };
  }

  private async colourAs(path: string): Promise<void> {
    const support = await languageOf(path)?.load();
    this.view.dispatch({ effects: language.reconfigure(support ?? []) });
  }

  private update(changes: Partial<EditStatus>): void {
    const { state, format, saved } = { ...this.status, ...changes };
    const isSameFormat = format.encoding === saved.format.encoding && format.hasMark === saved.format.hasMark;
    this.useStatus.setState({ ...changes, isDirty: !isSameFormat || !isSameText(state, saved.state) });
  }

  private inTurn(save: () => Promise<boolean>): Promise<boolean> {
    this.savesUnderWay++;
    this.saving = this.saving
      .then(save)
      .catch((error: unknown) => {
        this.update({ failure: failureOf(error).message });
        return false;
      })
      .finally(() => this.savesUnderWay--);
    return this.saving;
  }

  private async write(path: string, expected: DiskVersion | undefined): Promise<boolean> {
    const { state, format, file, path: oldPath } = this.status;
    const outcome = await request('viewer:save', { path, text: textWithLineEnds(state), format, expected });
    if (outcome.kind === 'unencodable')
      return (await this.offerOtherEncoding(outcome.character)) && this.write(path, expected);
    if (outcome.kind === 'conflict') {
      this.update({ outsideChange: outcome.change });
      if (outcome.change === 'deleted') return this.write(path, undefined);
      return this.settleConflict(path);
    }
    this.version = outcome.version;
    // A temporary copy counts as saved only once its place has it.
    if (!(await putBack(path, expected === undefined))) return this.settleConflict(path);
    if (format.encoding !== this.status.saved.format.encoding) this.chosenEncoding = format.encoding;
    if (path !== oldPath) void this.colourAs(path);
    this.update({
      path,
      file: { ...file, isReadOnly: false, hasOtherNames: false },
      saved: { state, format },
      wasSaved: true,
      outsideChange: undefined,
      failure: undefined,
    });
    return true;
  }

  private async settleConflict(path: string): Promise<boolean> {
    const warning = `Another program has changed ${this.name} since you opened it. Saving replaces its changes with your text.`;
    const answer = await choose('The file has changed on disk', warning, [
      { value: 'overwrite', label: 'Overwrite', variant: 'danger' },
      { value: 'elsewhere', label: 'Save as…' },
    ]);
    if (answer !== 'elsewhere') return answer === 'overwrite' && this.write(path, undefined);
    return this.writeElsewhere();
  }

  private async writeElsewhere(): Promise<boolean> {
    const { path: own } = this.status;
    // The folder of a temporary copy goes when the editor closes.
    const defaultPath = originOf(own) ? paths.join(appInfo().homeFolder, paths.name(own)) : own;
    const path = await request('desktop:pick-save-path', { title: 'Save as', defaultPath });
    return path !== undefined && this.write(path, path === this.status.path ? this.version : undefined);
  }

  /** Selects the character that cannot be saved. Resolves to whether the encoding has become one that can. */
  private async offerOtherEncoding(character: string): Promise<boolean> {
    const { doc } = this.view.state;
    const text = doc.toString();
    const code = character.codePointAt(0) ?? 0;
    const anchor = Math.max(0, text.search(new RegExp(`\\u{${code.toString(16)}}`, 'u')));
    this.view.dispatch({ selection: { anchor, head: anchor + character.length }, scrollIntoView: true });
    const line = `Line ${formatCount(doc.lineAt(anchor).number)}`;
    const label = encodingLabels[this.status.format.encoding];
    const isRaw = !character.isWellFormed();
    const problem = isRaw
      ? `${line} has the raw byte ${rawByteLabel(code)}, which has no meaning in ${label}.`
      : `${line} has “${printable(character)}”, which ${label} cannot hold.`;
    if (!text.isWellFormed()) {
      const advice = isRaw ? 'Replace it, or keep the encoding that the file had.' : 'Replace it.';
      this.update({ failure: `Not saved. ${problem} ${advice}` });
      return false;
    }
    const converts = await confirm(
      'Save as UTF-8?',
      `${problem} Nothing has been saved yet.`,
      'Save as UTF-8',
    );
    if (converts) this.convertTo('utf-8', false);
    return converts;
  }
}
