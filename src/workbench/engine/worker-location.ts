// An inline worker has a `blob:` address. @cfworker/json-schema and onnxruntime-web both build URLs from
// `self.location` and throw on one, so they are shown the site's address instead.
Object.defineProperty(self, 'location', { value: new URL('/', self.location.origin) });
