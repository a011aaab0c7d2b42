import './servers.css';
import { Server, Star } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { failureOf } from '@shared/failure';
import { addressOf, isServerPath, serverName } from '@shared/servers/address';
import type { SavedServer } from '@shared/servers/stored';
import { printable } from '@shared/text/format';
import { appInfo } from '../app/app-info';
import { request } from '../app/ipc';
import { stored, useStored } from '../app/stored';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field, TextInput } from '../ui/fields';
import { showOverlay } from '../ui/overlays';
import { paths } from '../ui/paths';

interface Offer extends SavedServer {
  readonly isSaved: boolean;
}

const servers = stored('servers');
const blank = { path: '', keyFile: '', name: '' };

/** Takes "user@host:/folder" too, as scp writes it. Throws a UserError. */
function pathFrom(typed: string): string {
  const text = typed.trim().replace(/^ssh:\/\//i, '');
  const path = isServerPath(text) ? text : `sftp://${text.replace(/:(?=\/)/, '')}`;
  addressOf(path);
  return paths.normalize(path);
}

function ConnectDialog({ current, close }: { current?: string; close: (path?: string) => void }) {
  const { saved } = useStored(servers);
  const [hosts, setHosts] = useState<readonly string[]>([]);
  const [form, setForm] = useState({
    ...blank,
    ...(saved.find(({ path }) => path === current) ?? { path: current ?? '' }),
  });
  const [chosen, setChosen] = useState(-1);
  const [news, setNews] = useState<{ text: string; isError: boolean }>();
  const listId = useId();
  const fail = (error: unknown) => setNews({ text: failureOf(error).message, isError: true });
  useEffect(() => void request('servers:configured').then(setHosts, fail), []);
  useEffect(
    () => void document.getElementById(`${listId}${chosen}`)?.scrollIntoView({ block: 'nearest' }),
    [listId, chosen],
  );

  const offers: Offer[] = [
    ...saved.map((server) => ({ ...server, isSaved: true })),
    ...hosts.map((name) => ({ name, path: `sftp://${name}`, isSaved: false })),
  ];
  const others = saved.filter(({ name }) => name !== form.name.trim());

  function edit(changes: Partial<typeof blank>) {
    setForm({ ...form, ...changes });
    setNews(undefined);
    if ('path' in changes) setChosen(-1);
  }

  function choose(index: number) {
    const { path, keyFile = '', name, isSaved } = offers[index] ?? { ...blank, isSaved: false };
    edit({ path, keyFile, name: isSaved ? name : '' });
    setChosen(index);
  }

  async function connect() {
    const [path, name, keyFile] = [pathFrom(form.path), form.name.trim(), form.keyFile.trim() || undefined];
    if (name)
      servers.set({
        saved: [...others, { name, path, keyFile }].toSorted((a, b) => a.name.localeCompare(b.name)),
      });
    if (keyFile) await request('servers:use-key', { path, keyFile });
    close(path);
  }

  async function forgetSecrets() {
    const path = pathFrom(form.path);
    const wasKept = await request('servers:forget-secrets', path);
    const text = wasKept ? 'The keyring no longer holds a secret for' : 'The keyring holds no secret for';
    setNews({ text: `${text} ${serverName(path)}.`, isError: false });
  }

  function remove() {
    servers.set({ saved: others });
    choose(-1);
  }

  async function pickKey() {
    const defaultPath = paths.join(appInfo().homeFolder, '.ssh');
    const keyFile = await request('desktop:pick-file', { title: 'Choose a private key', defaultPath });
    if (keyFile) edit({ keyFile });
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || offers.length === 0) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(offers.length - 1, chosen + step)));
  }

  return (
    <Dialog
      title="Connect to a server"
      className="server-dialog"
      onClose={close}
      onSubmit={() => void connect().catch(fail)}
      actions={
        <>
          {others.length < saved.length && <Button onClick={remove}>Remove</Button>}
          <Button disabled={form.path === ''} onClick={() => void forgetSecrets().catch(fail)}>
            Forget password
          </Button>
          <span className="spacer" />
          <Button onClick={() => close()}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={form.path === ''}>
            Connect
          </Button>
        </>
      }
    >
      <Field label="Address">
        <TextInput
          role="combobox"
          aria-controls={listId}
          aria-expanded={offers.length > 0}
          aria-activedescendant={chosen < 0 ? undefined : `${listId}${chosen}`}
          placeholder="sftp://user@host/folder"
          spellCheck={false}
          value={form.path}
          data-autofocus
          onFocus={(event) => event.target.select()}
          onChange={(path) => edit({ path })}
          onKeyDown={onKeyDown}
        />
      </Field>
      <div
        id={listId}
        className="server-list"
        role="listbox"
        aria-label="Known servers"
        tabIndex={-1}
        hidden={offers.length === 0}
      >
        {offers.map(({ name, path, isSaved }, index) => (
          <div
            key={index}
            id={`${listId}${index}`}
            className="menu-item"
            role="option"
            tabIndex={-1}
            aria-selected={index === chosen}
            onMouseDown={(event) => (event.preventDefault(), choose(index))}
            onDoubleClick={() => void connect().catch(fail)}
          >
            {isSaved ? <Star size={14} aria-hidden /> : <Server size={14} aria-hidden />}
            <span className="truncate">{printable(name)}</span>
            <span className="server-hint truncate">{isSaved ? printable(path) : 'SSH configuration'}</span>
          </div>
        ))}
      </div>
      <div className="server-key">
        <Field label="Key file">
          <TextInput
            placeholder="The agent and the usual keys"
            value={form.keyFile}
            onChange={(keyFile) => edit({ keyFile })}
          />
        </Field>
        <Button onClick={() => void pickKey()}>Choose…</Button>
      </div>
      <Field label="Save as">
        <TextInput
          placeholder="Not saved"
          maxLength={200}
          value={form.name}
          onChange={(name) => edit({ name })}
        />
      </Field>
      {news && (
        <p className={news.isError ? 'error-text' : 'muted'} role="alert">
          {printable(news.text)}
        </p>
      )}
    </Dialog>
  );
}

/** Gives the folder to open. `current` is on offer for saving. */
export async function askForServer(current?: string): Promise<string | undefined> {
  await servers.loaded;
  return showOverlay<string>((close) => <ConnectDialog current={current} close={close} />);
}
