title: A freight booking monorepo
kind: developer
text: >-
  Longhaul's freight booking platform is a TypeScript monorepo with forty packages and thirty engineers.
  Everyone uses Claude Code, with the built-in file and search tools and MCP servers for the issue tracker,
  the staging database and the company's own rating engine. New engineers are expected to be productive on
  their first day from a fresh clone, and several people also work in other repositories on the same laptop.
  Contractors can read the repository, so the security team scans each commit for credentials. You lead the
  developer experience group, which decides how the tooling is configured, which servers the team adopts and
  which it builds for itself.
