export const prizePathChannels = {};
