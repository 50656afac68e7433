nodes: [{name: n, topology: node.xml}]
