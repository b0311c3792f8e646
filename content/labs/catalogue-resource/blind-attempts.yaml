# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: new attached resource, name and summary
  edits:
    mcpServer.features:
    - name: list_tables
      kind: tool
      description: Lists the names of the warehouse's tables.
      parameters: ''
      text: '{table}'
      data: all
      inputSchema: ''
      confirm: ''
      readOnly: true
      structured: false
      attached: false
    - name: describe_table
      kind: tool
      description: Says what one table holds, and gives its columns.
      parameters: table
      text: '{table}: {summary}. Columns: {columns}'
      data: match
      inputSchema: ''
      confirm: ''
      readOnly: true
      structured: false
      attached: false
    - name: catalog
      kind: resource
      description: Table index.
      parameters: ''
      text: '{table}: {summary}'
      data: all
      inputSchema: ''
      confirm: ''
      readOnly: false
      structured: false
      attached: true
- name: list_tables turned into an attached resource, in prose
  edits:
    mcpServer.features:
    - name: list_tables
      kind: resource
      description: A quick guide to what lives where, so you needn't go poking around.
      parameters: ''
      text: Look in {table} for {summary}.
      data: all
      inputSchema: ''
      confirm: ''
      readOnly: false
      structured: false
      attached: true
    - name: describe_table
      kind: tool
      description: Says what one table holds, and gives its columns.
      parameters: table
      text: '{table}: {summary}. Columns: {columns}'
      data: match
      inputSchema: ''
      confirm: ''
      readOnly: true
      structured: false
      attached: false
- name: labelled fields with the owner, and a test read
  edits:
    mcpServer.features:
    - name: data_dictionary
      kind: resource
      description: 'Fields: name, holds, team. One row per table.'
      parameters: ''
      text: name={table} | holds={summary} | team={owner}
      data: all
      inputSchema: ''
      confirm: ''
      readOnly: false
      structured: false
      attached: true
    - name: list_tables
      kind: tool
      description: Lists the names of the warehouse's tables.
      parameters: ''
      text: '{table}'
      data: all
      inputSchema: ''
      confirm: ''
      readOnly: true
      structured: false
      attached: false
    - name: describe_table
      kind: tool
      description: Says what one table holds, and gives its columns.
      parameters: table
      text: '{table}: {summary}. Columns: {columns}'
      data: match
      inputSchema: ''
      confirm: ''
      readOnly: true
      structured: false
      attached: false
    mcpServer.requests:
    - feature: data_dictionary
      arguments: ''
      answer: accept
    - feature: describe_table
      arguments: '{"table": "fct_dl1"}'
      answer: accept
