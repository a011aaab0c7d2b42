import './file-dialog.css';
import { formatCount, printable } from '@shared/text/format';
import { paths } from './paths';

const maxListed = 5;

/** The first few of the items that an operation is about, and where they are. */
export function ItemList({ items }: { items: readonly string[] }) {
  const listed = items.slice(0, items.length > maxListed + 1 ? maxListed : undefined);
  const folder = paths.parent(items[0] ?? '');
  const prefix = paths.join(folder, '');
  const isOneFolder = items.every(
    (path) => path.startsWith(prefix) && !path.includes(paths.separator, prefix.length),
  );
  return (
    <div className="transfer-items">
      {isOneFolder && <p className="muted truncate">In {printable(folder)}</p>}
      <ul>
        {listed.map((path) => (
          <li key={path} className="truncate" title={printable(path)}>
            {printable(paths.name(path))}
            {!isOneFolder && <span className="muted"> in {printable(paths.parent(path))}</span>}
          </li>
        ))}
      </ul>
      {listed.length < items.length && (
        <p className="muted">and {formatCount(items.length - listed.length)} more</p>
      )}
    </div>
  );
}
