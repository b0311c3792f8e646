title: Count the calls
summary: An agent has to find the right table in the warehouse, with and without a catalogue.
simulator: mcpServer
editable: [mcpServer.features]
workspace:
  mcpServer:
    name: warehouse
    features:
      - &list { name: list_tables, description: Lists the tables' names., readOnly: true, data: all, text: '{table}' }
      - &describe
        name: describe_table
        description: Says what one table holds, and gives its columns.
        parameters: table
        readOnly: true
        data: match
        text: '{table}: {summary}. Columns: {columns}'
    records:
      - { table: accounts, summary: Households and their tariffs, columns: 'account_id, tariff' }
      - { table: incidents, summary: Customer complaints, columns: 'incident_id, account_id' }
      - { table: mtr_reads, summary: Meter readings, columns: 'meter_id, litres, read_on' }
      - { table: net_events, summary: Leaks and bursts on the network, columns: 'event_id, kind, found_on' }
      - { table: work_done, summary: Completed repairs, columns: 'event_id, finished_on' }
    exploration:
      listTool: list_tables
      detailTool: describe_table
      key: table
      questions:
        - { text: How many leaks were found in March?, lookingFor: leaks }
        - { text: How many repairs were finished?, lookingFor: repairs }
steps:
  - label: Tools alone
    note: The names give nothing away, so the agent opens tables one by one.
    claims: [{ kind: mcp-exploration, params: { maxCalls: 3 }, passes: false }]
  - label: Add a catalogue
    note: With a line about each table already in its context, it goes straight to the right one. Switch the catalogue to a tool or a prompt and compare.
    edits:
      mcpServer.features:
        - *list
        - *describe
        - name: catalogue
          kind: resource
          description: Every table, with a line on what it holds.
          data: all
          text: '{table}: {summary}'
          attached: true
    claims: [{ kind: mcp-exploration, params: { maxCalls: 1 } }]
