/** `crypto.randomUUID` is missing over plain HTTP, which is how a classroom reaches the site. */
export const uniqueId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36).padStart(7, '0')).join(
    '',
  );
