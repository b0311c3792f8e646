nearMisses:
  - name: only removing the breakpoint
    fails: [reachable, cached]
    edits:
      tools.11.cache_control: null
  - name: moving the breakpoint, with no search tool
    fails: [reachable]
    edits:
      tools.11.cache_control: null
      tools.2.cache_control: { type: ephemeral }
  - name: a breakpoint on the first tool
    fails: [cached]
    edits:
      tools.11.cache_control: null
      tools.0.cache_control: { type: ephemeral }
  - name: loading everything again
    fails: [budget]
    edits:
      tools.3.defer_loading: false
      tools.4.defer_loading: false
      tools.5.defer_loading: false
      tools.6.defer_loading: false
      tools.7.defer_loading: false
      tools.8.defer_loading: false
      tools.9.defer_loading: false
      tools.10.defer_loading: false
      tools.11.defer_loading: false
