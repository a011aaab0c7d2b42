import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { UserError, failureOf } from '@shared/failure';
import { type StoredDefinition, describeInvalid, parseStored, serialiseStored } from '@shared/stored-format';
import { type StoredName, type StoredValue, storedFiles } from '@shared/store/catalogue';
import { codeOf, diskError, reasonOf } from '@workers/disk/errors';
import { fs } from '@workers/disk/fs';
import { writeWholeFile } from '@workers/disk/whole-file';

interface Entry {
  readonly path: string;
  readonly definition: StoredDefinition<unknown>;
  value: unknown;
  /** False when saving would destroy a file that this version cannot read. */
  readonly maySave: boolean;
  isDirty: boolean;
  saving?: Promise<void>;
}

/** Versioned JSON files in one folder, written atomically. */
export class Store extends EventEmitter<{ written: [StoredName] }> {
  private readonly entries = new Map<string, Entry>();

  constructor(
    readonly folder: string,
    private readonly warn: (message: string) => void,
  ) {
    super();
  }

  pathOf(name: StoredName, key?: string): string {
    return join(this.folder, key === undefined ? `${name}.json` : `${name}.${key}.json`);
  }

  read<Name extends StoredName>(name: Name, key?: string): StoredValue<Name> {
    return this.entry(name, key).value as StoredValue<Name>;
  }

  /** Takes effect at once. The file follows, and writes made meanwhile are merged into one. */
  write<Name extends StoredName>(name: Name, value: StoredValue<Name>, key?: string): void {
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
        await writeWholeFile(entry.path, serialiseStored(entry.definition, entry.value));
      } catch (error) {
        this.warn(failureOf(diskError(error, 'save', entry.path)).message);
      }
    }
    entry.saving = undefined;
  }

  private entry(name: StoredName, key: string | undefined): Entry {
    const path = this.pathOf(name, key);
    let entry = this.entries.get(path);
    if (!entry) {
      const definition: StoredDefinition<unknown> = storedFiles[name];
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
    definition: StoredDefinition<unknown>,
  ): Partial<Pick<Entry, 'value' | 'maySave'>> {
    try {
      const parsed = parseStored(definition, fs.readFileSync(path, 'utf8'));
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
