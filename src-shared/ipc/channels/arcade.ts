export const arcadeChannels = {};

export interface ArcadeEvents {}
