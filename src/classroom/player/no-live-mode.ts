// The build puts these in place of the components that ask for an API key: a package runs on the LMS's origin,
// where every other course could read one.
export const LiveMarking = (): null => null;
export const LiveComparison = (): null => null;
