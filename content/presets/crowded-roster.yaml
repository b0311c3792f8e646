title: A crowded roster
summary: Twelve tools for an on-call agent, most with a near twin. Find the twins on the overlap map, remove them, and watch confidence rise.
order: 5
workspace:
  system: You help the on-call engineer investigate production incidents.
  tools:
    - name: search_logs
      description: Searches the logs of a service for errors and events.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: query_logs
      description: Runs a query over service logs and returns matching events.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: find_errors
      description: Finds recent errors in the logs of a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: get_metrics
      description: Gets metrics such as latency and CPU for a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: query_metrics
      description: Runs a query over service metrics such as latency.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: get_service_health
      description: Gets the health and latency of a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: list_deployments
      description: Lists the recent deployments of a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: get_release_history
      description: Gets the history of releases and deployments of a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: roll_back_deployment
      description: Rolls a service back to its previous deployment.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: search_runbooks
      description: Searches the runbooks for how to handle an incident.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: search_wiki
      description: Searches the wiki for guides, runbooks and incident reports.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
    - name: page_on_call
      description: Pages the engineer who is on call for a service.
      input_schema: { type: object, properties: { query: { type: string, description: The service and what is wanted. } }, required: [query] }
  prompts:
    - { text: Show the errors that the checkout service logged in the last hour., expected: [search_logs] }
    - { text: "What is the latency of the payments service?", expected: [get_metrics] }
    - { text: "Which deployments of the basket service went out recently?", expected: [list_deployments] }
    - { text: "How do we handle a database failover incident?", expected: [search_runbooks] }
    - { text: Roll checkout back to the previous version., expected: [roll_back_deployment] }
    - { text: Page whoever is on call for payments., expected: [page_on_call] }
