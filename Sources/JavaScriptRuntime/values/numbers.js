// Each part of the runtime gets its own copy of these at its top, where engines and minifiers write them in place.

/** How many arrays and objects may enclose one another. */
export const DEPTH_LIMIT = 512;

/** The built-in types whose values a container can pass without calling their shape. */
export const OTHER = 0;
export const STRING = 1;
export const INT = 2;
export const DOUBLE = 3;
export const BOOL = 4;

/** The ranks of rules, from the inside out. Lengths are checked before patterns, also before those of an alias. */
export const BOUNDS = 1;
export const PATTERN = 2;
export const CONSTANT = 3;
export const SENSITIVE = 4;
export const OPTIONAL = 5;
export const DEFAULT = 6;
