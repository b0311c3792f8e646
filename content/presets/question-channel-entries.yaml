title: Eight identical channels
summary: >-
  Neither the line nor its block is unique. Write the file back with the sixth timeout changed.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      sites/leeds.cfg: |
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
        [channel]
        timeout = 30
    calls:
      - tool: Read
        input: { file_path: /repo/sites/leeds.cfg }
      - tool: Edit
        input:
          file_path: /repo/sites/leeds.cfg
          old_string: timeout = 30
          new_string: timeout = 90
      - tool: Edit
        input:
          file_path: /repo/sites/leeds.cfg
          old_string: |-
            [channel]
            timeout = 30
          new_string: |-
            [channel]
            timeout = 90
