export const viewerChannels = {};

export interface ViewerEvents {}
