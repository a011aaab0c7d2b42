// A thread of the built transfer engine that makes only as many system calls as the test allows, and then waits.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';

const { engineFile, gate, calls, faults } = workerData;
const work = createRequire(import.meta.url)(engineFile).default;
const slot = { isOpen: 0, callCount: 1, fault: 2 };
let callsLeft = 0;
let isWorking = false;
/** The calls since the last rest that may have changed a name. */
const made = [];

for (const name of calls) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (isWorking && callsLeft-- <= 0) {
      Atomics.store(gate, slot.isOpen, 0);
      parentPort.postMessage({ kind: 'waiting', made: made.splice(0) });
      while (Atomics.load(gate, slot.isOpen) === 0) Atomics.wait(gate, slot.isOpen, 0);
      callsLeft = gate[slot.callCount];
      const code = faults[gate[slot.fault]];
      if (code) throw Object.assign(new Error(`${code}: injected`), { code });
    }
    if (/rename|link|dirSync|open/.test(name) && name !== 'readdirSync') made.push([name, ...args].join(' '));
    // Some of these call each other.
    const wasWorking = isWorking;
    isWorking = false;
    try {
      return real(...args);
    } finally {
      isWorking = wasWorking;
    }
  };
}

async function perform(assignment) {
  [isWorking, callsLeft] = [true, 0];
  const reply = await work(assignment).catch((error) => ({ ok: false, error, isThrown: true }));
  isWorking = false;
  parentPort.postMessage({ kind: 'done', reply });
}

parentPort.on('message', (assignment) => void perform(assignment));
