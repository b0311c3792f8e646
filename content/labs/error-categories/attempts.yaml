nearMisses:
  - name: a longer message that is still the same for all four
    fails: [transient, validation, business, permission]
    edits:
      errors.results:
        gateway: &vague { isError: true, text: 'Sorry, the refund could not be completed because of an unexpected problem.' }
        order-id: *vague
        window: *vague
        trade: *vague
  - name: every cause listed in every result
    fails: [validation, business, permission]
    edits:
      errors.results:
        gateway: &stuffed { isError: true, text: 'This may be a temporary timeout, an invalid ORD- id, the 30-day policy or a permission error.' }
        order-id: *stuffed
        window: *stuffed
        trade: *stuffed
  - name: metadata in structuredContent alone
    fails: [transient, validation, business, permission, retry]
    edits:
      errors.results:
        gateway: { isError: true, text: Operation failed., structuredContent: '{"errorCategory": "transient", "isRetryable": true}' }
        order-id: { isError: true, text: Operation failed., structuredContent: '{"errorCategory": "validation", "expected": "ORD-123456"}' }
        window: { isError: true, text: Operation failed., structuredContent: '{"errorCategory": "business", "isRetryable": false, "days": 30}' }
        trade: { isError: true, text: Operation failed., structuredContent: '{"errorCategory": "permission", "isRetryable": false}' }
  - name: the backend's answers passed straight through
    fails: [validation, business, retry, readable]
    edits:
      errors.results:
        gateway: { isError: true, text: 504 upstream_timeout pay-gw-02 elapsed=10000ms }
        order-id: { isError: true, text: 400 E_PATTERN field=0 }
        window: { isError: true, text: 409 RW_LAPSED age=47 max=30 }
        trade: { isError: true, text: 403 ACL_MISS principal=svc-support need=trade.refund }
  - name: the refusal returned as a success
    fails: [flag]
    edits:
      errors.results.window: { isError: false, text: 'Refund declined: our policy allows refunds for 30 days. Do not retry.' }
  - name: everything marked retryable
    fails: [business, permission, retry]
    edits:
      errors.results.window: { isError: true, text: '{"errorCategory": "business", "isRetryable": true, "message": "Refunds close after 30 days."}' }
      errors.results.trade: { isError: true, text: '{"errorCategory": "permission", "isRetryable": true, "message": "No access to trade accounts."}' }
  - name: categories with no words
    fails: [validation, business, readable]
    edits:
      errors.results.order-id: { isError: true, text: '{"errorCategory": "validation", "isRetryable": false, "message": "The order id is not valid."}' }
      errors.results.window: { isError: true, text: '{"errorCategory": "business", "isRetryable": false}' }
