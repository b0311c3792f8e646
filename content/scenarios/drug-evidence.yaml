title: Clinical evidence reviews
kind: research
text: >-
  The Aldermoor Institute prepares evidence reviews for hospital prescribing committees. A Claude
  coordinator breaks each review question into parts and delegates them to subagents: one searches journals
  and trial registries, one reads the papers, one synthesises the findings and one writes the cited report.
  The sources are outside services with their own licences, quotas and bad days. Committees treat a
  statement that no evidence exists as a finding in itself, so the system must be exact about what it did
  and did not look at. A review takes about forty minutes to run. You design the subagents' tools and the
  messages that pass between them.
