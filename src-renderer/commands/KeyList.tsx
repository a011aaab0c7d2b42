import { showView } from '../app/navigation';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { showOverlay } from '../ui/overlays';
import { Keys } from './Keys';
import { commandsInScope, keysOf } from './registry';

export async function showKeyList(): Promise<void> {
  const groups = Map.groupBy(
    commandsInScope().filter((command) => keysOf(command).length > 0),
    (command) => command.group,
  );
  const wantsSettings = await showOverlay<boolean>((close) => (
    <Dialog
      title="Keys"
      className="key-list"
      closesOnOutsideClick
      onClose={close}
      actions={
        <>
          <Button onClick={() => close(true)}>Change keys…</Button>
          <Button variant="primary" onClick={() => close()}>
            Close
          </Button>
        </>
      }
    >
      <div className="key-list-scroller" role="region" aria-label="Keys by group" tabIndex={0} data-autofocus>
        <div className="key-list-groups">
          {[...groups].map(([group, commands]) => (
            <section key={group}>
              <h3>{group}</h3>
              {commands.map((command) => (
                <p key={command.id}>
                  {command.title} <Keys command={command} />
                </p>
              ))}
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  ));
  if (wantsSettings) showView('settings');
}
