// A line on loopback between Twindeck and a test's server, which can be cut, held up or taken down.
import { once } from 'node:events';
import { type Socket, connect, createServer } from 'node:net';

export async function wireTo(port: number) {
  const sockets = new Set<Socket>();
  const marks: { bytes: number; act: () => unknown }[] = [];
  const wire = {
    port: 0,
    connectionCount: 0,
    /** Both ways together. */
    bytes: 0,
    isDown: false,
    isHeld: false,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    /** Nothing passes, and nothing is closed, as when a cable is pulled. */
    hold(isHeld = true) {
      wire.isHeld = isHeld;
      for (const socket of sockets) socket[isHeld ? 'pause' : 'resume']();
    },
    after: (bytes: number, act: () => unknown) => void marks.push({ bytes: wire.bytes + bytes, act }),
    stop: () => void (wire.cut(), listener.close()),
  };
  const listener = createServer({ noDelay: true }, (near) => {
    wire.connectionCount++;
    if (wire.isDown) return near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => (sockets.delete(from), to.destroy()));
      from.on('data', (bytes) => {
        to.write(bytes);
        wire.bytes += bytes.length;
        const due = marks.findIndex((mark) => mark.bytes <= wire.bytes);
        if (due >= 0) marks.splice(due, 1)[0].act();
      });
      if (wire.isHeld) from.pause();
    }
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  wire.port = listener.address().port;
  return wire;
}
