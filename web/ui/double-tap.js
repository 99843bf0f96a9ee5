// The second tap of two is meant for what the first one hit, and must not fall on whatever has taken its place.

/** From the first tap's lifting until the second comes down. */
export const DOUBLE_TAP_MS = 400;
/** How far from the first the second may land, in pixels. */
export const DOUBLE_TAP_REACH = 24;
