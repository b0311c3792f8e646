title: A city parking platform
kind: developer
text: >-
  Kerbside runs parking payments and permits for twenty cities. Its engineers use Claude Code across a dozen
  repositories, and the platform group also runs its own Claude agents for jobs such as triaging alerts and
  preparing releases. MCP servers connect these to source hosting, monitoring, and a tariff engine that the
  company built itself and that encodes each city's rules. Every engineer has personal credentials for those
  systems, and access is audited. The group is small, so it is wary of anything that it will have to
  maintain for ever. You have joined it to put the agents' tools and configuration on a sound footing.
