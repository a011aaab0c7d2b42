import { isServerPath } from '@shared/servers/address';
import { printable } from '@shared/text/format';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';
import { PasswordDialog } from './PasswordDialog';

export function askPassword(archive: string, wasWrong: boolean): Promise<string | undefined> {
  return showOverlay<string>((close) => <PasswordDialog {...{ archive, wasWrong, close }} />);
}

/** Shows until `work` has settled. */
export function showWait(path: string, work: Promise<unknown>, giveUp: () => void): Promise<void> {
  return showOverlay((close) => {
    const done = () => close();
    work.then(done, done);
    return (
      <Dialog
        title={`${isServerPath(path) ? 'Fetching' : 'Unpacking'} ${printable(paths.name(path))}`}
        onClose={giveUp}
        actions={<Button onClick={giveUp}>Cancel</Button>}
      >
        <p role="status">
          {isServerPath(path) ? 'A large file or a slow line' : 'A large or tightly packed archive'} takes a
          while.
        </p>
      </Dialog>
    );
  });
}
