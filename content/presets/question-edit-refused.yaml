title: Three ways to miss the troll
summary: >-
  One anchor matches twice, one is a pattern, and the Write loses the goblin. Replace them with one Edit that
  works.
simulator: builtins
workspace:
  builtins:
    repository: empty
    files:
      monsters.yaml: |
        goblin:
          health: 400
        troll:
          health: 40
    calls:
      - tool: Read
        input: { file_path: /repo/monsters.yaml }
      - tool: Edit
        input:
          file_path: /repo/monsters.yaml
          old_string: 'health: 40'
          new_string: 'health: 90'
      - tool: Edit
        input:
          file_path: /repo/monsters.yaml
          old_string: 'health: \d+'
          new_string: 'health: 90'
      - tool: Write
        input:
          file_path: /repo/monsters.yaml
          content: |
            troll:
              health: 90
