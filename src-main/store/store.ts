import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { UserError, failureOf } from '@shared/ipc/failure';
import {
  type DocumentDefinition,
  describeInvalid,
  parseDocument,
  serialiseDocument,
} from '@shared/store/document';
import { type DocumentName, type DocumentValue, documents } from '@shared/store/documents';
import { codeOf, diskError, reasonOf } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { writeWholeFile } from '@workers/disk/whole-file';

interface Entry {
  readonly path: string;
  readonly definition: DocumentDefinition<unknown>;
  value: unknown;
  /** False when saving would destroy a file that this version cannot read. */
  readonly maySave: boolean;
  isDirty: boolean;
  saving?: Promise<void>;
}

/** Versioned JSON documents in one folder, written atomically. */
export class Store extends EventEmitter<{ written: [DocumentName] }> {
  private readonly entries = new Map<string, Entry>();

  constructor(
    readonly folder: string,
    private readonly warn: (message: string) => void,
  ) {
    super();
  }

  read<Name extends DocumentName>(name: Name, key?: string): DocumentValue<Name> {
    return this.entry(name, key).value as DocumentValue<Name>;
  }

  /** Takes effect at once. The file follows, and writes made meanwhile are merged into one. */
  write<Name extends DocumentName>(name: Name, value: DocumentValue<Name>, key?: string): void {
    const entry = this.entry(name, key);
    const checked = entry.definition.schema.safeParse(value);
    if (!checked.success)
      throw new UserError('bad-input', `Could not save ${name}: ${describeInvalid(checked.error)}.`);
    entry.value = checked.data;
    this.emit('written', name);
    if (!entry.maySave) return;
    entry.isDirty = true;
    entry.saving ??= this.save(entry);
  }

  /** Resolves when everything written so far is on disk, or has been reported as unsaved. */
  async flush(): Promise<void> {
    for (const entry of this.entries.values()) await entry.saving;
  }

  private async save(entry: Entry): Promise<void> {
    while (entry.isDirty) {
      entry.isDirty = false;
      try {
        await fs.promises.mkdir(this.folder, { recursive: true, mode: 0o700 });
        await writeWholeFile(entry.path, serialiseDocument(entry.definition, entry.value));
      } catch (error) {
        this.warn(failureOf(diskError(error, 'save', entry.path)).message);
      }
    }
    entry.saving = undefined;
  }

  private entry(name: DocumentName, key: string | undefined): Entry {
    const path = join(this.folder, key === undefined ? `${name}.json` : `${name}.${key}.json`);
    let entry = this.entries.get(path);
    if (!entry) {
      const definition: DocumentDefinition<unknown> = documents[name];
      entry = {
        path,
        definition,
        isDirty: false,
        value: definition.initial,
        maySave: true,
        ...this.load(path, definition),
      };
      this.entries.set(path, entry);
    }
    return entry;
  }

  private load(
    path: string,
    definition: DocumentDefinition<unknown>,
  ): Partial<Pick<Entry, 'value' | 'maySave'>> {
    try {
      const parsed = parseDocument(definition, fs.readFileSync(path, 'utf8'));
      if (parsed.kind === 'ok') return { value: parsed.value };
      if (parsed.kind === 'newer') {
        this.warn(
          `${path} is from a newer Twindeck and was left untouched. Changes to it are not saved until you upgrade.`,
        );
        return { maySave: false };
      }
      const aside = `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
      fs.renameSync(path, aside);
      this.warn(
        `${path} is damaged (${parsed.reason}). It was set aside as ${aside}, and defaults are in use.`,
      );
      return {};
    } catch (error) {
      if (codeOf(error) === 'not-found') return {};
      this.warn(
        `Could not read ${path}: ${reasonOf(error)}. Defaults are in use, and changes to it are not saved.`,
      );
      return { maySave: false };
    }
  }
}
