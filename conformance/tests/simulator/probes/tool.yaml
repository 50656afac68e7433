# These run the probes of tool.c, which only the unit tests have.

title: Bad pointers and names are refused
jobs: [{namespace: t, tool: true, nodes: node1}]
steps:
  - c: pass_a_tool_bad_pointers
  - {by: node1, c: pass_a_server_bad_pointers}
