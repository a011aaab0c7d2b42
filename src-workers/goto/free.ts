const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Left to itself, the collector lets old blocks pile up to the size of all the names. One that is sent nowhere goes at once. */
export function free(buffer: ArrayBuffer): void {
  nowhere.postMessage(undefined, [buffer]);
}
