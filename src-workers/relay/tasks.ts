// The transfer threads' tasks that use servers.
import { renameBatchOnServer, surveyOnServer } from './batch';
import { deleteOnServer, stampsBelow } from './delete';
import { changeModesOnServer } from './modes';
import { createOnServer, renameOnServer } from './naming';
import { planRelay, relay, relayItems, requireSources } from './relay';
import { saveOnServer } from './save';
import { onTrip } from './trip';

export const relayTasks = {
  planRelay: onTrip(planRelay),
  requireSources: onTrip(requireSources),
  relay: onTrip(relay),
  relayItems: onTrip(relayItems),
  createOnServer: onTrip(createOnServer),
  renameOnServer: onTrip(renameOnServer),
  deleteOnServer: onTrip(deleteOnServer),
  stampsBelow: onTrip(stampsBelow),
  saveOnServer: onTrip(saveOnServer),
  changeModesOnServer: onTrip(changeModesOnServer),
  surveyOnServer: onTrip(surveyOnServer),
  renameBatchOnServer: onTrip(renameBatchOnServer),
};
