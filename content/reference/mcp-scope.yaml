title: Which MCP scope?
summary: Where a server's entry lives decides who gets it.
group: Decision charts
order: 14
facts: [exam.scopes, mcp.scopes, mcp.precedence, mcp.env.expand]
blocks:
  - heading: On the exam
    chart:
      steps:
        - ask: Should everyone who clones the repository get this server?
          answer: Project scope, in `.mcp.json`
          detail: Commit the file, with `${VAR}` in place of every secret.
          lesson: mcp-scopes#scopes
      otherwise:
        answer: User scope, in `~/.claude.json`
        detail: For a personal server or an experiment. Nobody else sees it.
        lesson: mcp-scopes#scopes
  - heading: In the product today
    chart:
      steps:
        - ask: Is it for the team?
          answer: "`--scope project`"
          detail: Written to `.mcp.json`. Each teammate approves it in an interactive session.
          lesson: mcp-scopes#approval
        - ask: Do you want it in all of your projects?
          answer: "`--scope user`"
          detail: Written at the top level of `~/.claude.json`.
          lesson: mcp-scopes#scopes
      otherwise:
        answer: Local, the default
        detail: Written to `~/.claude.json` under this project's path. Where names clash, local beats project and project beats user, and nothing is merged from the loser.
        lesson: mcp-scopes#precedence
