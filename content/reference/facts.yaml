title: Facts and sources
summary: Every statement about the product that a lesson, question or finding rests on, with its date and source.
group: Look it up
order: 22
blocks:
  - heading: The statements
    text: |
      *Verified* means that the statement was read in the primary source: a package or the official documentation.
      *Reported* means that it is second-hand, usually from a public bug report. None was tried against the live API or
      Claude Code.
    listing: statements
