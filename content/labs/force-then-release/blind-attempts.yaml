# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: force, then auto
  edits:
    toolChoices:
    - type: tool
      name: register_upload
    - type: auto
- name: force, any, none
  edits:
    toolChoices:
    - type: tool
      name: register_upload
    - type: any
    - type: none
- name: force, any, auto, one call at a time
  edits:
    toolChoices:
    - type: tool
      name: register_upload
      disable_parallel_tool_use: true
    - type: any
      disable_parallel_tool_use: true
    - type: auto
      disable_parallel_tool_use: true
