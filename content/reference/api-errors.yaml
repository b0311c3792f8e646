title: API errors explained
summary: The requests with tools that the Messages API refuses, and the repair for each.
group: Look it up
order: 21
facts: [api.errors.status, api.errors.retry]
blocks:
  - heading: By status
    text: |
      | Status and type | What to do |
      |---|---|
      | 400 `invalid_request_error` | Change the request. A spend limit that you set also gives a 400. |
      | 401 `authentication_error` | Check the key, and whether your organisation allows calls from a browser. |
      | 402 `billing_error` | Sort out payment. |
      | 403 `permission_error` | Use a key that has access. |
      | 404 `not_found_error` | Check the path and the model's id. |
      | 409 `conflict_error` | Try again; the SDK does. |
      | 413 `request_too_large` | Send less. |
      | 429 `rate_limit_error` | Wait for `retry-after`. A spend cap sends no such header, and waiting a moment will not clear it. |
      | 500 `api_error` | Try again with a growing delay; the SDK does so twice. |
      | 504 `timeout_error` | As for 500. |
      | 529 `overloaded_error` | As for 500. |
  - heading: By mistake
    text: |
      In these messages N and M stand for indexes and X for a name or id. The wording can change, so write code against the
      status and the cause. You can provoke most of them in the [request simulator](../../sandbox/request/).
    listing: responses
