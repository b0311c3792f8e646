title: Game studio tooling
kind: developer
text: >-
  Paper Lantern is a studio of fifty people making an online role-playing game. Its repository mixes
  gameplay scripts, server code, build tooling and thousands of data files for levels, items and dialogue.
  Programmers and technical designers use Claude Code to explore unfamiliar systems and automate routine
  changes. Alongside the built-in tools, the studio connects MCP servers for its asset database, crash
  reports, design wiki and task board; some are written in-house and some are not. Designers are less at
  home in a terminal than programmers are, and copy whatever set-up they are given. You are the tools
  programmer who supports all of them.
