// Finds the commands that a person means by what they type in the palette.
import type { CommandId } from './ids';

/** Each word of a group finds the titles that hold any other, so a new command has synonyms without being listed. */
const thesaurus = [
  'find search look locate grep',
  'mark select choose tick',
  'unmark deselect unselect',
  'delete remove erase trash',
  'trash bin recycle wastebasket',
  'folder folders directory directories dir',
  'new create make add',
  'copy duplicate clone',
  'compare diff difference',
  'view show preview display',
  'edit modify change',
  'close quit exit leave',
  'cancel stop abort',
  'pause suspend hold',
  'refresh reload rescan',
  'sort order arrange',
  'settings preferences options configure',
  'keys shortcuts hotkeys keyboard',
  'bookmarks favourites favorites hotlist',
  'drives disks volumes mounts devices',
  'history recent log',
  'undo revert',
  'previous back',
  'replace substitute',
  'encoding charset codepage',
  'regular regex regexp',
  'larger bigger zoom',
  'image picture photo',
  'mute sound volume',
  'student students pupil row',
  'subject subjects course column',
].map((group) => group.split(' '));

/** The names that a command goes by elsewhere. Typed in full, one puts its command first. */
const otherNames: Partial<Record<CommandId, string>> = {
  'files.pack': 'zip, 7z, compress, archive, tar, encrypt',
  'files.test-archive': 'check zip, verify, integrity, damaged',
  'files.unpack': 'unzip, extract, decompress, untar',
  'files.find': 'search, grep',
  'files.mark-mask': 'select, select by pattern, wildcard, glob',
  'files.unmark-mask': 'deselect, unselect',
  'files.unmark-all': 'select none, clear selection',
  'files.invert-marks': 'invert selection',
  'files.new-folder': 'mkdir, md',
  'files.new-file': 'touch',
  'files.compare-files': 'diff, merge',
  'files.sync': 'synchronise, synchronize, mirror, backup, rsync',
  'files.sync-jobs': 'backup job, saved sync, profiles',
  'files.thumbnails': 'photos, pictures, gallery, icons, grid',
  'files.trash': 'delete, remove, rm, del',
  'files.delete': 'delete permanently, rm',
  'files.restore': 'undelete, recover, put back',
  'files.copy': 'cp',
  'files.move': 'mv',
  'files.multi-rename': 'batch rename, bulk rename',
  'files.duplicates': 'dedupe, identical files',
  'files.properties': 'info, details, attributes, stat',
  'files.terminal': 'shell, console, command prompt, cmd',
  'files.hidden': 'dotfiles',
  'files.flat': 'branch view, recursive',
  'files.quick-view': 'preview',
  'files.folder-sizes': 'calculate sizes',
  'files.parent': 'up',
  'files.edit-path': 'cd, go to folder, address, location',
  'files.open-with': 'application, program',
  'files.own-commands': 'user menu, custom actions, scripts',
  'files.sidebar': 'tree, places, side panel',
  'files.disk-usage': 'disk usage, du, treemap, space, largest files',
  'files.symbolic-link': 'symlink, ln, soft link, shortcut',
  'files.hard-link': 'hardlink, ln',
  'files.permissions': 'chmod, rights, mode, read-only, executable',
  'files.make-checksums': 'hash, checksum, sha256sum, md5sum, sha1sum, sha512sum',
  'files.verify-checksums': 'check hash, integrity, sha256sum -c, md5sum -c',
  'go.find': 'search',
  'go.arcade': 'games, arcade',
  'help.manual': 'help, documentation, guide',
  'window.theme': 'theme, dark mode, light mode',
  'window.full-screen': 'fullscreen',
};

interface Named {
  readonly id: CommandId;
  readonly group: string;
  readonly title: string;
}

/** Lower is better; undefined is no match. */
function rankOf({ id, group, title }: Named, typed: string): number | undefined {
  const [own, names] = [title.toLowerCase(), otherNames[id]?.split(', ') ?? []];
  const words = typed.split(' ');
  if (own === typed) return 0;
  if (names.includes(typed)) return 1;
  if (own.startsWith(typed)) return 2;
  if (names.some((name) => name.startsWith(typed))) return 3;
  const text = `${group.toLowerCase()} ${own}`;
  if (words.every((word) => text.includes(word))) return 4;
  const titleWords = own.split(/[^\p{L}\d]+/u);
  const akin = [
    ...thesaurus.filter((alike) => alike.some((word) => titleWords.includes(word))).flat(),
    ...names.flatMap((name) => name.split(' ')),
  ];
  const isMeant = (word: string) => text.includes(word) || akin.some((other) => other.startsWith(word));
  return words.every(isMeant) ? 5 : undefined;
}

/** The best match comes first, and equals keep their order. */
export function matching<Command extends Named>(commands: readonly Command[], text: string): Command[] {
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  if (typed === '') return [...commands];
  return commands
    .flatMap((command) => {
      const rank = rankOf(command, typed);
      return rank === undefined ? [] : [{ command, rank }];
    })
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ command }) => command);
}
