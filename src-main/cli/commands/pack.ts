import type { Command } from '../command';

export const command: Command = {
  summary: 'Pack files and folders into a zip, 7z or tar.gz',
  help: `Usage: twindeck pack [OPTIONS] ARCHIVE SOURCE...

Makes ARCHIVE, whose ending picks the format: .zip, .7z, .tar.gz or .tgz. Names in it
begin below the folder that holds every SOURCE. It gets its name only when it is whole.

  --on-conflict CHOICE  When ARCHIVE exists:
                          skip       leave it as it is (the default)
                          add        add to a zip, and overwrite its files of the same names
                          overwrite  replace it
                          keep-both  use a numbered name, as in "notes (2).zip"
  --backup              Move what is replaced to the trash, so that twindeck undo can
                        bring it back
  --encrypt             Ask for a password, and encrypt a zip or 7z with AES-256
  --password-file FILE  Encrypt with the first line of FILE; - is standard input

Exit status: 0 all packed, 1 something was skipped or failed, 2 could not start.`,
  run: async (args) => (await import('../archive-run')).pack(args),
};
