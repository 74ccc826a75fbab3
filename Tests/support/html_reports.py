"""Makes HTML reports, and reads them as their script does."""

import json
import re

from support.logs import as_log


class HTMLReport:
    def __init__(self, uigen, *arguments, records=None, **options):
        """Validates the logs among the arguments, or else `records` from standard input."""
        if records is not None:
            arguments, options["input"] = ("-", *arguments), records if isinstance(records, str) else as_log(records)
        result = uigen("validate", *arguments, "--format", "html", **options)
        assert result.returncode in (0, 1) and not result.stderr, result.stderr
        self.status, self.text = result.returncode, result.stdout
        self.path = uigen.write("report.html", self.text)
        self.data = json.loads(
            re.search(r'(?s)<script type="application/json" id="report">(.*?)</script>', self.text)[1]
        )
        self.entries = self.data["entries"]
        self.summary = " | ".join(re.search(r"<h1>(.*)</h1>\n<p>(.*)</p>", self.text).groups())

    @property
    def faults(self):
        return self.data["faults"] + [fault for entry in self.entries for fault in entry.get("faults", [])]

    def column(self, key):
        return [entry.get(key) for entry in self.entries]

    def open(self, page):
        page.goto(self.path.as_uri())
        return page
