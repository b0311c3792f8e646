# What the course sets out to teach. Each lesson lists the numbers it covers, and the build fails on a gap.
1: Selection comes from reading definitions
2: Misrouting is an interface fault
3: Overlap makes neighbours unreliable
4: What a description contains
5: Boundaries that name the sibling
6: Saying what a result omits
7: Triggers for an underused tool
8: How long a description should be
9: Described parameters and enums
10: Verb-and-object names
11: Service prefixes
12: Legal names
13: Splitting a catch-all
14: Free-text modes
15: Tools shaped by workflow
16: Merging under an action
17: Keyword rules in the system prompt
18: From symptom to fix
19: Input examples
20: Lean results
21: Useful identifiers
22: Pages, filters and truncation
23: A review checklist
24: Why a generic error fails
25: isError and is_error
26: The payload behind the flag
27: Error metadata
28: Transient failures
29: Validation failures
30: Business refusals
31: Permission failures
32: The price of a useless retry
33: From upstream status to category
34: Empty against unreachable
35: No matches against no such thing
36: An error’s three readers
37: Messages that say what next
38: Exceptions as results
39: Text against structuredContent
40: Recovery inside the subagent
41: Escalating with partial results
42: Reporting gaps
43: Hooks for backoff and credentials
44: A result for every call
45: One message for a batch
46: Attributing failures in a batch
47: The roster as a menu
48: Decline with roster size
49: The thresholds people quote
50: What definitions cost
51: Misuse of out-of-role tools
52: Least privilege
53: Removal over instruction
54: Coordinator and specialists
55: Grouping by intent
56: Common rosters
57: The cost of too few tools
58: A narrow cross-role tool
59: When a cross-role tool is due
60: Replacing an open-ended tool
61: Enforced boundaries
62: Withholding against limiting
63: Descriptions steer delegation
64: A subagent’s context and reply
65: A model for each role
66: "Choice: auto"
67: "Choice: any"
68: "Choice: a named tool"
69: "Choice: none"
70: Force, then release
71: The weakest sufficient setting
72: Forcing and the preamble
73: Forcing, thinking and models
74: Parallel calls
75: Six layers between call and answer
76: Testing a role
77: What MCP is for
78: Classifying a capability
79: Who controls each primitive
80: Catalogues as resources
81: Project scope
82: User scope
83: Local scope as default
84: Server entries
85: Placeholders for secrets
86: Unset variables
87: All servers at once
88: Losing to a built-in
89: Reuse or build
90: MCP transports
91: The claude mcp command
92: Approving project servers
93: Qualified MCP tool names
94: Rules for MCP tools
95: Grep for contents
96: Glob for paths
97: Read and Write
98: Edit and its anchor
99: Bash for commands
100: Read before editing
101: The repeated-anchor error
102: The Read and Write fallback
103: A longer anchor
104: replace_all on purpose
105: replace_all by accident
106: What a rewrite costs
107: Generated files, diffs and renames
108: Exploring step by step
109: Narrowing a search
110: Tracing through wrappers
111: Reading ambiguous hits
112: References that search misses
113: Searching in parallel
114: Built-ins by category
115: Rosters that vary
116: Available against permitted
117: The tools option
118: The allowedTools option
119: The disallowedTools option
120: Subagent definitions and inheritance
121: Permission modes
122: The canUseTool callback
123: PreToolUse gates
124: Stand-ins for tool_choice
125: Reproducible sessions
126: Turn and budget caps
127: In-process tools
128: Strict arguments
129: Strict with any and with deferral
130: Order of the cached prefix
131: tool_choice and the cache
132: Reading usage counters
133: When tool search pays
134: Being findable by search
135: Rules of deferral
136: Calling tools from code
137: Limits of programmatic calls
138: Changing tools mid-conversation
139: Who changes the roster
140: Shell or dedicated tool
141: Negotiating capabilities
142: Templates and subscriptions
143: Prompts and their arguments
144: MCP sampling
145: Asking the user
146: MCP roots
147: Signing in to a remote server
148: Short-lived headers
149: Where a literal token leaks
150: Quoting placeholders
151: Scanning for secrets
152: A server is a dependency
153: Checking the publisher
154: Pinning versions
155: Reading a server’s descriptions
156: Minimal credentials
157: Trial before sharing
158: Results are untrusted
159: Labels are not boundaries
160: Gates stay in code
161: Capping results
162: Classifying data
163: Separating reading from acting
164: Testing with a planted instruction
