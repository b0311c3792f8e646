sound:
  - name: the list tool turned into the catalogue
    edits:
      mcpServer.features:
        - { name: list_tables, kind: resource, data: all, attached: true, text: "{summary} ({owner})\nTable `{table}`" }
        - &describe { name: describe_table, parameters: table, data: match, text: '{table}: {summary}. Columns: {columns}' }
nearMisses:
  - name: a richer list tool
    fails: [one-call, lean]
    edits:
      mcpServer.features:
        - { name: list_tables, data: all, text: '{table}: {summary}' }
        - *describe
  - name: a resource that nothing loads
    fails: [one-call, lean]
    edits:
      mcpServer.features:
        - { name: tables, kind: resource, data: all, text: '{table}: {summary}' }
        - *describe
  - name: names alone
    fails: [one-call]
    edits:
      mcpServer.features:
        - { name: tables, kind: resource, data: all, attached: true, text: '{table}' }
        - *describe
  - name: every column in the catalogue
    fails: [lean]
    edits:
      mcpServer.features:
        - { name: tables, kind: resource, data: all, attached: true, text: '{table}: {summary} {columns}' }
        - *describe
  - name: a catalogue typed out
    fails: [current]
    edits:
      mcpServer.features:
        - { name: tables, kind: resource, attached: true, text: "fct_rv2 refunds\nfct_dl1 delays\ndim_s2 suppliers" }
        - *describe
  - name: deleting the tool
    fails: [details, one-call]
    edits:
      mcpServer.features:
        - { name: tables, kind: resource, data: all, attached: true, text: '{table}: {summary}' }
