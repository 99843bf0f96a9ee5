// What the features offer each other: all that they export. None imports another; features.js fills this in.

export const commands = {};
