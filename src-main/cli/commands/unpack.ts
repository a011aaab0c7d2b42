import type { Command } from '../command';

export const command: Command = {
  summary: 'Unpack an archive into a folder, or test it',
  help: `Usage: twindeck unpack [OPTIONS] ARCHIVE FOLDER
       twindeck unpack --test [--password-file FILE] ARCHIVE...

Puts all that ARCHIVE holds into FOLDER, which is made if it is missing. Reads zip, tar,
gz, bz2, xz, zst, 7z, rar, cab and iso, also inside another, as in a.zip/b.tar.
On a terminal, a password is asked for when it is needed.

  --test                Write nothing: decode every file and compare its checksum
  --password-file FILE  The password is the first line of FILE; - is standard input
  --on-conflict CHOICE  When a file's name is taken: skip (the default), overwrite,
                        newer or keep-both, as for twindeck copy
  --on-bad-name CHOICE  When the disk does not allow a name: skip (the default) or rename
  --name-encoding NAME  What the names in an old zip are written in, such as cp866
  --backup              Move what is overwritten to the trash, so that twindeck undo
                        can bring it back
  --verify              Read each file back from the disk

Exit status: 0 all done, 1 something was skipped or is damaged, 2 could not start.`,
  run: async (args) => (await import('../archive-run')).unpack(args),
};
