"""Runs the Python forms of the pages of PMIx_Put, PMIx_Lookup and PMIx_Query_info, as they are written."""

import sys

PAGES = {
    "put": """
from pmix import *
foo = PMIxClient()
# ... after a successful foo.init() ...
rc = foo.put(PMIX_GLOBAL, "mykey", {'value': 42, 'val_type': PMIX_UINT32})
""",
    "lookup": """
from pmix import *
foo = PMIxClient()
# ... after a successful foo.init() ...
data = [{'key': "mykey", 'value': {'value': None, 'val_type': PMIX_UNDEF}, 'proc': {'nspace': "", 'rank': 0}}]
pydirs = [{'key': PMIX_RANGE, 'value': {'value': PMIX_RANGE_SESSION, 'val_type': PMIX_UINT8}}]
rc, data = foo.lookup(data, pydirs)
""",
    "query": """
from pmix import *
foo = PMIxClient()
# ... after a successful foo.init() ...
pyq = [{'keys': [PMIX_QUERY_NAMESPACES], 'qualifiers': []}]
rc, results = foo.query(pyq)
""",
}

page, before, after = sys.argv[1:]
exec(PAGES[page].replace("# ... after a successful foo.init() ...", f"foo.init()\n{before}"))
exec(f"print(rc, {after})\nfoo.finalize()")
