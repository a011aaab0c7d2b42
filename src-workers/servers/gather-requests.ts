// The SSH library gives each request a packet of its own, and both ends set a cipher up for each packet. That is most of
// the cost of a small file. It has no setting for this, so its version is held in package.json.
import type { SFTPWrapper } from 'ssh2';

interface Insides {
  readonly outgoing: { readonly packetSize: number };
  _protocol: {
    channelData(channel: number, bytes: Buffer): void;
    channelClose(channel: number): void;
  };
}

/** Sends the requests of one turn of the event loop in as few packets as they fit in. */
export function gatherRequests(sftp: SFTPWrapper, ended: AbortSignal): void {
  const insides = sftp as unknown as Insides;
  const { _protocol: protocol, outgoing } = insides;
  const waiting: Buffer[] = [];
  let waitingBytes = 0;
  function send(channel: number): void {
    const [first, ...more] = waiting.splice(0);
    waitingBytes = 0;
    if (first && !ended.aborted)
      protocol.channelData(channel, more.length > 0 ? Buffer.concat([first, ...more]) : first);
  }
  insides._protocol = {
    channelData(channel, bytes) {
      if (waitingBytes + bytes.length > outgoing.packetSize) send(channel);
      if (bytes.length === outgoing.packetSize) return protocol.channelData(channel, bytes);
      waitingBytes += bytes.length;
      if (waiting.push(bytes) === 1) setImmediate(send, channel);
    },
    channelClose(channel) {
      send(channel);
      protocol.channelClose(channel);
    },
  };
}
