title: Broadband help desk
kind: support
text: >-
  Kestrel Fibre supplies broadband to 600,000 homes. A Claude agent handles first-line chat: it checks lines
  and outages, explains bills, changes packages, issues credits and books engineers. The tools were added
  one at a time by three different teams, each wrapping its own back end, so their names, descriptions and
  error formats follow no common pattern. Human advisers take over whatever the agent cannot settle, and
  every unnecessary engineer visit costs the company about £90. You have been brought in to make the agent
  dependable. You have its transcripts, a labelled set of test requests, and permission to change any tool
  or prompt.
