title: A long list of issues
summary: Trim and page a large result, and see which questions the agent can still answer.
simulator: errors
order: 120
workspace:
  errors:
    payload:
      tool: list_issues
      total: 150
      fields:
        - { name: number, values: ['#'] }
        - { name: title, values: [Export drops the last row, Sign-in loops on Safari] }
        - { name: assignee, values: [api-team, web-team, nobody] }
        - { name: node_id, values: ['I_kwDOHx3m#c6Zt9Qp'] }
        - { name: events_url, values: ['https://tracker.example.com/api/repos/shop/issues/#/events'] }
      questions:
        - { text: 'What is the newest issue about?', needs: [title], depth: 1 }
        - { text: 'Who has issue 1060?', needs: [number, assignee], depth: 61 }
        - { text: 'How many issues are open?', depth: count }
      shape: { fields: [number, title, assignee, node_id, events_url], pageSize: 30 }
