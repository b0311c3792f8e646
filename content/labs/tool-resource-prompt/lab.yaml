version: 1
id: tool-resource-prompt
title: Tool, resource or prompt
summary: A server offers everything as a tool. Decide who should be in control of each of its six features.
task: '2.4'
points: [2.4.4]
minutes: 6
noTyping: true
lesson: mcp-primitives#primitives
simulator: mcpServer
brief: |
  The on-call team's MCP server offers six features, all as tools, so the model decides when each one
  is used. During last night's outage Claude started the postmortem routine while the service was still
  down. It also spent its first turns calling for the same list of services that it needs in every
  conversation. Engineers, meanwhile, cannot find the handover routine among their slash commands.

  The team has agreed who should be in control:

  - **Claude**, in the middle of a task, for anything that acts on the world or runs a query that Claude
    has to compose;
  - **the application**, for reference material that has a stable address and can be attached to a
    conversation before Claude needs it;
  - **the engineer**, for prepared instructions that start a routine when a person chooses.

  Read each feature's description and make it a tool, a resource or a prompt. Watch how the messages on
  the wire change.
starter:
  mcpServer:
    name: oncall
    features:
      - name: service_list
        description: Every production service and the team that owns it. Changes a few times a year.
        data: all
        text: '{service}: owned by {owner}'
      - name: restart_service
        description: Restarts one service's containers, one at a time.
        parameters: service
        data: match
        text: Restarted {service}.
      - name: postmortem
        description: The team's instructions for writing up an incident, for use once someone declares it over.
        parameters: incident
        text: Write the postmortem for {incident}. Give the timeline, the cause and three actions. Blame nobody.
      - name: search_logs
        description: Searches the last hour of logs for an expression worked out from the symptoms. Changes nothing.
        parameters: query
        readOnly: true
        text: 14 lines match "{query}", all from checkout.
      - name: runbook
        description: The runbook page for one service. Engineers want to attach it to a conversation by its address.
        parameters: service
        data: match
        text: 'Runbook for {service}: {runbook}'
      - name: handover
        description: The team's wording for asking Claude to sum up a shift, run when an engineer is about to leave.
        text: Sum up this shift for the next engineer. List open incidents first, then anything silenced.
    records:
      - { service: checkout, owner: Payments, runbook: Check the gateway before restarting. }
      - { service: search, owner: Discovery, runbook: A restart is safe at any time. }
      - { service: mailer, owner: Platform, runbook: Drain the queue before restarting. }
    requests:
      - { feature: service_list }
      - { feature: restart_service, arguments: '{"service": "search"}' }
      - { feature: postmortem, arguments: '{"incident": "INC-204"}' }
      - { feature: search_logs, arguments: '{"query": "timeout"}' }
      - { feature: runbook, arguments: '{"service": "checkout"}' }
      - { feature: handover }
editable:
  - mcpServer.features.0.kind
  - mcpServer.features.1.kind
  - mcpServer.features.2.kind
  - mcpServer.features.3.kind
  - mcpServer.features.4.kind
  - mcpServer.features.5.kind
  - mcpServer.revision
diagnosis:
  causes:
    - id: control
      text: Features that the application or a person should control are offered to the model.
      correct: true
      why: The three primitives differ in who decides to use them. As tools, all six are the model's decision.
    - id: descriptions
      text: The descriptions are too short for Claude to tell the tools apart.
      why: Claude did not confuse them. A longer description would still give engineers no slash command, and nothing to attach.
    - id: count
      text: Six tools are too many for one server, so Claude's choices among them are unreliable.
      why: Six distinct tools are easy to choose between. The trouble is that four of them should not be the model's choice.
  culprits:
    - id: postmortem
      text: '`postmortem`, "for use once someone declares it over", listed as a tool'
      correct: true
      why: The description says that a person picks the moment, but a tool leaves the moment to the model.
    - id: restart
      text: '`restart_service`, "Restarts one service''s containers", listed as a tool'
      why: An action that Claude takes during a task is what a tool is for.
    - id: search
      text: '`search_logs`, "Changes nothing", listed as a tool'
      why: Being read-only does not make it a resource. Claude has to compose the query, so it is rightly a tool.
checks:
  - id: tools
    title: What Claude must decide mid-task is in its hands
    kind: mcp-primitive
    params:
      expect: { restart_service: tool, search_logs: tool }
    principle: The test is who decides, not whether anything changes. A read-only query that the model composes is a tool.
    lesson: mcp-primitives#primitives
  - id: resources
    title: Reference material can be attached by its address
    kind: mcp-primitive
    params:
      expect: { service_list: resource, runbook: resource }
    principle: A resource is content at a URI that the application loads. With a parameter, it is a template for a family of them.
    lesson: mcp-primitives#catalogues
  - id: prompts
    title: Routines start when a person chooses
    kind: mcp-primitive
    params:
      expect: { postmortem: prompt, handover: prompt }
    principle: A prompt is a prepared message that the user picks. Claude Code shows it as a slash command.
    lesson: mcp-primitives#primitives
hints:
  - For each feature, ask who knows that the moment has come. Is it Claude, the application or an engineer?
  - Do not sort by read and write. One read-only feature needs Claude to make up its input, and one feature with a parameter is only a page at an address.
  - There are two of each. The list and the runbook are content; the postmortem and the handover are instructions that a person starts.
solution:
  mcpServer.features.0.kind: resource
  mcpServer.features.2.kind: prompt
  mcpServer.features.4.kind: resource
  mcpServer.features.5.kind: prompt
explanation:
  question: '`search_logs` and `runbook` both take a parameter and change nothing. Why are they different primitives, and what sets `postmortem` apart from both?'
  rubric:
    - Says that the model decides when to search and what for, which makes it a tool.
    - Says that a runbook is existing content at an address, which the application loads.
    - Says that a person chooses when a prompt runs.
  modelAnswer: >-
    They differ in who is in control. Claude composes a log query in the middle of a task, so that is a
    tool. A runbook already exists at an address and the application attaches it, so it is a resource.
    The postmortem is a prepared instruction that an engineer starts, so it is a prompt.
debrief: |
  **On the exam.** The guide contrasts two of the three: tools for actions, and resources for
  catalogues of content, such as issue summaries, documentation trees and database schemas. When an
  agent makes several calls only to learn what exists, look for the resource.

  **Today.** In Claude Code you attach a resource with an `@server:scheme://path` mention and run a
  prompt as a slash command. Claude Code also gives the model tools to list and read resources, so the
  line is less sharp than in the specification. Other clients may support tools alone.
